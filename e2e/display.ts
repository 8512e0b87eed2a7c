import { test as base } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { SCREEN } from '../scripts/lib/workbench.js';

/** Windows on one display take the focus from each other, which pauses a game, so each worker gets its own. */
export const test = base.extend<object, { display: void }>({
  display: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      if (!process.env.TRIO_VIRTUAL_DISPLAY) return provide();
      const options = ['-displayfd', '1', '-nolisten', 'tcp', '-noreset', '-screen', '0', SCREEN];
      const server = spawn('Xvfb', options, { stdio: ['ignore', 'pipe', 'ignore'] });
      process.env.DISPLAY = `:${parseInt(String(await once(server.stdout, 'data')))}`;
      await provide();
      server.kill();
      await once(server, 'exit');
    },
    { scope: 'worker', auto: true },
  ],
});
