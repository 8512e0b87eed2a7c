import { type CDPSession, type ElectronApplication, expect, type Page } from '@playwright/test';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { t } from '../../games/text/translate';
import { electronArguments } from '../../scripts/lib/electron.js';
import '../../scripts/test-setup';
import { test as base } from './display';
import { launch } from './launch';

/** The real app, on a data folder of its own. */
export class Arcade {
  readonly folder = mkdtempSync(join(tmpdir(), 'trio-'));
  readonly dataFolder = join(this.folder, 'data');
  /** Any entry left here fails the test. */
  readonly errors: string[] = [];
  executable = process.env.TRIO_ELECTRON_PATH!;
  /** The folder of the app, where it is not the checkout. */
  appFolder: string | undefined;
  stdout = '';
  app!: ElectronApplication;
  page!: Page;
  private running = false;
  private emulator: CDPSession | undefined;

  arguments(...args: string[]) {
    return electronArguments(['--data-dir', this.dataFolder, '--lang=en-US', ...args], this.appFolder);
  }

  async start(...args: string[]) {
    mkdirSync(this.dataFolder, { recursive: true });
    this.app = await launch(this.executable, this.arguments(...args));
    this.running = true;
    this.app.process().stdout!.on('data', (chunk) => (this.stdout += chunk));
    this.app.on('close', () => (this.running = false));
    this.app.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
    return this.watch(await this.app.firstWindow());
  }

  async watch(page: Page) {
    this.page = page;
    this.emulator = undefined;
    for (const error of await page.pageErrors()) this.errors.push(String(error.stack));
    for (const message of await page.consoleMessages())
      if (message.type() === 'error') this.errors.push(message.text());
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
    page.on('pageerror', (error) => this.errors.push(String(error.stack)));
    await page.getByRole('main', { includeHidden: true }).waitFor({ state: 'attached' });
    return page;
  }

  async stop() {
    if (this.running) {
      // A test may end with a run that cannot be saved.
      this.button('Quit without saving')
        .click({ timeout: 0 })
        .catch(() => undefined);
      await this.app.close();
    }
    this.running = false;
  }

  /** Ends the main process as `kill -9` does. `cause` may bring that about in another way. */
  async kill(cause: (pid: number) => unknown = (pid) => process.kill(pid, 'SIGKILL')) {
    // On Windows a shell stands between. Elsewhere a busy app is not asked, since its answer may be lost.
    const pid = process.platform === 'win32' ? await this.app.evaluate(() => process.pid) : this.app.process().pid!;
    await Promise.all([this.app.waitForEvent('close'), cause(pid)]);
  }

  async restart(...args: string[]) {
    await this.stop();
    return this.start(...args);
  }

  /** Writes a file outside the data folder, and returns its path. */
  file(name: string, content: string | Uint8Array) {
    const path = join(this.folder, name);
    writeFileSync(path, content);
    return path;
  }

  log() {
    return readFileSync(join(this.dataFolder, 'arcade.log'), 'utf8');
  }

  /** Playwright cannot reach the system's file dialog, so this answers for it. No paths cancels it. */
  async answerOpenDialog(...filePaths: string[]) {
    await this.app.evaluate(({ dialog }, paths) => {
      dialog.showOpenDialog = async () => ({ canceled: paths.length === 0, filePaths: paths });
    }, filePaths);
  }

  /** Drops files on the window, as from a file manager. */
  async drop(...files: string[]) {
    const devtools = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
      await devtools.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
    }
  }

  async answerSaveDialog(filePath: string) {
    await this.app.evaluate(({ dialog }, path) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath: path });
    }, filePath);
  }

  /** Asks the main process directly, as the page would. */
  ask(channel: string, request?: unknown) {
    return this.page.evaluate(([name, body]) => window.arcade.ask(name, body), [channel, request]);
  }

  /** Stores a recorded run as a player's own. */
  saveRun(player: string, { id, setup, inputs, title = '' }) {
    return this.page.evaluate(
      ([entry, bytes]) =>
        window.arcade.ask('runs.save', { ...entry, recording: { ...entry.recording, inputs: Uint8Array.from(bytes) } }),
      [{ player, title, recording: { id, setup } }, [...inputs]],
    );
  }

  /** From the launcher, stores a run as both sides of a finished match, and watches that. */
  async watchAsMatch(run) {
    const seats = [{ runId: crypto.randomUUID() }, { runId: crypto.randomUUID() }];
    await this.saveRun('ana', { ...run, id: seats[0].runId });
    await this.saveRun('bea', { ...run, id: seats[1].runId });
    await this.ask('matches.keep', { id: run.id, terms: { seats } });
    await this.ask('matches.end', { id: run.id });
    for (const name of ['Versus', 'Matches', 'Watch']) await this.button(name).click();
  }

  clipboard() {
    return this.app.evaluate(({ clipboard }) => clipboard.readText());
  }

  /** Windows and macOS keep a window within its screen, so a size that does not fit there is emulated. */
  async resize(width: number, height: number) {
    const fits = await this.app.evaluate(
      ({ BrowserWindow, screen }, size) => {
        const [window] = BrowserWindow.getAllWindows();
        const room = screen.getDisplayMatching(window.getBounds()).workArea;
        const hasRoom = size.width + 16 <= room.width && size.height + 40 <= room.height;
        window.webContents.setZoomFactor(1);
        if (hasRoom) window.setContentSize(size.width, size.height);
        return hasRoom;
      },
      { width, height },
    );
    if (fits) await this.emulator?.send('Emulation.clearDeviceMetricsOverride');
    else {
      this.emulator ??= await this.page.context().newCDPSession(this.page);
      const metrics = { width, height, deviceScaleFactor: 0, mobile: false };
      await this.emulator.send('Emulation.setDeviceMetricsOverride', metrics);
    }
    await this.page.waitForFunction((size) => innerWidth === size[0] && innerHeight === size[1], [width, height]);
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** Picks an option of a Choice, whose radio is hidden behind its label. */
  async choose(name: string | RegExp) {
    await this.page
      .locator('label')
      .filter({ has: this.page.getByRole('radio', { name, exact: true }) })
      .click();
  }

  /** The launcher's title, which no other screen has. */
  launcher() {
    return this.page.getByRole('heading', { level: 1, name: t('launcher.title'), exact: true });
  }

  /** The picture of a game or a replay, even while a dialog or a pause hides it. */
  stage() {
    return this.page.getByRole('figure', { name: t('play.stage'), exact: true, includeHidden: true });
  }

  /** The score on the result screen. */
  score() {
    return this.page.getByTestId('score');
  }

  /** The rows of the screen's table, without its header. */
  rows() {
    return this.page.getByRole('table').getByRole('rowgroup').last().getByRole('row');
  }

  /** Goes to a second of the replay, and waits until the picture is there. */
  async seek(second: number) {
    await this.page.getByRole('slider').fill(String(second));
    await expect(this.page.getByRole('main')).toHaveAttribute('aria-busy', 'false', { timeout: 60_000 });
  }

  hud(id: string) {
    return this.page.locator(`[data-hud="${id}"]`);
  }

  async phase(phase: 'waiting' | 'countdown' | 'playing' | 'paused' | 'over') {
    await expect(this.page.locator('[data-phase]')).toHaveAttribute('data-phase', phase);
  }

  /** Presses one key for each of the letters `UDLR`, and `W` for a wait. */
  async walk(route: string) {
    const keys: Record<string, string> = { U: 'ArrowUp', D: 'ArrowDown', L: 'ArrowLeft', R: 'ArrowRight', W: 'KeyE' };
    for (const letter of route) await this.page.keyboard.press(keys[letter]);
  }

  /** Waits for the result screen to show and take keys. */
  async result(timeout?: number) {
    await expect(this.score()).toBeVisible({ timeout });
    await expect(this.page.locator('[data-autofocus]')).toBeFocused();
    await this.skipResultAnimation();
    return this.page.getByRole('main');
  }

  async skipResultAnimation() {
    await this.page.waitForFunction(() => !('ignoringKeys' in document.body.dataset));
    await this.page.keyboard.press('Control');
  }

  /** Plays So Long from its first tile to the result. */
  async win(route: string) {
    await this.phase('waiting');
    await this.walk(route);
    return this.result();
  }

  /** From the launcher, starts a game's daily challenge afresh. */
  async startDaily(game: string) {
    const [stage, startOver] = [this.stage().locator('canvas'), this.button('Start over')];
    await this.button(`Daily challenge (${game})`).press('Enter');
    await stage.or(startOver).waitFor();
    if (await startOver.isVisible()) await startOver.press('Enter');
    await stage.waitFor();
  }

  /** From the launcher, opens a game's high scores and returns their rows. */
  async scores(game: string) {
    await this.button('High scores').click();
    await this.choose(game);
    return this.rows();
  }
}

export const test = base.extend<{ arcade: Arcade }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  arcade: async ({}, provide) => {
    const arcade = new Arcade();
    await provide(arcade);
    await arcade.stop();
    // On Windows, Chromium's other processes hold their files for a moment after the app has ended.
    rmSync(arcade.folder, { recursive: true, force: true, maxRetries: 10 });
    expect(arcade.errors).toEqual([]);
  },
});

export { expect };
