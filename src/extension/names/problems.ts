import { sep } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import * as vscode from 'vscode';
import type { NameFinding } from '../../protocol/messages';
import { documentsOf, rangesOf } from '../places';
import { rangeOf } from '../positions';
import { formatCount } from '../wording';

const CELL_SCHEME = 'vscode-notebook-cell';
/** The watcher tells of a rename as a deletion, and may do so before the editor names the new place. A guess. */
const RENAME_NEWS_MS = 2000;

/** An entry of the Problems panel, which remembers what it is about. */
export class NameProblem extends vscode.Diagnostic {
  constructor(
    readonly finding: NameFinding,
    range: vscode.Range,
  ) {
    super(range, describe(finding), vscode.DiagnosticSeverity.Information);
    this.source = 'Word2Vec';
  }
}

/** The findings of the last check. They follow edits: a name that is gone from its file is no longer listed. */
export class NameProblems implements vscode.Disposable {
  private readonly collection = vscode.languages.createDiagnosticCollection('word2vec');
  private readonly cellWatcher = vscode.workspace.onDidChangeNotebookDocument(({ contentChanges }) => {
    for (const { document } of contentChanges.flatMap(({ removedCells }) => removedCells)) {
      // A cell that was moved counts as removed too.
      if (document.isClosed) this.collection.delete(document.uri);
    }
  });
  /** By `fsPath`, which a notebook's cells share with their file. */
  private findingsByFile = new Map<string, NameFinding[]>();

  show(findings: readonly NameFinding[]): void {
    this.findingsByFile = Map.groupBy(findings, ({ path }) => vscode.Uri.file(path).fsPath);
    this.collection.clear();
    for (const [file, inFile] of this.findingsByFile) {
      if (schemeOf(inFile[0]) === CELL_SCHEME) {
        // A cell has no address until its notebook is loaded.
        void documentsOf(inFile[0]).then((cells) => {
          for (const cell of cells) this.follow(cell);
        });
      } else {
        const problems = inFile.map((finding) => new NameProblem(finding, rangeOf(finding.line, finding)));
        this.collection.set(vscode.Uri.file(file), problems);
      }
    }
    for (const document of vscode.workspace.textDocuments) this.follow(document);
  }

  /** Finds the names of a file or a cell again in its present text. */
  follow(document: vscode.TextDocument): void {
    const { fsPath, scheme } = document.uri;
    const findings = this.findingsByFile.get(fsPath)?.filter((finding) => schemeOf(finding) === scheme);
    if (!findings?.length) return;
    const byWord = new Map(findings.map((finding) => [finding.word, finding]));
    const problems = [...byWord.values()].flatMap((finding) =>
      rangesOf(finding.word, document).map((range) => new NameProblem(finding, range)),
    );
    this.collection.set(document.uri, problems);
  }

  /** Unlists a name, in any letter case. */
  drop(word: string): void {
    const isKept = (finding: NameFinding): boolean => finding.word.toLowerCase() !== word.toLowerCase();
    for (const [file, findings] of this.findingsByFile)
      this.findingsByFile.set(file, findings.filter(isKept));
    for (const [uri] of [...this.collection]) {
      this.collection.set(
        uri,
        this.listedIn(uri).filter(({ finding }) => isKept(finding)),
      );
    }
  }

  at(uri: vscode.Uri, range: vscode.Range): NameProblem[] {
    return this.listedIn(uri).filter((problem) => problem.range.intersection(range));
  }

  /** Takes the findings along with a file or folder that was renamed. */
  move(from: vscode.Uri, to: vscode.Uri): void {
    for (const [file, findings] of this.within(from)) {
      const path = to.fsPath + file.slice(from.fsPath.length);
      const problems = this.listedIn(vscode.Uri.file(file));
      this.unlist(file);
      this.findingsByFile.set(
        path,
        findings.map((finding) => ({ ...finding, path })),
      );
      this.collection.set(vscode.Uri.file(path), problems);
    }
    for (const document of vscode.workspace.textDocuments) this.follow(document);
  }

  /** Unlists a file or folder that was deleted. */
  async forget(deleted: vscode.Uri): Promise<void> {
    if (this.within(deleted).length === 0) return;
    await setTimeout(RENAME_NEWS_MS);
    for (const [file] of this.within(deleted)) if (!(await isOnDisk(file))) this.unlist(file);
  }

  /** The texts in which a name was listed. A file that is gone is unlisted. */
  async documentsWith(word: string): Promise<vscode.TextDocument[]> {
    const documents: vscode.TextDocument[] = [];
    for (const [file, findings] of this.findingsByFile) {
      const finding = findings.find((listed) => listed.word === word);
      if (!finding) continue;
      if (await isOnDisk(file)) documents.push(...(await documentsOf(finding)));
      else this.unlist(file);
    }
    return documents;
  }

  dispose(): void {
    this.cellWatcher.dispose();
    this.collection.dispose();
  }

  private within({ fsPath }: vscode.Uri): [file: string, findings: NameFinding[]][] {
    return [...this.findingsByFile].filter(([file]) => (file + sep).startsWith(fsPath + sep));
  }

  private unlist(file: string): void {
    this.findingsByFile.delete(file);
    for (const [uri] of [...this.collection]) if (uri.fsPath === file) this.collection.delete(uri);
  }

  private listedIn(uri: vscode.Uri): readonly NameProblem[] {
    return (this.collection.get(uri) ?? []) as NameProblem[];
  }
}

function schemeOf({ cell }: NameFinding): string {
  return cell === undefined ? 'file' : CELL_SCHEME;
}

/** The editor keeps a text for a while after its file has gone, and an edit would bring the file back. */
function isOnDisk(file: string): Thenable<boolean> {
  return vscode.workspace.fs.stat(vscode.Uri.file(file)).then(
    () => true,
    () => false,
  );
}

function describe({ kind, word, suggestion, suggestionCount }: NameFinding): string {
  const uses = formatCount(suggestionCount);
  return kind === 'typo'
    ? vscode.l10n.t('"{0}" may be a typo of "{1}", which is used {2} times.', word, suggestion, uses)
    : vscode.l10n.t('"{0}" may be a variant of "{1}", which is used {2} times.', word, suggestion, uses);
}
