import { setTimeout } from 'node:timers/promises';
import { CancellationTokenSource } from 'vscode-languageserver/node';
import { TestServer } from '../../test/support/language-server';
import { medianOf, secondsOf } from '../harness/measure';
import { run, w2v } from '../harness/run';
import { printTable } from '../harness/table';
import { commands, type Feature, features, hovers } from '../latency/features';
import { type Probe, probesOf } from '../latency/probes';
import { type Workspace, workspaces } from '../latency/workspaces';
import type { BenchOptions, Target, WorkspaceName } from '../suite';

/** A delay below this is not felt. */
const UNFELT_MS = 100;
const HOVER_MS: Record<WorkspaceName, number> = { django: 10, linux: 30 };
const COMMAND_RUNS = 3;
const HOVER_INTERVAL_MS = 100;
/** The trainer is cancelled after this many hovers in its training phase. */
const HOVERS_IN_TRAINING = 100;

const OPENING = 'Start the server and open the model';
const HOVER_IN_TRAINING = 'Hover while the trainer runs';
const HOVER_IN_CHECK = 'Hover while Check Names runs';

/** The seconds of each call, in order. */
type Times = Record<string, number[]>;

/** Every feature through the interface that users call, on a small and on a very large workspace. */
export async function latency(options: BenchOptions): Promise<Target[]> {
  const targets: Target[] = [];
  for (const name of options.workspace ?? (Object.keys(workspaces) as WorkspaceName[])) {
    const workspace = workspaces[name](options);
    const probes = await probesOf(workspace.modelPath);
    const times = {
      ...(await serverTimes(workspace, probes, options)),
      ...(await commandTimes(workspace, probes)),
    };
    printTable(
      `Latency: ${name}, in milliseconds`,
      ['Feature', 'Calls', 'First', 'Median of the rest', 'Slowest of the rest'],
      Object.entries(times).map(([feature, seconds]) => [feature, ...cellsOf(seconds)]),
    );
    const target = (feature: string, limit: number): Target => ({
      name: `${name}, ${feature}: median ms`,
      value: 1000 * medianOf(times[feature]),
      bound: 'at most',
      limit,
    });
    targets.push(
      ...hovers.map((feature) => target(feature.name, HOVER_MS[name])),
      ...[HOVER_IN_CHECK, HOVER_IN_TRAINING].map((feature) => target(feature, UNFELT_MS)),
    );
  }
  return targets;
}

/** Each feature gets a new server, so that its first call pays for all that it builds. */
async function serverTimes(
  workspace: Workspace,
  probes: readonly Probe[],
  { threads }: BenchOptions,
): Promise<Times> {
  const times: Times = { [OPENING]: [] };
  async function onNewServer(name: string, time: (server: TestServer) => Promise<number[]>): Promise<void> {
    const server = new TestServer(workspace.modelPath);
    try {
      times[OPENING].push(await secondsOf(() => server.ask('word2vec/status', {})));
      times[name] = await time(server);
    } finally {
      await server.kill();
    }
  }
  for (const feature of features) {
    await onNewServer(feature.name, (server) => callTimes(server, feature, probes, workspace));
  }
  await onNewServer(HOVER_IN_CHECK, (server) => hoverTimesInCheck(server, probes));
  await onNewServer(HOVER_IN_TRAINING, (server) => hoverTimesInTraining(server, probes, workspace, threads));
  return times;
}

async function callTimes(
  server: TestServer,
  feature: Feature,
  probes: readonly Probe[],
  workspace: Workspace,
): Promise<number[]> {
  const times: number[] = [];
  for (const [index, probe] of probes.slice(0, feature.calls).entries()) {
    const other = probes[(index + 1) % probes.length];
    times.push(await secondsOf(() => feature.call(server, probe, other, workspace)));
  }
  return times;
}

/** One hover after another, since on a small workspace the check is soon over. */
async function hoverTimesInCheck(server: TestServer, probes: readonly Probe[]): Promise<number[]> {
  const check = server.ask('word2vec/names', { ignored: [] });
  const times: number[] = [];
  do times.push(await hoverTime(server, probes, times.length));
  while (!(await Promise.race([check, setTimeout(0)])));
  return times;
}

async function hoverTimesInTraining(
  server: TestServer,
  probes: readonly Probe[],
  { folder }: Workspace,
  threads: number,
): Promise<number[]> {
  const cancellation = new CancellationTokenSource();
  const training = server.train(folder, { threads }, cancellation.token);
  const times: number[] = [];
  let inTraining = 0;
  while (!(await Promise.race([training, setTimeout(HOVER_INTERVAL_MS)]))) {
    times.push(await hoverTime(server, probes, times.length));
    if (server.progress.at(-1)?.phase === 'training' && ++inTraining === HOVERS_IN_TRAINING)
      cancellation.cancel();
  }
  return times;
}

function hoverTime(server: TestServer, probes: readonly Probe[], turn: number): Promise<number> {
  return secondsOf(() => server.ask('word2vec/hint', probes[turn % probes.length].position));
}

async function commandTimes({ modelPath }: Workspace, probes: readonly Probe[]): Promise<Times> {
  const times: Times = {};
  for (const [command, argumentsFor] of Object.entries(commands)) {
    const seconds: number[] = [];
    for (const { word } of probes.slice(0, COMMAND_RUNS)) {
      seconds.push(await secondsOf(() => run(w2v(command, ...argumentsFor(word), '--model', modelPath))));
    }
    times[`\`w2v ${command}\`, whole process`] = seconds;
  }
  return times;
}

function cellsOf([first, ...rest]: readonly number[]): string[] {
  const figures = [first, medianOf(rest), Math.max(...rest)].map((seconds) => 1000 * seconds);
  return [String(1 + rest.length), ...figures.map((ms) => ms.toFixed(ms < 10 ? 1 : 0))];
}
