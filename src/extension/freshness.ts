import * as vscode from 'vscode';
import type { Staleness } from '../protocol/messages';
import { log } from './log';
import { trainParams } from './workspace';
import type { WorkspaceModel } from './workspace-model';

/** Lets a burst of changes, such as a checkout, pass. */
const SETTLE_MS = 2000;
/** Checks and background runs each rest this many times as long as they took, however busy the files are. */
const REST_FACTOR = 20;
const SETTINGS = ['word2vec', 'files.exclude', 'search.exclude', 'files.encoding'];

/** Follows how far the files have moved from the model, and retrains when that is due and cheap. Only events wake it. */
export class Freshness implements vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  /** Undefined until the present model has been checked. */
  staleness?: Staleness;

  private readonly subscriptions: vscode.Disposable;
  private trainedAt?: string;
  private isCheckWanted = false;
  private isChecking = false;
  private timer?: NodeJS.Timeout;
  private nextCheckAt = 0;
  /** A run that failed or was cancelled is not tried again for the same model. */
  private lastRefreshedFrom?: string;

  constructor(private readonly model: WorkspaceModel) {
    const watcher = vscode.workspace.createFileSystemWatcher('**');
    const onFile = ({ path }: vscode.Uri): unknown => path.includes('/.git/') || this.wantCheck();
    this.subscriptions = vscode.Disposable.from(
      this.changed,
      watcher,
      ...[watcher.onDidCreate, watcher.onDidChange, watcher.onDidDelete].map((event) => event(onFile)),
      vscode.workspace.onDidChangeConfiguration(
        (event) => SETTINGS.some((name) => event.affectsConfiguration(name)) && this.wantCheck(),
      ),
      vscode.window.onDidChangeWindowState(() => this.schedule()),
      vscode.workspace.onDidGrantWorkspaceTrust(() => this.schedule()),
      model.onDidChangeProgress(() => this.schedule()),
      model.onDidChangeStatus(() => this.followModel()),
    );
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.trainedAt = undefined;
    this.subscriptions.dispose();
  }

  private followModel(): void {
    const { status } = this.model;
    const trainedAt = status?.kind === 'ready' ? status.trainedAt : undefined;
    if (trainedAt === this.trainedAt) return;
    // Another window has imported vectors or deleted the model, which a background run must not undo.
    if (!trainedAt && this.model.isRetraining) void this.model.cancelTraining();
    this.trainedAt = trainedAt;
    this.staleness = undefined;
    this.changed.fire();
    this.wantCheck();
  }

  private wantCheck(): void {
    this.isCheckWanted = true;
    this.schedule();
  }

  /** Only the window in use works, so two windows on one folder do not both train. An untrusted folder is never read unasked. */
  private get mayCheck(): boolean {
    if (!vscode.window.state.focused || !vscode.workspace.isTrusted) return false;
    const isBusy = this.isChecking || this.model.progress !== undefined || this.model.isRetraining;
    return this.isCheckWanted && this.trainedAt !== undefined && !isBusy;
  }

  private schedule(): void {
    if (this.timer || !this.mayCheck) return;
    this.timer = setTimeout(() => this.wake(), Math.max(SETTLE_MS, this.nextCheckAt - performance.now()));
  }

  private async wake(): Promise<void> {
    this.timer = undefined;
    if (!this.mayCheck) return;
    this.isCheckWanted = false;
    this.isChecking = true;
    const start = performance.now();
    await this.check().catch((error) => log.warn(`Could not keep the model current: ${error.message}`));
    this.nextCheckAt = performance.now() + REST_FACTOR * (performance.now() - start);
    this.isChecking = false;
    this.schedule();
  }

  private async check(): Promise<void> {
    const { model, trainedAt } = this;
    const staleness = await model.ask('word2vec/staleness', trainParams());
    if (!staleness || trainedAt !== this.trainedAt) return;
    this.staleness = staleness;
    this.changed.fire();
    const isAllowed = vscode.workspace.getConfiguration('word2vec').get('autoRefresh');
    if (!isAllowed || !staleness.isOutdated || !staleness.isCheap) return;
    if (model.progress || this.lastRefreshedFrom === trainedAt) return;
    this.lastRefreshedFrom = trainedAt;
    log.info(`Training in the background. Files changed: ${staleness.changedFiles}.`);
    await model.retrain();
  }
}
