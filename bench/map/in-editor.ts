/// <reference types="mocha" />
import assert from 'node:assert/strict';
import { basename, dirname } from 'node:path';
import { UserError } from '../../src/runtime/errors';
import { CodeServer, codeServerLack } from '../../test/support/code-server';
import { eventually } from '../../test/support/eventually';
import { Explorer } from '../../test/support/explorer';
import { packagedExtension, Workbench } from '../../test/support/workbench';

export interface EditorTimes {
  /** From the command to the first picture and to the finished one, in a window that has not shown the panel. */
  readonly firstSeconds: number;
  readonly finishedSeconds: number;
  /** Between frames while the largest map is dragged, in rising order. */
  readonly frameMs: readonly number[];
}

const FRAMES = 120;
const LAYOUT_TIMEOUT_MS = 600_000;

/** Imports the vectors into the packaged extension, and watches its panel as a user would. */
export async function timeInEditor(vectorFile: string): Promise<EditorTimes> {
  const lack = codeServerLack();
  if (lack) throw new UserError('FAILED', `The map suite needs a real editor. ${lack}`);
  const editor = await CodeServer.start({ vsix: packagedExtension() });
  try {
    const window = await Workbench.open(editor, dirname(vectorFile));
    await window.run('Word2Vec: Import Vectors');
    await window.pickRows.filter({ hasText: basename(vectorFile) }).click();
    await window.waitForStatus(/\d words/);

    const explorer = new Explorer(window);
    await window.run('Word2Vec: Open Explorer');
    const start = performance.now();
    // Playwright's own waits look only twice a second.
    await eventually(async () =>
      assert.ok(await explorer.caption.getByText('The 10,000 most frequent').count()),
    );
    await explorer.canvas.evaluate(() => new Promise(requestAnimationFrame));
    const firstSeconds = (performance.now() - start) / 1000;
    await explorer.waitForLayout(LAYOUT_TIMEOUT_MS);
    const finishedSeconds = (performance.now() - start) / 1000;

    // A frame costs the same for either method, and PCA is ready at once.
    await explorer.button('PCA').click();
    await explorer.button('Show more').click();
    await explorer.caption.getByText('The 50,000 most frequent').waitFor();
    await explorer.waitForLayout();
    return { firstSeconds, finishedSeconds, frameMs: await explorer.canvas.evaluate(drag, FRAMES) };
  } finally {
    await editor.stop();
  }
}

/** Runs in the webview: moves the pressed mouse once a frame, in a small circle that keeps the whole map in view. */
async function drag(canvas: Element, frames: number): Promise<number[]> {
  const { x, y, width, height } = canvas.getBoundingClientRect();
  const intervals: number[] = [];
  await new Promise((settled) => setTimeout(settled, 1000));
  let last = performance.now();
  for (let frame = 0; frame <= frames; frame++) {
    const type = frame === 0 ? 'mousedown' : frame < frames ? 'mousemove' : 'mouseup';
    const [clientX, clientY] = [
      x + width / 2 + 20 * Math.sin(frame / 5),
      y + height / 2 + 20 * Math.cos(frame / 5),
    ];
    canvas.dispatchEvent(new MouseEvent(type, { clientX, clientY, bubbles: true, view: window }));
    await new Promise(requestAnimationFrame);
    if (frame > 1) intervals.push(performance.now() - last);
    last = performance.now();
  }
  return intervals.sort((a, b) => a - b);
}
