import { spawnSync } from 'node:child_process';

/** Runs the built command line with no display. */
export function cli(...args: string[]) {
  const env = { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '' };
  return spawnSync(process.execPath, ['dist/cli.js', ...args], { encoding: 'utf8', env, maxBuffer: 1 << 26 });
}

export function jsonLines(stdout: string) {
  return stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}
