import { expect } from '@playwright/test';
import { copyFileSync, mkdirSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { shell as en } from '../../assets/texts/en/shell';
import { shell as ptBR } from '../../assets/texts/pt-BR/shell';
import { shell as ru } from '../../assets/texts/ru/shell';
import { codeOf } from '../../games/core/challenges/challenges';
import { nextFloat, pick, type Random } from '../../games/core/random';
import { edgeSetups } from './edge-setups';
import { DEFAULT_BINDINGS } from '../../renderer/platform/input/actions';
import type { Arcade } from './arcade';
import { putOnClipboard } from './friend-steps';
import { lookAround } from './look-around';

const MOVES = ['up', 'right', 'down', 'left'].flatMap((action) => DEFAULT_BINDINGS[action]);
const OTHER_KEYS = ['Enter', 'Escape', 'Tab', 'Digit1', 'Digit2', 'KeyT', 'KeyF', 'Delete', 'Home', 'End', 'Slash'];
const KEYS = [...Object.values(DEFAULT_BINDINGS).flat(), ...OTHER_KEYS];
const TEXTS = ['', '0', '3', '4', '5', '100', '101', 'ana', 'Ёж', '<b>&"', 'TRIO', '111\n1P1', 'x'.repeat(40)];
const MUTE_LABELS = [en, ptBR, ru].map(({ settings }) => settings.muted);
/** Mazes that even chance gets out of, so that the walk sees results too. */
const SHORT_RUNS = edgeSetups().filter(
  ({ settings }) => Math.max(Number(settings.width), Number(settings.height)) <= 5,
);
const SIZES = [
  [800, 500],
  [1100, 700],
];

/** What a value or a text that went astray looks like. None of `TEXTS` does. */
const RAW_TEXT =
  /\bundefined\b|\bNaN\b|\bInfinity\b|\[object |\{\{|\b[A-Z]\w+Error\b|Failed to |\b(so_long|blockout|maze)(\.[a-z][\w-]+){2,}/;
/** A refusal is logged too, and is no fault. These are: a stack, or a request that the window should never make. */
const LOGGED_FAULT = /\[ERROR\].*(Fault in the window|\\n +at |unexpected|bad-request|invalid-(setup|inputs))/;

/** Presses whatever is on screen, and any key of a game. It never waits for an outcome, so no order of events fails it. */
export class Walker {
  /** What it did, for whoever must repeat a failure. */
  readonly trail: string[] = [];
  readonly screens = new Set<string>();
  private readonly presses = new Map<string, number>();
  private readonly files: string;

  constructor(
    private readonly arcade: Arcade,
    private readonly random: Random,
  ) {
    this.files = join(arcade.folder, 'files');
  }

  /** Gives it some files to open, and answers the system's dialogs. Returns how to let the app quit again. */
  async prepare() {
    mkdirSync(this.files);
    this.arcade.file('files/short.ber', '11111\n1PCE1\n11111\n');
    this.arcade.file('files/broken.ber', '111\n1P\n');
    for (const name of readdirSync('e2e/fixtures', { recursive: true, encoding: 'utf8' }))
      if (name.endsWith('.replay')) copyFileSync(join('e2e/fixtures', name), join(this.files, basename(name)));
    const quit = await this.arcade.app.evaluateHandle(({ app, dialog }, folder) => {
      dialog.showOpenDialog = async (_window, { properties }) => ({
        filePaths: properties.includes('openDirectory') ? [folder] : globalThis.filesToOpen,
      });
      dialog.showSaveDialog = async (_window, { defaultPath }) => ({
        filePath: `${folder}/${defaultPath.split(/[\\/]/).at(-1)}`,
      });
      // The first button is Cancel, so no command that the walk has typed is ever allowed to run.
      dialog.showMessageBox = async () => ({ response: 0 });
      const original = app.quit.bind(app);
      app.quit = () => undefined;
      return { original };
    }, this.files);
    await putOnClipboard(this.arcade, '');
    await this.chooseFiles();
    return () => this.arcade.app.evaluate(({ app }, { original }) => void (app.quit = original), quit);
  }

  async step() {
    const { screen, text, controls, isPassing, isPlaying } = await this.arcade.page.evaluate(lookAround, MUTE_LABELS);
    this.screens.add(screen);
    expect(RAW_TEXT.exec(text)?.[0], `raw text on ${screen}`).toBeUndefined();
    this.expectNoFault();
    const roll = nextFloat(this.random);
    // Mostly it sits out a countdown or an ending, or it would never see what follows.
    if (isPassing && roll > 0.04) return this.arcade.page.waitForTimeout(100);
    if (roll < 0.015) return this.useMenu();
    if (roll < 0.03) return this.drop();
    if (roll < 0.035) return this.resize();
    if (screen === 'launcher' && roll < 0.15) return this.pasteCode();
    if (isPlaying && roll < 0.88) return this.play();
    if (roll > 0.85 || controls.length === 0) return this.press(this.pick(KEYS));
    return this.use(screen, controls);
  }

  expectNoFault() {
    expect(this.arcade.errors).toEqual([]);
    expect(LOGGED_FAULT.exec(this.arcade.log())?.input.match(/\[ERROR\].*/g)).toBeUndefined();
  }

  private pick<Item>(items: readonly Item[]): Item {
    return pick(this.random, items);
  }

  private async press(key: string, delay = 0) {
    this.trail.push(`press ${key}`);
    await this.arcade.page.keyboard.press(key, { delay });
  }

  private async play() {
    for (let move = 0; move < 4; move++) await this.press(this.pick(MOVES), this.pick([0, 0, 30, 200]));
    if (nextFloat(this.random) < 0.3) await this.press(this.pick(KEYS));
  }

  /** Of a few controls it takes the least used, which leads into every corner sooner than pure chance. */
  private async use(screen: string, controls: ReturnType<typeof lookAround>['controls']) {
    const { page } = this.arcade;
    const uses = ({ name }) => this.presses.get(`${screen} ${name}`) ?? 0;
    const [control] = Array.from({ length: 5 }, () => this.pick(controls)).toSorted(
      (one, other) => uses(one) - uses(other),
    );
    this.presses.set(`${screen} ${control.name}`, uses(control) + 1);
    this.trail.push(`click "${control.name}" on ${screen}`);
    const { left, top, width, height } = control;
    const [across, down] = [0.1 + 0.8 * nextFloat(this.random), 0.1 + 0.8 * nextFloat(this.random)];
    await page.mouse.click(left + width * across, top + height * down, { clickCount: this.pick([1, 1, 1, 1, 1, 2]) });
    if (control.takesText) {
      const text = this.pick(TEXTS);
      this.trail.push(`type ${JSON.stringify(text)}`);
      await page.keyboard.press('ControlOrMeta+A');
      await page.keyboard.insertText(text);
      await this.press(this.pick(['Enter', 'Tab']));
    } else if (nextFloat(this.random) < 0.1) await page.mouse.wheel(0, this.pick([-400, 400]));
  }

  private async chooseFiles() {
    const names = readdirSync(this.files).toSorted();
    const paths = Array.from({ length: this.pick([0, 1, 1, 2]) }, () => join(this.files, this.pick(names)));
    await this.arcade.app.evaluate((_electron, chosen) => void (globalThis.filesToOpen = chosen), paths);
    return paths;
  }

  private async drop() {
    const paths = await this.chooseFiles();
    this.trail.push(`drop ${paths.join(' ')}`);
    if (paths.length > 0) await this.arcade.drop(...paths);
  }

  private async pasteCode() {
    const code = codeOf(this.pick(SHORT_RUNS)) ?? '';
    this.trail.push(`copy ${code}`);
    await putOnClipboard(this.arcade, code);
    await this.press('ControlOrMeta+KeyV');
  }

  /** An item with a role is the system's, such as Quit. */
  private async useMenu() {
    const label = await this.arcade.app.evaluate(({ Menu }, share) => {
      const items = Menu.getApplicationMenu().items.flatMap(({ submenu }) => submenu?.items ?? []);
      const own = items.filter(({ role, type }) => !role && type === 'normal');
      const item = own[Math.floor(share * own.length)];
      item.click();
      return item.label;
    }, nextFloat(this.random));
    this.trail.push(`menu "${label}"`);
  }

  private async resize() {
    const size = this.pick(SIZES);
    this.trail.push(`resize to ${size.join('×')}`);
    await this.arcade.app.evaluate(
      ({ BrowserWindow }, [width, height]) => BrowserWindow.getAllWindows()[0].setContentSize(width, height),
      size,
    );
  }
}
