import { setTimeout } from 'node:timers/promises';
import { CancellationTokenSource } from 'vscode-languageserver/node';
import { deleteMaps } from '../../src/server/map-cache';
import { TestServer } from '../../test/support/language-server';
import { medianOf, secondsOf } from '../harness/measure';
import { run, w2v } from '../harness/run';
import { printTable } from '../harness/table';
import { commands, type Feature, features, hovers } from '../latency/features';
import { longestWaitDuring } from '../latency/longest-wait';
import { type Probe, probesOf } from '../latency/probes';
import { type Workspace, workspaces } from '../latency/workspaces';
import { builtLibrary } from '../library/built-library';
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

/** In seconds. */
interface Timing {
  /** Of each call, in order. */
  readonly calls: number[];
  /** The longest that the server left another request waiting, from the opening to the end of the first call. */
  readonly held?: number;
}

type Times = Record<string, Timing>;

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
    const inLibrary = await libraryMedians(workspace, probes);
    printTable(
      `Latency: ${name}, in milliseconds`,
      ['Feature', 'First', 'Held', 'Median of the rest', 'Slowest of the rest', 'Library: median'],
      Object.entries(times).map(
        ([
          feature,
          {
            calls: [first, ...rest],
            held,
          },
        ]) => [
          feature,
          ...[first, held, medianOf(rest), Math.max(...rest), inLibrary.get(feature)].map(cellOf),
        ],
      ),
    );
    const target = (feature: string, limit: number): Target => ({
      name: `${name}, ${feature}: median ms`,
      value: 1000 * medianOf(times[feature].calls),
      bound: 'at most',
      limit,
    });
    targets.push(
      ...hovers.map((feature) => target(feature.name, HOVER_MS[name])),
      ...[HOVER_IN_CHECK, HOVER_IN_TRAINING].map((feature) => target(feature, UNFELT_MS)),
      {
        name: `${name}: longest hold of the server by a first call, ms`,
        value: 1000 * Math.max(...Object.values(times).map(({ held = 0 }) => held)),
        bound: 'at most',
        limit: UNFELT_MS,
      },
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
  const times: Times = { [OPENING]: { calls: [] } };
  const timeCalls = (time: (server: TestServer) => Promise<number[]>): Promise<number[]> =>
    onNewServer(workspace, async (server) => {
      times[OPENING].calls.push(await secondsOf(() => server.ask('word2vec/status', {})));
      return time(server);
    });
  for (const feature of features) {
    const calls = await timeCalls((server) =>
      callTimes(feature, probes, (probe, other) => feature.call(server, probe, other, workspace)),
    );
    times[feature.name] = { calls, held: await heldBy(feature, probes, workspace) };
  }
  times[HOVER_IN_CHECK] = { calls: await timeCalls((server) => hoverTimesInCheck(server, probes)) };
  times[HOVER_IN_TRAINING] = {
    calls: await timeCalls((server) => hoverTimesInTraining(server, probes, workspace, threads)),
  };
  return times;
}

/** On a server of its own, since the other requests slow the call down. */
async function heldBy(
  feature: Feature,
  [probe, other]: readonly Probe[],
  workspace: Workspace,
): Promise<number> {
  await deleteMaps(workspace.modelPath);
  return onNewServer(workspace, (server) =>
    longestWaitDuring(server, async () => {
      await server.ask('word2vec/status', {});
      await feature.call(server, probe, other, workspace);
    }),
  );
}

async function onNewServer<Result>(
  { modelPath }: Workspace,
  use: (server: TestServer) => Promise<Result>,
): Promise<Result> {
  const server = new TestServer(modelPath);
  try {
    return await use(server);
  } finally {
    await server.kill();
  }
}

async function callTimes(
  { calls }: Feature,
  probes: readonly Probe[],
  call: (probe: Probe, other: Probe) => unknown,
): Promise<number[]> {
  const times: number[] = [];
  for (const [index, probe] of probes.slice(0, calls).entries())
    times.push(await secondsOf(() => call(probe, probes[(index + 1) % probes.length])));
  return times;
}

/** In seconds, by feature, of the calls after the first. */
async function libraryMedians(
  { modelPath }: Workspace,
  probes: readonly Probe[],
): Promise<Map<string, number>> {
  const opening = performance.now();
  const model = await builtLibrary().open(modelPath);
  const medians = new Map([[OPENING, (performance.now() - opening) / 1000]]);
  for (const feature of features.filter(({ inLibrary }) => inLibrary)) {
    const times = await callTimes(feature, probes, (probe, other) =>
      feature.inLibrary?.(model, probe, other),
    );
    medians.set(feature.name, medianOf(times.slice(1)));
  }
  return medians;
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
    for (const probe of probes.slice(0, COMMAND_RUNS)) {
      seconds.push(await secondsOf(() => run(w2v(command, ...argumentsFor(probe), '--model', modelPath))));
    }
    times[`\`w2v ${command}\`, whole process`] = { calls: seconds };
  }
  return times;
}

function cellOf(seconds: number | undefined): string {
  return seconds === undefined ? '' : (1000 * seconds).toFixed(seconds < 0.01 ? 1 : 0);
}
