import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { name, publisher } from '../../../package.json';

export interface HostResult {
  readonly title: string;
  readonly isSkipped?: boolean;
  readonly failure?: string;
}

/** The editor calls this. Results go to a file, since the editor mixes its own output with ours. */
export async function run(): Promise<void> {
  const results: HostResult[] = [];
  try {
    await vscode.extensions.getExtension(`${publisher}.${name}`)?.activate();
    await runSuites(results);
  } catch (error) {
    results.push({ title: 'activates and loads the suites', failure: (error as Error).stack });
  }
  writeFileSync(process.env.HOST_RESULTS_PATH as string, JSON.stringify(results));
}

function runSuites(results: HostResult[]): Promise<unknown> {
  const { Mocha } = require('mocha');
  const mocha: Mocha = new Mocha({ timeout: 60_000 });
  const suites = readdirSync(__dirname).filter((file) => file.endsWith('.suite.js'));
  for (const file of suites.sort()) mocha.addFile(join(__dirname, file));
  return new Promise((resolve) => {
    mocha
      .run(resolve)
      .on('pass', (test) => results.push({ title: test.fullTitle() }))
      .on('pending', (test) => results.push({ title: test.fullTitle(), isSkipped: true }))
      .on('fail', (test, error) => results.push({ title: test.fullTitle(), failure: error.stack }));
  });
}
