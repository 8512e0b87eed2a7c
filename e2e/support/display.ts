import { test as base } from '@playwright/test';
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { SCREEN } from '../../scripts/lib/workbench.js';

export async function stopProcess(child: ChildProcess) {
  if (child.kill()) await once(child, 'exit');
}

/** Whatever `work` starts opens on a new virtual display. */
export async function onNewDisplay(screen: string, work: () => Promise<void>) {
  const options = ['-displayfd', '1', '-nolisten', 'tcp', '-noreset', '-screen', '0', screen];
  const server = spawn('Xvfb', options, { stdio: ['ignore', 'pipe', 'ignore'] });
  const before = process.env.DISPLAY ?? '';
  process.env.DISPLAY = `:${parseInt(String(await once(server.stdout, 'data')))}`;
  try {
    await work();
  } finally {
    process.env.DISPLAY = before;
    await stopProcess(server);
  }
}

/** Windows on one display take the focus from each other, which pauses a game, so each worker gets its own. */
export const test = base.extend<object, { display: void }>({
  display: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    ({}, provide) => (process.env.TRIO_VIRTUAL_DISPLAY ? onNewDisplay(SCREEN, provide) : provide()),
    { scope: 'worker', auto: true },
  ],
});
