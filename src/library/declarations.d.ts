// The library's promise to its users. It is published as it stands, so it imports nothing, and the compiler
// holds the code beside it to these types.

/** Learns word vectors from folders and files, or from lists of tokens. A setting left out is chosen from the text. */
export function train(options: TrainOptions): Promise<Model>;

/** Reads a saved model, or imports a word2vec, GloVe or fastText `.vec` file, which may be a gzip. */
export function open(path: string, options?: OpenOptions): Promise<Model>;

/** A model never changes. The queries down to `evaluate` give the object that `w2v QUERY --json` prints. */
export interface Model {
  /** What a user should hear about the training or the import, such as that there was little text. */
  readonly notes: readonly string[];

  /** The words that are used most like a word, several words or `king - man + woman`. */
  similar(query: string, options?: Top): Answer;
  /** The words expected around a word, or in the gap of `the _ sat`. */
  predict(query: string, options?: Top): Answer;
  /** What an abbreviation may stand for. */
  expand(abbreviation: string, options?: Top): Answer;
  /** The cosine of two words or short texts, and the contexts that two words share. */
  compare(a: string, b: string): Comparison;
  /** The word that does not belong. `results` has them all, the oddest first. */
  odd(words: readonly string[]): Answer & { readonly word?: string };
  /** Passages that fit a description, the best of each file. */
  find(query: string, options?: Top): Answer<Passage>;
  /** Files that go with a file. */
  related(file: string, options?: Top): Answer<RelatedFile>;
  /** What hover shows at `FILE:LINE:COLUMN`. */
  hint(place: string, options?: Top): Hint;
  /** Lines that use a word or phrase. */
  uses(word: string, options?: Top): Answer<Place>;
  /** The ways in which a word is used. */
  senses(word: string, options?: Abortable): Promise<Senses>;
  /** Rare names that are spelt and used like a common one. */
  names(options?: NamesOptions): Promise<readonly NameFinding[]>;
  info(): Info;
  /** Scores the model on a file of rated word pairs or of analogy questions. */
  evaluate(path: string, options?: EvaluateOptions): Promise<Evaluation>;

  /** A copy of the vector that `similar` ranks by. Undefined for a word that has none. */
  vector(word: string): Float32Array | undefined;
  /** The mean of the unit vectors of a text's known words. Undefined if it has none. */
  textVector(text: string): Float32Array | undefined;
  /** The cosine of two texts' vectors. */
  similarity(a: string, b: string): number | undefined;

  /** Replaces an earlier model at that path, but never a file of another kind. */
  save(path: string, options?: Abortable): Promise<void>;
  /** Writes the vectors for other tools: to a file, or for the Embedding Projector to a folder. */
  export(path: string, options: ExportOptions): Promise<ExportSummary>;
}

/** A failure that the caller can act on. Messages get reworded; codes do not. */
export class UserError extends Error {
  constructor(code: ErrorCode, message: string);
  readonly code: ErrorCode;
}

export type ErrorCode =
  | 'BAD_ARGUMENT'
  | 'BAD_FILE'
  | 'BAD_MODEL'
  | 'CANNOT_READ'
  | 'CANNOT_WRITE'
  | 'DIVERGED'
  | 'FAILED'
  | 'NO_MODEL'
  | 'TOO_LARGE'
  | 'TOO_LITTLE_TEXT'
  | 'UNKNOWN_WORD'
  | 'UNSUPPORTED';

/** The editor's `word2vec.*` settings. `w2v train --help` describes them. */
export interface Settings {
  readonly architecture: 'skipgram' | 'cbow';
  readonly objective: 'negative' | 'hierarchical' | 'softmax';
  readonly context: 'bag' | 'positional';
  readonly dimensions: number;
  readonly window: number;
  readonly minCount: number;
  readonly epochs: number;
  readonly negatives: number;
  readonly sample: number;
  readonly learningRate: number;
  readonly threads: number;
  readonly seed: number;
  readonly encoding: string;
  readonly include: readonly string[];
  readonly exclude: readonly string[];
  /** The columns or keys to read in CSV, TSV and JSON Lines files. */
  readonly field?: readonly string[];
  readonly phrases: readonly string[];
  readonly tokens: 'auto' | 'whitespace';
}

export interface Abortable {
  /** Makes the call reject with the signal's reason, once its threads and temporary files are gone. */
  readonly signal?: AbortSignal;
}

export interface LongRun extends Abortable {
  /** If it throws, the call stops and rejects with that error. */
  readonly onProgress?: (progress: Progress) => void;
}

export interface Progress {
  readonly phase: 'finding' | 'reading' | 'training' | 'saving';
  /** How much of this phase is done, from 0 to 1. */
  readonly fraction: number;
  readonly secondsLeft?: number;
  readonly training?: {
    readonly epochs: number;
    /** The mean loss of each finished epoch. */
    readonly loss: readonly number[];
    readonly wordsPerSecond: number;
  };
}

export type TrainOptions = TextSource &
  Partial<Settings> &
  LongRun & {
    /** A model or a vector file, whose vectors the words that it knows start from. */
    readonly startFrom?: string;
  };

export type TextSource =
  | { readonly paths: readonly string[]; readonly sentences?: undefined }
  | { readonly sentences: Sentences; readonly paths?: undefined };

/** Each token is one word as it stands. They are read once, so a generator will do. */
export type Sentences = Iterable<readonly string[]> | AsyncIterable<readonly string[]>;

export interface OpenOptions extends LongRun {
  /** Of a vector file, keep only the first words. */
  readonly limit?: number;
}

export interface Top {
  /** How many to list. */
  readonly top?: number;
}

export interface Result {
  readonly word: string;
  readonly score: number;
  /** Uses in the corpus; 0 for imported vectors. */
  readonly count: number;
}

export type ReasonCode =
  'BAD_ARGUMENT' | 'CANNOT_READ' | 'NO_ANSWER' | 'TOO_LARGE' | 'UNKNOWN_WORD' | 'UNSUPPORTED';

export interface Remarks {
  /** Why there is no answer, and what to try. It always comes with a `code`. */
  readonly reason?: string;
  readonly code?: ReasonCode;
  /** Known words spelt almost like the one that is missing. */
  readonly suggestions?: readonly string[];
  /** How the query was read, when that is not plain. */
  readonly note?: string;
  /** A word of the query was never seen, and was answered all the same. */
  readonly isUnseen?: true;
}

export interface Answer<Item = Result> extends Remarks {
  readonly query: string;
  readonly results: readonly Item[];
}

export interface Comparison extends Remarks {
  readonly a: string;
  readonly b: string;
  /** Absent where there is a `reason`. */
  readonly similarity?: number;
  readonly sharedContexts?: readonly Result[];
}

export interface Hint extends Answer {
  readonly word?: string;
  readonly expansion?: string;
}

/** `file` is absolute. A notebook's cells, lines and columns count from 1. */
export interface Place {
  readonly file: string;
  readonly cell?: number;
  readonly line: number;
  readonly column: number;
}

export interface Passage extends Omit<Place, 'column'> {
  readonly endLine: number;
  readonly score: number;
  /** The declaration or heading that it belongs to. */
  readonly title?: string;
  /** Where a related word made the match: that word, and the query's word that it stood in for. */
  readonly via?: { readonly word: string; readonly asked: string };
}

export interface RelatedFile {
  readonly file: string;
  readonly score: number;
  readonly sharedWords: readonly string[];
}

export interface Senses extends Remarks {
  readonly query: string;
  readonly senses: readonly {
    readonly share: number;
    readonly results: readonly Result[];
    readonly uses: readonly Place[];
  }[];
}

export interface NamesOptions extends Abortable {
  /** Names that are meant as they are. */
  readonly ignore?: readonly string[];
}

export interface NameFinding extends Place {
  readonly word: string;
  readonly suggestion: string;
  readonly kind: 'typo' | 'variant';
}

/** Imported vectors have only `words` and `dimensions`. */
export interface Info {
  readonly words: number;
  readonly dimensions: number;
  readonly trainedAt?: string;
  readonly settings?: Settings;
  /** The settings that were left out, and so chosen from the text. */
  readonly chosen?: readonly (keyof Settings)[];
  readonly startedFrom?: {
    readonly path: string;
    readonly matchedWords: number;
    readonly isContinued: boolean;
  };
  readonly ranking?: string;
  readonly corpus?: {
    readonly roots: readonly string[];
    readonly files: number;
    readonly bytes: number;
    readonly tokens: number;
    readonly codeTokens: number;
    readonly distinctWords: number;
  };
  readonly skipped?: readonly (PathSample & { readonly reason: string })[];
  readonly badBytes?: PathSample;
  /** The first 20 datasets that were read, each with the columns or keys that it gave. */
  readonly datasets?: readonly { readonly path: string; readonly columns: readonly string[] }[];
  /** The mean negative log-likelihood of each epoch. */
  readonly loss?: readonly number[];
  readonly seconds?: { readonly reading: number; readonly training: number };
}

export interface PathSample {
  readonly count: number;
  readonly examples: readonly string[];
}

export interface EvaluateOptions extends Abortable {
  /** Use only this many of the most frequent words. */
  readonly restrict?: number;
  readonly caseSensitive?: boolean;
  /** Analogies are solved by 3CosAdd, or by 3CosMul. */
  readonly method?: 'add' | 'mul';
}

/** A score counts only the questions whose words are all known. */
export interface Coverage {
  readonly questions: number;
  readonly covered: number;
  readonly coverage: number;
}

export interface AnalogyScore extends Coverage {
  readonly correct: number;
  readonly accuracy: number | null;
}

export type Evaluation = { readonly skippedLines: readonly number[] } & (
  | (Coverage & { readonly kind: 'pairs'; readonly spearman: number })
  | (AnalogyScore & {
      readonly kind: 'analogies';
      readonly sections: readonly (AnalogyScore & { readonly name: string })[];
    })
);

export interface ExportOptions extends Abortable {
  readonly format: 'text' | 'binary' | 'projector';
  /** By default those that `similar` ranks by. */
  readonly vectors?: 'ranking' | 'input' | 'output';
}

export interface ExportSummary {
  readonly files: readonly string[];
  readonly words: number;
  readonly dimensions: number;
  /** How many words got `_` in place of spaces. */
  readonly respelt: number;
  /** Whether the rows are the inner nodes of the Huffman tree rather than words. */
  readonly treeNodes: boolean;
}
