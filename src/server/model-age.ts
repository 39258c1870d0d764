import { setTimeout } from 'node:timers/promises';
import { compareWithFiles } from '../api/changes';
import { FEW_FILES, glanceAtFiles } from '../api/glance';
import type { Changes } from '../files/changes';
import type { Filters, Root } from '../files/walk';
import type { Model, TrainedModel } from '../model/model';

/** The keystrokes of one word share a comparison. */
const RECENT_MS = 1000;
/** The longest that answers wait for a comparison. */
const PATIENCE_MS = 500;

/** What is known of how far the files have moved from one model. */
class ModelAge {
  private latest?: Changes;
  private queue: Promise<unknown> = Promise.resolve();
  private patience?: Promise<unknown>;
  /** Undefined before the first comparison, and infinite during one. */
  private comparedAt?: number;

  constructor(private readonly model: TrainedModel) {}

  /** Calls queue up, so that the latest has the last word. Other requests go by the result, so none can cancel it. */
  compare(roots?: readonly Root[], filters?: Filters): Promise<Changes> {
    this.comparedAt = Number.POSITIVE_INFINITY;
    const compared = this.queue.then(async () => {
      this.latest = await compareWithFiles(this.model, { roots, filters, verdicts: this.latest?.verdicts });
      return this.latest;
    });
    this.queue = Promise.allSettled([compared]).then(() => {
      this.comparedAt = performance.now();
    });
    this.patience = Promise.race([this.queue, setTimeout(PATIENCE_MS)]);
    return compared;
  }

  /**
   * Quick enough for each keystroke. It goes by the last comparison on many files, if it is urgent, or if a glance at
   * the files bears that out.
   */
  async isOlder(roots?: readonly Root[], isUrgent = false): Promise<boolean> {
    const isSmall = this.model.files.length <= FEW_FILES;
    if (this.comparedAt === undefined || (isSmall && performance.now() - this.comparedAt > RECENT_MS))
      this.compare(roots).catch(console.warn);
    const mayWait = isSmall && !isUrgent && this.comparedAt === Number.POSITIVE_INFINITY;
    if (mayWait && (await glanceAtFiles(this.model)) !== this.wasOlder) await this.patience;
    return this.wasOlder;
  }

  private get wasOlder(): boolean {
    return (this.latest?.files ?? 0) > 0;
  }
}

const ages = new WeakMap<Model, ModelAge>();

/** Undefined for imported vectors, which owe nothing to the files. */
export function ageOf(model: Model): ModelAge | undefined {
  if (model.kind === 'trained' && !ages.has(model)) ages.set(model, new ModelAge(model));
  return ages.get(model);
}
