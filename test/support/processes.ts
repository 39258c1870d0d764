import { execFileSync } from 'node:child_process';

/** Processes are listed with `ps`, which Windows lacks. */
export const canListProcesses = process.platform !== 'win32';

function livingProcesses() {
  const lines = execFileSync('ps', ['-A', '-ww', '-o', 'pid=,ppid=,stat=,args='], { encoding: 'utf8' });
  return [...lines.matchAll(/^ *(\d+) +(\d+) +([^Z ]\S*) +(.*)$/gm)].map(([, pid, parent, , command]) => ({
    pid: Number(pid),
    parent: Number(parent),
    command,
  }));
}

/** The id of the child of `parent` that runs this bundle. */
export function childRunning(parent: number, bundle: string): number | undefined {
  return livingProcesses().find((entry) => entry.parent === parent && entry.command.includes(bundle))?.pid;
}

/** Every process below `ancestor`. */
export function descendantsOf(ancestor: number) {
  const all = livingProcesses();
  const below = (pid: number): typeof all =>
    all.filter(({ parent }) => parent === pid).flatMap((child) => [child, ...below(child.pid)]);
  return below(ancestor);
}

export function isAlive(pid: number): boolean {
  return livingProcesses().some((entry) => entry.pid === pid);
}
