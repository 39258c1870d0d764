import * as vscode from 'vscode';
import type { NameFinding } from '../../protocol/messages';
import { rangesOf } from '../places';
import { rangeOf } from '../positions';
import { formatCount } from '../wording';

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
  private findingsByFile = new Map<string, NameFinding[]>();

  show(findings: readonly NameFinding[]): void {
    this.findingsByFile = new Map();
    for (const finding of findings) {
      const file = vscode.Uri.file(finding.path).toString();
      this.findingsByFile.set(file, [...(this.findingsByFile.get(file) ?? []), finding]);
    }
    this.collection.clear();
    for (const [file, inFile] of this.findingsByFile) {
      const problems = inFile.map((finding) => new NameProblem(finding, rangeOf(finding.line, finding)));
      this.collection.set(vscode.Uri.parse(file), problems);
    }
    for (const document of vscode.workspace.textDocuments) this.follow(document);
  }

  /** Finds the file's names again in its present text. */
  follow(document: vscode.TextDocument): void {
    const findings = this.findingsByFile.get(document.uri.toString());
    if (!findings) return;
    const byWord = new Map(findings.map((finding) => [finding.word, finding]));
    const problems = [...byWord.values()].flatMap((finding) =>
      rangesOf(finding.word, document).map((range) => new NameProblem(finding, range)),
    );
    this.collection.set(document.uri, problems);
  }

  /** Unlists a name, in any letter case. */
  drop(word: string): void {
    const isKept = (finding: NameFinding): boolean => finding.word.toLowerCase() !== word.toLowerCase();
    for (const [file, findings] of this.findingsByFile) {
      const uri = vscode.Uri.parse(file);
      this.findingsByFile.set(file, findings.filter(isKept));
      this.collection.set(
        uri,
        this.listedIn(uri).filter(({ finding }) => isKept(finding)),
      );
    }
  }

  at(uri: vscode.Uri, range: vscode.Range): NameProblem[] {
    return this.listedIn(uri).filter((problem) => problem.range.intersection(range));
  }

  filesWith(word: string): vscode.Uri[] {
    return [...this.findingsByFile]
      .filter(([, findings]) => findings.some((finding) => finding.word === word))
      .map(([file]) => vscode.Uri.parse(file));
  }

  dispose(): void {
    this.collection.dispose();
  }

  private listedIn(uri: vscode.Uri): readonly NameProblem[] {
    return (this.collection.get(uri) ?? []) as NameProblem[];
  }
}

function describe({ kind, word, suggestion, suggestionCount }: NameFinding): string {
  const uses = formatCount(suggestionCount);
  return kind === 'typo'
    ? vscode.l10n.t('"{0}" may be a typo of "{1}", which is used {2} times.', word, suggestion, uses)
    : vscode.l10n.t('"{0}" may be a variant of "{1}", which is used {2} times.', word, suggestion, uses);
}
