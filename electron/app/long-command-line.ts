import { app } from 'electron';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import type { WindowOptions } from '../system/window-options';

const RELAYED = '--options-on-stdin';
const LONGEST_CALL_BYTES = 12 << 10;

/**
 * Outside Windows, Chromium sends a later launch's whole command line to the first, in a message of at most 32 KiB. One
 * that was cut short crashes the first.
 */
export function isTooLongToForward(argv: readonly string[]): boolean {
  const isRelayed = argv.includes(RELAYED);
  return process.platform !== 'win32' && !isRelayed && Buffer.byteLength(argv.join(' ')) > LONGEST_CALL_BYTES;
}

/** A process cannot shorten its own command line, so it starts a copy and pipes it the options. Returns its exit status. */
export async function relaunchWithPipedOptions(args: readonly string[], options: WindowOptions): Promise<number> {
  const folder = process.defaultApp ? [app.getAppPath()] : [];
  const switches = args.filter((argument) => argument.startsWith('-'));
  const child = spawn(process.execPath, [...folder, RELAYED, ...switches], { stdio: ['pipe', 'inherit', 'inherit'] });
  process.on('SIGTERM', () => child.kill());
  // If the child ends without reading them, its exit status reports the failure.
  child.stdin.on('error', () => undefined).end(JSON.stringify(options));
  const [status] = (await once(child, 'exit')) as [number | null];
  return status ?? 1;
}

export function relayedOptions(args: readonly string[]): WindowOptions | undefined {
  return args[0] === RELAYED ? (JSON.parse(readFileSync(0, 'utf8')) as WindowOptions) : undefined;
}
