import assert from 'node:assert/strict';
import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import {
  type CancellationToken,
  createMessageConnection,
  ErrorCodes,
  IPCMessageReader,
  IPCMessageWriter,
  type MessageConnection,
} from 'vscode-languageserver/node';
import type { LayoutUpdate, Method, ParamsOf, Progress, ResultOf } from '../../src/protocol/messages';
import { type Launch, launch } from './launch';
import { makeWorkspace } from './workspace';

/** The built server in a process of its own, spoken to over LSP as the editor would. */
export class TestServer {
  readonly progress: Progress[] = [];
  readonly mapUpdates: LayoutUpdate[] = [];
  private readonly process: ChildProcess;
  private readonly exited: Promise<unknown>;
  private readonly connection: MessageConnection;
  private readonly initialized: Promise<unknown>;

  constructor(
    readonly modelPath = join(makeWorkspace(), 'model.w2v'),
    how: Launch = {},
  ) {
    this.process = launch('server.js', ['--node-ipc'], how, [
      'ignore',
      'inherit',
      how.isQuiet ? 'ignore' : 'inherit',
      'ipc',
    ]);
    this.exited = once(this.process, 'exit');
    this.connection = createMessageConnection(
      new IPCMessageReader(this.process),
      new IPCMessageWriter(this.process),
    );
    this.connection.onNotification('word2vec/progress', (progress) => void this.progress.push(progress));
    this.connection.onNotification('word2vec/mapUpdate', (step) => void this.mapUpdates.push(step));
    this.connection.listen();
    this.initialized = this.connection
      .sendRequest('initialize', { processId: null, rootUri: null, capabilities: {} })
      .then(() => this.connection.sendNotification('initialized', {}));
  }

  get pid(): number {
    return this.process.pid as number;
  }

  async ask<M extends Method>(
    method: M,
    params: ParamsOf<M>,
    cancellation?: CancellationToken,
  ): Promise<ResultOf<M>> {
    await this.initialized;
    return this.connection.sendRequest(method, { ...params, modelPath: this.modelPath }, cancellation);
  }

  /** A request that the server turns down as soon as its thread is free. */
  async ping(): Promise<void> {
    await this.initialized;
    await assert.rejects(this.connection.sendRequest('ping'), { code: ErrorCodes.MethodNotFound });
  }

  train(folder: string, settings = {}, cancellation?: CancellationToken) {
    this.progress.length = 0;
    const params = {
      roots: [{ path: folder }],
      settings: { threads: 1, ...settings },
      editorEncoding: 'utf8',
    };
    return this.ask('word2vec/train', params, cancellation);
  }

  async kill(): Promise<void> {
    this.process.kill('SIGKILL');
    await this.exited;
    this.connection.dispose();
  }
}
