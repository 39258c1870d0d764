import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeWorkspace } from '../support/workspace';

const UNSHARE = ['--user', '--map-root-user', '--mount'];

export const canMountDisks =
  spawnSync('unshare', [...UNSHARE, 'mount', '-t', 'tmpfs', 'tmpfs', makeWorkspace()]).status === 0;

/** A disk of 4 MiB in a mount namespace of its own. Unlike file permissions, its limits bind root too. */
export class SmallDisk {
  readonly folder = makeWorkspace();
  /** The disk lasts for as long as this process has its input open. */
  private readonly holder = spawn('unshare', [
    ...UNSHARE,
    'sh',
    '-c',
    'mount -t tmpfs -o size=4m tmpfs "$0" && echo && exec cat',
    this.folder,
  ]);
  readonly mounted = once(this.holder.stdout, 'data');
  /** Starts a process that sees the disk at `folder`. */
  readonly through = [
    'nsenter',
    `--target=${this.holder.pid}`,
    '--user',
    '--mount',
    '--preserve-credentials',
  ];
  private readonly fromOutside = `/proc/${this.holder.pid}/root${this.folder}`;

  /** The content of each file, by its path on the disk. */
  files(): Record<string, Buffer> {
    const entries = readdirSync(this.fromOutside, { recursive: true, withFileTypes: true });
    const paths = entries
      .filter((entry) => entry.isFile() && entry.name !== 'filler')
      .map((entry) => join(entry.parentPath, entry.name));
    return Object.fromEntries(
      paths.map((path) => [path.slice(this.fromOutside.length + 1), readFileSync(path)]),
    );
  }

  leaveFree(bytes: number): void {
    const filler = join(this.fromOutside, 'filler');
    writeFileSync(filler, '');
    const { bavail, bsize } = statfsSync(this.fromOutside);
    writeFileSync(filler, Buffer.alloc(bavail * bsize - bytes));
  }

  makeReadOnly(): void {
    const [command, ...args] = [...this.through, 'mount', '-o', 'remount,bind,ro', this.folder];
    execFileSync(command, args);
  }

  async unmount(): Promise<void> {
    this.holder.stdin.end();
    await once(this.holder, 'exit');
  }
}
