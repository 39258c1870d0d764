import * as vscode from 'vscode';
import type { Answer } from '../../protocol/messages';
import { checkModelIsReady, registerCommand } from '../commands';
import { notify, showFailure } from '../notify';
import { showAnyUse } from '../places';
import { labelText } from '../plain-text';
import { searchFiles } from '../search-files';
import { type CursorWord, wordAtCursor } from '../word-at-cursor';
import { describeResult } from '../wording';
import type { WorkspaceModel } from '../workspace-model';

const RESULTS_SHOWN = 30;

interface Row extends vscode.QuickPickItem {
  readonly accept?: () => unknown;
}

interface RowButton extends vscode.QuickInputButton {
  readonly press: () => unknown;
}

/** What the list asks the server about the text that is typed. */
interface Question {
  readonly method: 'word2vec/similar' | 'word2vec/analogy';
  readonly title: string;
  readonly placeholder: string;
}

const SIMILAR: Question = {
  method: 'word2vec/similar',
  title: vscode.l10n.t('Similar Words'),
  placeholder: vscode.l10n.t('Type a word or a name from this workspace'),
};

const ANALOGY: Question = {
  method: 'word2vec/analogy',
  title: vscode.l10n.t('Solve Analogy'),
  placeholder: vscode.l10n.t('Type three words: "man king woman" asks what is to woman as king is to man'),
};

/** "Find Similar Words" and "Solve Analogy". A string argument is the query to start from. */
export function registerSimilar(model: WorkspaceModel): vscode.Disposable[] {
  async function open(question: Question, query: unknown): Promise<void> {
    if (!(await checkModelIsReady(model))) return;
    // A hover that closes later would hand the focus back to the editor, and so close the list.
    await vscode.commands.executeCommand('editor.action.hideHover');
    const cursor = await wordAtCursor(model);
    await new SimilarWordsPick(model, cursor, question).show(
      typeof query === 'string' ? query : (cursor?.text ?? ''),
    );
  }
  return [
    registerCommand('word2vec.similar', (query) => open(SIMILAR, query)),
    registerCommand('word2vec.analogy', (query = '') => open(ANALOGY, query)),
  ];
}

class SimilarWordsPick {
  private readonly pick = vscode.window.createQuickPick<Row>();
  /** The queries that Back returns to. */
  private readonly trail: [query: string, question: Question][] = [];
  private query?: string;

  constructor(
    private readonly model: WorkspaceModel,
    private readonly cursor: CursorWord | undefined,
    private question: Question,
  ) {
    const { pick } = this;
    // VS Code lifts labels that contain the typed text to the top. Its typings lack the switch for that.
    Object.assign(pick, { sortByLabel: false });
    const attempt = (action?: () => unknown): void => void Promise.resolve().then(action).catch(showFailure);
    pick.onDidChangeValue((value) => attempt(() => this.search(value)));
    // The selection arrives with Enter. `activeItems` may hold a row's place in the list of an earlier keystroke.
    pick.onDidAccept(() => attempt(pick.items.find((row) => pick.selectedItems.includes(row))?.accept));
    pick.onDidTriggerItemButton(({ button }) => attempt((button as RowButton).press));
    pick.onDidTriggerButton(() => attempt(() => this.goTo(...(this.trail.pop() ?? ['', question]))));
    pick.onDidHide(() => pick.dispose());
  }

  async show(query: string): Promise<void> {
    await this.goTo(query, this.question);
    this.pick.show();
  }

  private goTo(query: string, question: Question): Promise<void> {
    this.question = question;
    this.pick.placeholder = question.placeholder;
    this.pick.value = query;
    this.pick.buttons = this.trail.length > 0 ? [vscode.QuickInputButtons.Back] : [];
    return this.search(query);
  }

  private follow(word: string): Promise<void> {
    this.trail.push([this.pick.value, this.question]);
    return this.goTo(word, SIMILAR);
  }

  private async search(typed: string): Promise<void> {
    const query = typed.trim();
    if (query === this.query) return;
    this.query = query;
    const answer = query
      ? await this.model.ask(this.question.method, { query, top: RESULTS_SHOWN })
      : { query, results: [] };
    if (query !== this.query) return;
    this.pick.title = answer.note ?? this.question.title;
    this.pick.items = this.rowsOf(answer).map((row) => ({ ...row, alwaysShow: true }));
    this.pick.activeItems = this.pick.items.filter((row) => row.accept).slice(0, 1);
  }

  private rowsOf({ results, reason, suggestions = [] }: Answer): Row[] {
    return [
      ...results.map(({ word, score, count }) => ({
        label: labelText(word),
        description: describeResult({ score, count }),
        buttons: this.buttonsFor(word),
        accept: () => this.jumpToUse(word),
      })),
      ...(reason ? [reasonRow(reason)] : []),
      ...suggestions.map((word) => ({
        label: labelText(word),
        description: vscode.l10n.t('similar spelling'),
        accept: () => this.follow(word),
      })),
    ];
  }

  private buttonsFor(word: string): RowButton[] {
    const follow = {
      iconPath: new vscode.ThemeIcon('arrow-right'),
      tooltip: vscode.l10n.t('Find Words Similar to This One'),
      press: () => this.follow(word),
    };
    const explore = {
      iconPath: new vscode.ThemeIcon('map'),
      tooltip: vscode.l10n.t('Open in the Explorer'),
      press: () => {
        this.pick.hide();
        return vscode.commands.executeCommand('word2vec.explore', word);
      },
    };
    const { cursor } = this;
    if (!cursor) return [explore, follow];
    const insert = {
      iconPath: new vscode.ThemeIcon('insert'),
      tooltip: cursor.range.isEmpty
        ? vscode.l10n.t('Insert at the Cursor')
        : vscode.l10n.t('Insert in Place of the Word at the Cursor'),
      press: () => {
        this.pick.hide();
        return cursor.editor.edit((edit) => edit.replace(cursor.range, word));
      },
    };
    return [insert, explore, follow];
  }

  private async jumpToUse(word: string): Promise<void> {
    this.pick.hide();
    if (this.model.isImported) {
      const search = {
        title: vscode.l10n.t('Search the Workspace'),
        run: () => searchFiles(this.model, [word]),
      };
      notify('info', vscode.l10n.t('Imported vectors do not record where "{0}" is used.', word), search);
      return;
    }
    await showAnyUse(this.model, word);
  }
}

/** A row is one line and cannot wrap, so what follows the first sentence goes below it. */
function reasonRow(reason: string): Row {
  const [cause, ...nextSteps] = labelText(reason).split(/(?<=\.) |(?<=。) ?/);
  return { label: `$(info) ${cause}`, detail: nextSteps.join(' ') };
}
