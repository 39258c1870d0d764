import type { Lexicon } from '../corpus/corpus';
import { Role } from '../corpus/roles';
import type { SourceFile } from '../corpus/walk';
import type { WordTable } from '../corpus/word-table';
import { type QuantisedRows, quantise, Scanner } from '../kernel/scanner';
import { type Matrices, type Ranking, rankingWidth, writeRankingVector } from './ranking';
import type { TrainingReport } from './report';

/** What a trained model knows beyond its vectors. */
export interface Training {
  readonly report: TrainingReport;
  readonly lexicon: Lexicon;
  /** The files as they were when read. `lexicon.wordFiles` points into this list. */
  readonly files: readonly SourceFile[];
  /** The runs of words that were read as one token, whether or not they earned a vector. */
  readonly phrases: readonly string[];
}

export interface ModelParts {
  readonly words: WordTable;
  readonly matrices: Matrices;
  readonly ranking: Ranking;
  /** Absent for imported vectors. */
  readonly training?: Training;
  /** Absent for a trained model, and for vectors from a pipe or imported by an early version. */
  readonly importedFrom?: SourceFile;
  /** Made from the ranking vectors when absent. */
  readonly index?: QuantisedRows;
  /** Of the file that the model was read from. */
  readonly checksum?: string;
}

/** A finished model. It never changes: training again makes a new one. */
export class Model {
  /** The words that have a vector. Those of a trained model come most frequent first. */
  readonly words: WordTable;
  readonly matrices: Matrices;
  readonly ranking: Ranking;
  readonly training?: Training;
  readonly importedFrom?: SourceFile;
  /** The length of a ranking vector. */
  readonly width: number;
  readonly index: QuantisedRows;
  readonly checksum?: string;
  private startedScanner?: Scanner;

  constructor(parts: ModelParts) {
    this.words = parts.words;
    this.matrices = parts.matrices;
    this.ranking = parts.ranking;
    this.training = parts.training;
    this.importedFrom = parts.importedFrom;
    this.checksum = parts.checksum;
    this.width = rankingWidth(parts.ranking, parts.matrices.input.width);
    const vector = new Float32Array(this.width);
    this.index = parts.index ?? quantise(this.size, this.width, (id) => this.rankingVector(id, vector));
  }

  get size(): number {
    return this.words.size;
  }

  get report(): TrainingReport | undefined {
    return this.training?.report;
  }

  /** Imported and `whitespace` models hold their tokens as they stood: nothing is folded or filtered. */
  get isVerbatim(): boolean {
    return this.report?.settings.tokens !== 'auto';
  }

  get scanner(): Scanner {
    this.startedScanner ??= new Scanner(this.index, this.width);
    return this.startedScanner;
  }

  /** Uses in the corpus; 0 for imported vectors. */
  countOf(id: number): number {
    return this.training?.lexicon.uses[id] ?? 0;
  }

  roleOf(id: number): Role {
    return this.training?.lexicon.roles[id] ?? Role.Word;
  }

  isAnswer(id: number): boolean {
    const role = this.roleOf(id);
    return role === Role.Word || role === Role.Name;
  }

  /** The vector that `similar` ranks by. */
  rankingVector(id: number, target: Float32Array = new Float32Array(this.width)): Float32Array {
    writeRankingVector(this.ranking, this.matrices, id, target);
    return target;
  }
}
