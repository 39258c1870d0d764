import type { FrameLocator, Locator } from 'playwright-core';
import type { Workbench } from './workbench';

/** The explorer panel of a window. */
export class Explorer {
  readonly frame: FrameLocator;
  readonly searchBox: Locator;
  readonly heading: Locator;
  readonly canvas: Locator;
  readonly caption: Locator;

  constructor(readonly window: Workbench) {
    this.frame = window.page.frameLocator('iframe.webview.ready').frameLocator('#active-frame');
    this.searchBox = this.frame.getByRole('combobox', { name: /^Search/ });
    this.heading = this.frame.getByRole('heading', { level: 1 });
    this.canvas = this.frame.locator('canvas');
    this.caption = this.frame.locator('.map-bar p');
  }

  button(name: string | RegExp): Locator {
    return this.frame.getByRole('button', { name, exact: true });
  }

  section(name: string): Locator {
    return this.frame.getByRole('region', { name, exact: true });
  }

  async search(query: string): Promise<void> {
    await this.searchBox.fill(query);
    await this.searchBox.press('Enter');
    await this.waitForView(query);
  }

  async waitForView(title: string): Promise<void> {
    await this.heading.getByText(title, { exact: true }).waitFor();
  }

  async waitForLayout(timeout?: number): Promise<void> {
    await this.frame.locator('.map[aria-busy="false"]').waitFor({ timeout });
  }
}
