/** The theme's colours and fonts, which a canvas cannot take from the style sheet by itself. */
export interface Palette {
  readonly background: string;
  readonly text: string;
  readonly quietText: string;
  readonly accent: string;
  readonly font: string;
  readonly isHighContrast: boolean;
  dotOf(cluster: number): string;
  nameOf(cluster: number): string;
}

/** Steps of the golden angle keep any number of hues apart. */
export function hueOf(cluster: number): number {
  return (250 + cluster * 137.508) % 360;
}

export function readPalette(element: Element): Palette {
  const style = getComputedStyle(element);
  const read = (name: string): string => style.getPropertyValue(name);
  const [dotTone, nameTone] = [read('--dot-tone'), read('--name-tone')];
  return {
    background: read('--vscode-editor-background'),
    text: read('--vscode-editor-foreground'),
    quietText: style.color,
    accent: read('--accent'),
    font: style.fontFamily,
    isHighContrast: document.body.classList.contains('vscode-high-contrast'),
    dotOf: (cluster) => `oklch(${dotTone} ${hueOf(cluster)})`,
    nameOf: (cluster) => `oklch(${nameTone} ${hueOf(cluster)})`,
  };
}
