import * as vscode from 'vscode';
import type { Progress } from '../protocol/messages';
import { describeProgress } from './wording';
import type { WorkspaceModel } from './workspace-model';

/** A notification that follows the run, and can cancel it. */
export function showProgress(
  model: WorkspaceModel,
  run: Promise<unknown>,
  longPhase: Progress['phase'],
): void {
  const options = { location: vscode.ProgressLocation.Notification, title: 'Word2Vec', cancellable: true };
  void vscode.window.withProgress(options, async (notification, cancellation) => {
    let percentShown = 0;
    const update = (): void => {
      const { progress } = model;
      if (!progress) return;
      // The bar can only grow, so it measures the one long phase.
      const percent = progress.phase === longPhase ? progress.fraction * 100 : percentShown;
      notification.report({
        message: describeProgress(progress),
        increment: percent - percentShown || undefined,
      });
      percentShown = percent;
    };
    update();
    const subscriptions = vscode.Disposable.from(
      model.onDidChangeProgress(update),
      cancellation.onCancellationRequested(() => model.cancelTraining()),
    );
    await Promise.allSettled([run]);
    subscriptions.dispose();
  });
}
