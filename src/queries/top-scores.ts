export interface Scored {
  readonly id: number;
  readonly score: number;
}

/** Keeps the best of the scores offered; of equal scores, the lowest id. */
export class TopScores {
  /** Nothing at or below this can be among the best any more. */
  scoreToBeat: number = Number.NEGATIVE_INFINITY;
  private kept: Scored[] = [];

  constructor(private readonly size: number) {}

  /** Offer ids in rising order. */
  offer(id: number, score: number): void {
    if (score <= this.scoreToBeat) return;
    this.kept.push({ id, score });
    // Sorting only when the list has doubled keeps this linear, whatever the size.
    if (this.kept.length >= 2 * this.size) this.scoreToBeat = this.sorted().at(-1)?.score ?? score;
  }

  sorted(): Scored[] {
    this.kept = this.kept.sort((a, b) => b.score - a.score || a.id - b.id).slice(0, this.size);
    return this.kept;
  }
}
