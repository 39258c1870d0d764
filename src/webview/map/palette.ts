import { computed } from '@preact/signals';
import { picture } from '../answers';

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

const HUES = [250, 25, 150, 305, 70, 195, 350, 115, 275, 48];

/** A hue for each cluster: the one most unlike the hues of the clusters near it. */
export const hues = computed(() => {
  const clusters = picture.value?.clusters ?? [];
  const chosen: number[] = [];
  for (const { x, y } of clusters) {
    const clash = (hue: number): number =>
      chosen.reduce((sum, rival, at) => {
        const likeness = Math.max(0, Math.cos(((hue - rival) * Math.PI) / 180)) ** 3;
        return sum + likeness / Math.hypot(x - clusters[at].x, y - clusters[at].y) ** 3;
      }, 0);
    chosen.push(HUES.toSorted((a, b) => clash(a) - clash(b))[0]);
  }
  return chosen;
});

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
    isHighContrast: document.body.className.includes('vscode-high-contrast'),
    dotOf: (cluster) => `oklch(${dotTone} ${hues.value[cluster]})`,
    nameOf: (cluster) => `oklch(${nameTone} ${hues.value[cluster]})`,
  };
}
