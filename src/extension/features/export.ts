import * as vscode from 'vscode';
import type { ExportRequest, ExportSummary } from '../../protocol/messages';
import { checkIsOnDisk, checkModelIsReady, registerCommand } from '../commands';
import { notify } from '../notify';
import { formatCount } from '../wording';
import { workspaceFolders } from '../workspace';
import type { WorkspaceModel } from '../workspace-model';

const USUAL_NAMES = { text: 'vectors.txt', binary: 'vectors.bin', projector: 'projector' };

export function registerExport(model: WorkspaceModel): vscode.Disposable[] {
  return [registerCommand('word2vec.export', () => exportVectors(model))];
}

async function exportVectors(model: WorkspaceModel): Promise<void> {
  if (!(await checkModelIsReady(model))) return;
  const format = await pickFormat();
  if (!format) return;
  const vectors = model.isImported ? 'ranking' : await pickVectors();
  if (!vectors) return;
  const output = await vscode.window.showSaveDialog({
    title:
      format === 'projector'
        ? vscode.l10n.t("Name a Folder for the Projector's Two Files")
        : vscode.l10n.t('Export Vectors'),
    saveLabel: vscode.l10n.t('Export'),
    defaultUri: vscode.Uri.joinPath(workspaceFolders()[0], USUAL_NAMES[format]),
  });
  if (!output || !checkIsOnDisk(output)) return;
  const summary = await vscode.window.withProgress(
    {
      location: vscode.ProgressLocation.Notification,
      title: vscode.l10n.t('Word2Vec: Exporting'),
      cancellable: true,
    },
    (_notification, cancellation) =>
      model
        .ask('word2vec/export', { format, vectors, output: output.fsPath }, cancellation)
        .catch((error) => {
          if (!cancellation.isCancellationRequested) throw error;
        }),
  );
  const copy = {
    title: vscode.l10n.t('Copy Path'),
    run: () => vscode.env.clipboard.writeText(output.fsPath),
  };
  if (summary) notify('info', describe(summary), copy);
}

function pickFormat(): Promise<ExportRequest['format'] | undefined> {
  return pick(vscode.l10n.t('Choose a format'), {
    binary: [vscode.l10n.t('word2vec binary'), vscode.l10n.t('for gensim; the smallest and fastest')],
    text: [vscode.l10n.t('word2vec text'), vscode.l10n.t('for gensim, spaCy and fastText')],
    projector: [
      vscode.l10n.t('Embedding Projector'),
      vscode.l10n.t('a folder with vectors.tsv and metadata.tsv'),
    ],
  });
}

function pickVectors(): Promise<ExportRequest['vectors'] | undefined> {
  return pick(vscode.l10n.t('Choose the vectors'), {
    ranking: [vscode.l10n.t('Ranking vectors'), vscode.l10n.t('other tools will find the same cosines')],
    input: [vscode.l10n.t('Input matrix'), vscode.l10n.t('v, as trained')],
    output: [vscode.l10n.t('Output matrix'), vscode.l10n.t('u, as trained')],
  });
}

async function pick<Choice extends string>(
  placeHolder: string,
  choices: Record<Choice, [label: string, description: string]>,
): Promise<Choice | undefined> {
  const items = (Object.keys(choices) as Choice[]).map((choice) => {
    const [label, description] = choices[choice];
    return { choice, label, description };
  });
  return (await vscode.window.showQuickPick(items, { title: vscode.l10n.t('Export Vectors'), placeHolder }))
    ?.choice;
}

function describe({ files, words, respelt, treeNodes }: ExportSummary): string {
  const paths = files.map((file) => vscode.workspace.asRelativePath(file));
  return [
    vscode.l10n.t('Exported {0} vectors to {1}.', formatCount(words), paths.join(', ')),
    treeNodes &&
      vscode.l10n.t('Under the hierarchical softmax, they belong to tree nodes rather than words.'),
    respelt > 0 && vscode.l10n.t('Spaces became _ in {0} of the words.', formatCount(respelt)),
  ]
    .filter(Boolean)
    .join(' ');
}
