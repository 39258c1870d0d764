import TinyQueue from 'tinyqueue';

export interface Scored {
  readonly id: number;
  readonly score: number;
}

/** Keeps the best of the scores offered; of equal scores, the lowest id. */
export class TopScores {
  /** Nothing at or below this can be among the best any more. */
  scoreToBeat: number = Number.NEGATIVE_INFINITY;
  private readonly kept = new TinyQueue<Scored>([], (a, b) => bestFirst(b, a));

  constructor(private readonly size: number) {}

  /** Offer ids in rising order. */
  offer(id: number, score: number): void {
    if (score <= this.scoreToBeat) return;
    const { kept, size } = this;
    kept.push({ id, score });
    if (kept.length > size) kept.pop();
    if (kept.length === size) this.scoreToBeat = kept.peek()?.score ?? score;
  }

  sorted(): Scored[] {
    return this.kept.data.toSorted(bestFirst);
  }
}

function bestFirst(a: Scored, b: Scored): number {
  return b.score - a.score || a.id - b.id;
}
