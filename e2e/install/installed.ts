import { chromium, expect, type Page } from '@playwright/test';
import { type ChildProcess, spawn, type SpawnOptions, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { debuggerAddress } from '../support/processes';

export const SHORT_MAP = '111111\n1PC0E1\n111111\n';
export const NO_DISPLAY = { DISPLAY: '', WAYLAND_DISPLAY: '' };

export function attempt(command: string, args: string[], options: SpawnOptions = {}) {
  return spawnSync(command, args, { ...options, encoding: 'utf8', maxBuffer: 1 << 26 });
}

/** Runs a command that must succeed, and returns what it printed. */
export function output(command: string, args: string[], options: SpawnOptions = {}) {
  const { status, stdout, stderr, error } = attempt(command, args, options);
  expect(status, `${command} ${args.join(' ')}\n${error ?? stdout + stderr}`).toBe(0);
  return stdout;
}

/** Makes one package in `folder`, as `npm run package` does, and returns its path. */
export function makePackage(target: string, extension: string, folder: string) {
  output(process.execPath, ['scripts/package.js', '--fast', '--out', folder, target]);
  return join(
    folder,
    readdirSync(folder).find((name) => name.endsWith(extension))!,
  );
}

/** The log of a session in which `test1` won the short map. */
export function expectFullLog(dataFolder: string) {
  const log = readFileSync(join(dataFolder, 'arcade.log'), 'utf8');
  expect(log).toMatch(/Application started[^]*test1 finished .* in 3 moves[^]*Application shutdown/);
}

/** An installed app, started by its own command. Its fuses may keep Playwright out, so it is watched as a browser. */
export class InstalledApp {
  page!: Page;
  process!: ChildProcess;
  stderr = '';
  private readonly errors: string[] = [];

  async start(command: string, args: string[], options: SpawnOptions) {
    const switches = ['--lang=en-US', '--remote-debugging-port=0'];
    this.process = spawn(command, [...args, ...switches], { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
    this.process.stderr!.on('data', (chunk) => (this.stderr += chunk));
    const [context] = (await chromium.connectOverCDP(await debuggerAddress(this.process))).contexts();
    this.page = context.pages()[0] ?? (await context.waitForEvent('page'));
    this.page.on('pageerror', (error) => this.errors.push(String(error.stack)));
    await this.page.locator('main').waitFor({ state: 'attached' });
    return this.page;
  }

  async phase(phase: string) {
    await expect(this.page.locator('[data-phase]')).toHaveAttribute('data-phase', phase);
  }

  /** Closes the window, which must end the command without a fault. */
  async close() {
    const exit = once(this.process, 'exit');
    await this.page.close();
    expect(await exit).toEqual([0, null]);
    expect(this.errors).toEqual([]);
  }

  /** For a test that failed with the app still open. */
  async abandon() {
    if (this.process?.kill()) await once(this.process, 'exit');
  }
}
