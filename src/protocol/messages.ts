import type { Root } from '../files/walk';
import type { ExportRequest, ExportSummary } from '../interchange/export-vectors';
import type { ImportRequest } from '../interchange/import-vectors';
import type { LayoutUpdate, MapMethod, Picture } from '../map/pictures';
import type { MapScope } from '../map/sample';
import type { Answer } from '../queries/answer';
import type { Exploration, ExploreRequest } from '../queries/explore';
import type { Hint } from '../queries/hint';
import type { ModelInfo } from '../queries/info';
import type { Completions } from '../queries/lookup/complete';
import type { LinePosition, WordSpan } from '../queries/lookup/word-at';
import type { NameFinding } from '../queries/names/check-names';
import type { Suggestions, TextPlace } from '../queries/predict/suggest';
import type { Comparison } from '../queries/similar/compare';
import type { NoMeaning } from '../queries/similar/meaning';
import type { Use } from '../queries/uses/uses';
import type { Progress } from '../runtime/progress';

export type {
  Answer,
  Completions,
  Exploration,
  ExportRequest,
  ExportSummary,
  Hint,
  ImportRequest,
  LayoutUpdate,
  LinePosition,
  MapMethod,
  NameFinding,
  Picture,
  Progress,
  Use,
  WordSpan,
};

/** What the extension asks of the server. */
export interface Requests {
  'word2vec/status': Request<Nothing, ModelStatus>;
  /** Answers when the run ends. Cancelling the request ends the run. */
  'word2vec/train': Request<TrainParams, 'trained' | 'cancelled'>;
  /** A run like training, in the same process. */
  'word2vec/import': Request<ImportRequest, { readonly notes: readonly string[] } | 'cancelled'>;
  'word2vec/export': Request<ExportRequest, ExportSummary>;
  'word2vec/delete': Request<Nothing, null>;
  'word2vec/report': Request<Nothing, string>;
  'word2vec/wordAt': Request<LinePosition, WordSpan | null>;
  'word2vec/hint': Request<LinePosition, Hint | null>;
  'word2vec/similar': Request<{ readonly query: string; readonly top: number }, Answer>;
  'word2vec/analogy': Requests['word2vec/similar'];
  'word2vec/uses': Request<{ readonly word: string; readonly limit: number }, readonly Use[]>;
  'word2vec/searchPattern': Request<{ readonly words: readonly string[] }, string>;
  'word2vec/suggest': Request<TextPlace & { readonly top: number }, Suggestions>;
  /** Null for imported vectors, which owe nothing to the files. */
  'word2vec/staleness': Request<TrainParams, Staleness | null>;
  'word2vec/names': Request<{ readonly ignored: readonly string[] }, readonly NameFinding[]>;
  'word2vec/overview': Request<Nothing, Overview>;
  'word2vec/explore': Request<ExploreRequest, Exploration>;
  'word2vec/complete': Request<{ readonly typed: string }, Completions>;
  'word2vec/compare': Request<{ readonly a: string; readonly b: string }, Comparison | NoMeaning>;
  /** Answers with the finished map. Cancelling the request drops the layout. */
  'word2vec/map': Request<MapRequest, Picture | null>;
}

/** What the server tells the extension unasked. */
export interface Notifications {
  'word2vec/progress': Progress;
  'word2vec/mapUpdate': LayoutUpdate & Pick<MapRequest, 'ticket'>;
}

/** Goes with every request, so that a restarted server has nothing to catch up on. */
export interface ModelAddress {
  readonly modelPath: string;
  /** The folders to compare the model with. By default, those that it was trained on. */
  readonly roots?: readonly Root[];
}

/** The codes of failed requests that the user can put right. Any other code is a fault. */
export const errorCodes = { badInput: 1, badSetting: 2 } as const;

export type Method = keyof Requests;
export type ParamsOf<M extends Method> = Requests[M]['params'];
export type ResultOf<M extends Method> = Requests[M]['result'];

export type ModelStatus =
  | { readonly kind: 'absent' }
  | { readonly kind: 'unreadable'; readonly reason: string }
  | { readonly kind: 'ready'; readonly words: number; readonly trainedAt?: string };

/** How far the files have moved on since training. */
export interface Staleness {
  readonly changedFiles: number;
  /** Enough has changed to be worth training again. */
  readonly isOutdated: boolean;
  /** Why that should not be done unasked. It holds no text of the workspace. */
  readonly obstacle?: string;
  /** What is wrong with a training setting. The files were then compared under the model's own settings. */
  readonly badSetting?: string;
}

export interface TrainParams {
  readonly roots: readonly Root[];
  /** The `word2vec` section of the editor's settings, unchecked. */
  readonly settings: Readonly<Record<string, unknown>>;
  /** The value of `files.encoding`, under VS Code's own name for it. */
  readonly editorEncoding: string;
}

export interface MapRequest extends MapScope {
  readonly method: MapMethod;
  /** Marks the steps of this layout. */
  readonly ticket: number;
}

export type Overview = ModelInfo & {
  readonly checksum?: string;
  readonly skipReasons: Readonly<Record<string, string>>;
};

interface Request<Params, Response> {
  readonly params: Params;
  readonly result: Response;
}

type Nothing = Record<never, never>;
