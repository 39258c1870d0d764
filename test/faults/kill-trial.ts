import assert from 'node:assert/strict';
import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { loadModel } from '../../src/model/format/model-file';
import { codeOf, messageOf } from '../../src/runtime/errors';
import { eventually } from '../support/eventually';
import { TestServer } from '../support/language-server';
import { flagsOf, startW2v } from '../support/launch';
import { childRunning, isAlive } from '../support/processes';
import { seededRandom } from '../support/random';
import { bulkyModel, temporaryBytes } from './bulky-model';

export const victims = ['trainer', 'server', 'editor', 'w2v by SIGINT', 'w2v by SIGKILL'] as const;
export type Victim = (typeof victims)[number];

/** Where a kill turned out to land. In mid-save, the temporary file had data and the old model stayed. */
export type Landing = 'before the save' | 'mid-save' | 'after the save';

interface Run {
  readonly ended: Promise<unknown>;
  /** Checks what the user is told and that every process goes. Gives whether the run reported success. */
  kill(): Promise<boolean>;
}

/** Kills one run after another on the same model, and checks what each leaves. */
export class KillTrial {
  private readonly random = seededRandom(8);
  private readonly text = bulkyModel.makeText();
  /** Opens the model after each kill, as the next window would. */
  private readonly witness = new TestServer();
  private readonly modelPath = this.witness.modelPath;
  /** Each run has its own seed, which tells the models apart. */
  private seed = 1;
  private savedSeed = 1;
  private runMs = 0;

  async start(): Promise<void> {
    await this.witness.ask('word2vec/status', {});
    const start = performance.now();
    await this.witness.train(this.text, this.settings);
    this.runMs = performance.now() - start;
  }

  stop(): Promise<void> {
    return this.witness.kill();
  }

  async round(victim: Victim, aim: 'anywhere' | 'at the save'): Promise<Landing> {
    this.seed++;
    const folder = dirname(this.modelPath);
    const share = this.random();
    const run = await (victim.startsWith('w2v') ? this.runW2v(victim) : this.runInEditor(victim));
    let hasEnded = false;
    void run.ended.then(() => (hasEnded = true));
    if (aim === 'anywhere') await setTimeout(share * this.runMs);
    else {
      const bytes = share * statSync(this.modelPath).size;
      while (!hasEnded && temporaryBytes(folder) < bytes) await setTimeout(1);
    }
    // One byte is the trial of the storage that precedes a run.
    const wasSaving = temporaryBytes(folder) > 1;
    const hasSucceeded = await run.kill();

    const seed = (await loadModel(this.modelPath)).report?.settings.seed;
    assert.ok(
      seed === this.seed || (seed === this.savedSeed && !hasSucceeded),
      `The model has the seed ${seed}.`,
    );
    this.savedSeed = seed;
    const checkTidy = () => assert.deepEqual(readdirSync(folder), [basename(this.modelPath)]);
    // Only then is no process left to tidy up at once.
    if (victim !== 'w2v by SIGKILL') checkTidy();
    assert.equal((await this.witness.ask('word2vec/status', {})).kind, 'ready');
    checkTidy();
    if (seed === this.seed) return 'after the save';
    return wasSaving ? 'mid-save' : 'before the save';
  }

  private get settings() {
    return { ...bulkyModel.settings, seed: this.seed };
  }

  private runW2v(victim: Victim): Run {
    const signal = victim === 'w2v by SIGINT' ? 'SIGINT' : 'SIGKILL';
    const { child, ended } = startW2v([
      'train',
      this.text,
      '--model',
      this.modelPath,
      ...flagsOf(this.settings),
    ]);
    const kill = async () => {
      child.kill(signal);
      const end = await ended;
      // A run that ends before the signal remarks on its short text.
      assert.match(end.stderr, /^(There was too little text.*\n)?$/);
      assert.ok(end.signal === signal || end.status === 0);
      return end.status === 0;
    };
    return { ended, kill };
  }

  private async runInEditor(victim: Victim): Promise<Run> {
    const through = [process.execPath, join(__dirname, 'stand-ins/editor.cjs')];
    const editor = new TestServer(this.modelPath, { through });
    await editor.ask('word2vec/status', {});
    const server = childRunning(editor.pid, 'server.js') as number;
    let outcome: string | undefined;
    const ended = editor
      .train(this.text, this.settings)
      .catch(messageOf)
      .then((told) => (outcome = told));
    let trainer: number | undefined;
    while (!trainer && !outcome) {
      await setTimeout(1);
      trainer = childRunning(server, 'trainer.js');
    }
    const kill = async () => {
      const pid = victim === 'trainer' ? trainer : victim === 'server' ? server : editor.pid;
      try {
        if (pid) process.kill(pid, 'SIGKILL');
      } catch (error) {
        assert.deepEqual([victim, codeOf(error)], ['trainer', 'ESRCH']);
      }
      if (victim === 'trainer')
        assert.match(await ended, /^trained$|^Training stopped unexpectedly \(SIGKILL\)/);
      else await eventually(() => assert.ok(!isAlive(server) && !(trainer && isAlive(trainer))));
      return outcome === 'trained';
    };
    return { ended, kill: () => kill().finally(() => editor.kill()) };
  }
}
