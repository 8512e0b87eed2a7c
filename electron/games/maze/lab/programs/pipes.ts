import { execFile } from 'node:child_process';
import { constants, mkdtempSync, openSync, rmSync } from 'node:fs';
import { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** A program's standard input, output and error. */
export interface Pipes {
  /** The ends to give to the program, and then to close. */
  readonly theirs: number[];
  readonly ours: readonly number[];
  /** They own our ends. */
  readonly streams: readonly [Socket, Socket, Socket];
}

function bothEnds(path: string): { readonly read: number; readonly write: number } {
  const read = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  return { read, write: openSync(path, constants.O_WRONLY) };
}

/**
 * What Node calls a pipe is a socket, which on Linux a program cannot open as `/dev/stdin`, as mms's own JavaScript template
 * does. So there it gets real pipes. Elsewhere Node's serve, and this returns undefined.
 */
export async function openPipes(): Promise<Pipes | undefined> {
  if (process.platform !== 'linux') return undefined;
  const folder = mkdtempSync(join(tmpdir(), 'trio-bot-'));
  try {
    await promisify(execFile)('mkfifo', ['0', '1', '2'], {
      cwd: folder,
      env: { PATH: `/usr/bin:/bin:${process.env.PATH}` },
    });
    const [input, output, log] = [
      bothEnds(join(folder, '0')),
      bothEnds(join(folder, '1')),
      bothEnds(join(folder, '2')),
    ];
    const stream = (fd: number, readable: boolean): Socket => new Socket({ fd, readable, writable: !readable });
    return {
      theirs: [input.read, output.write, log.write],
      ours: [input.write, output.read, log.read],
      streams: [stream(input.write, false), stream(output.read, true), stream(log.read, true)],
    };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
