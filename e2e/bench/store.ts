import { recordDemo } from '../../electron/cli/demo';
import { Database } from '../../electron/storage/database/database';
import { classicDemo } from '../../games/blockout/classic/bots/autopilot';
import { expeditionDemo } from '../../games/blockout/expedition/bots/demo';
import { TICKS_PER_SECOND } from '../../games/core/game';
import { nextInt, seedRandom } from '../../games/core/random';
import type { Run } from '../../games/core/run';
import { soLongDemo } from '../../games/so_long/puzzle/bots/demo';
import { Arcade } from '../support/arcade';
import { type Bench, median, repeat } from './measure';
import { using } from './windows';

const RUNS_PER_PLAYER = 100;

/** A run ends at any time between two checkpoints, which are 3 s apart. */
const SINCE_CHECKPOINT_MS = 1500;

/** Times the whole of a save as the window sees it: the request, the check on its thread, and the write. */
async function checkingSpeed(arcade: Arcade, run: Run, sinceCheckpointMs?: number) {
  // A thread that has checked a run before is several times faster.
  const page = await arcade.restart('--player', 'ana');
  const ms = await page.evaluate(
    async ({ setup, inputs, waitMs }) => {
      const recording = { id: crypto.randomUUID(), setup, inputs: Uint8Array.from(inputs) };
      const entry = { player: 'ana', title: '', recording };
      if (waitMs !== undefined) {
        await window.arcade.ask('runs.suspend', entry);
        await new Promise((resolve) => setTimeout(resolve, waitMs));
      }
      const began = performance.now();
      const { problem } = await window.arcade.ask('runs.save', entry);
      if (problem) throw new Error(problem.code);
      return performance.now() - began;
    },
    { setup: run.setup, inputs: [...run.inputs], waitMs: sinceCheckpointMs },
  );
  return run.outcome.ticks / TICKS_PER_SECOND / (ms / 1000);
}

export function verify({ quick, report }: Bench) {
  return using(new Arcade(), async (arcade) => {
    for (const [name, demoOf] of Object.entries({ verify: classicDemo, 'verify-expedition': expeditionDemo })) {
      const rounds = await repeat(quick ? 1 : 9, async (round) => {
        const run = recordDemo(demoOf(`verify${round}`), quick ? 30 : undefined);
        const inPlay = await checkingSpeed(arcade, run, quick ? 0 : SINCE_CHECKPOINT_MS);
        return { inPlay, cold: await checkingSpeed(arcade, run) };
      });
      report(name, median(rounds.map(({ inPlay }) => inPlay)));
      report(`${name}-cold`, median(rounds.map(({ cold }) => cold)));
    }
  });
}

/** Puts all the runs on one board, with random scores and a player for each hundred. */
function fill(folder: string, count: number) {
  const { queries } = new Database(folder, () => undefined);
  const run = { ...recordDemo(soLongDemo('board')), origin: 'own' as const };
  const random = seedRandom('board');
  queries.sql.transaction(() => {
    for (let index = 0; index < count; index++) {
      const score = run.outcome.score + nextInt(random, 5000);
      const outcome = { ...run.outcome, score, rank: [score, index] as const };
      const player = `p${index % (count / RUNS_PER_PLAYER)}`;
      queries.runs.add({ ...run, id: crypto.randomUUID(), player, playedAt: index, outcome });
    }
  });
  queries.close();
}

/** From the click on High scores until its rows are in the page. */
function openingTime(count: number, rounds: number) {
  return using(new Arcade(), async (arcade) => {
    fill(arcade.dataFolder, count);
    const page = await arcade.start('--player', 'p0');
    const times = await repeat(rounds, async () => {
      const ms = await arcade.button('High scores').evaluate(async (button: HTMLElement) => {
        const began = performance.now();
        button.click();
        await new Promise((shown) => {
          const observer = new MutationObserver(
            () => document.querySelector('tbody tr') && shown(observer.disconnect()),
          );
          observer.observe(document.body, { childList: true, subtree: true });
        });
        return performance.now() - began;
      });
      await page.keyboard.press('Escape');
      return ms;
    });
    return median(times);
  });
}

export async function board({ quick, report }: Bench) {
  const few = await openingTime(quick ? 100 : 1000, quick ? 1 : 15);
  const many = await openingTime(quick ? 200 : 100_000, quick ? 1 : 15);
  report('board', many / few);
  report('board-ms', many);
  report('board-floor-ms', few);
}

/** Gives each key a board, with one run on it. */
function fillBoards(folder: string, count: number) {
  const { queries } = new Database(folder, () => undefined);
  const run = { ...recordDemo(classicDemo('search'), 5), player: 'ana', origin: 'own' as const };
  const outcome = { ...run.outcome, assisted: false, rank: [0, 0] as const };
  queries.sql.transaction(() => {
    for (let index = 0; index < count; index++) {
      const setup = { ...run.setup, key: `key${index}`, keyChosen: true };
      queries.runs.add({ ...run, id: crypto.randomUUID(), setup, outcome, playedAt: index });
    }
  });
  queries.close();
}

/** Runs in the page: from typing a text into the field until the list says that no board has it. */
async function timeSearch(field: HTMLInputElement, text: string) {
  const list = field.closest('nav')!;
  field.focus();
  const began = performance.now();
  document.execCommand('insertText', false, text);
  await new Promise((shown) => {
    const observer = new MutationObserver(() => list.querySelector('li') ?? shown(observer.disconnect()));
    observer.observe(list, { childList: true, subtree: true });
  });
  return performance.now() - began;
}

function searchTimes(count: number, rounds: number) {
  return using(new Arcade(), async (arcade) => {
    fillBoards(arcade.dataFolder, count);
    const page = await arcade.start('--player', 'ana');
    await arcade.button('High scores').click();
    await arcade.choose('Blockout');
    const field = page.getByRole('textbox', { name: 'Find a board' });
    return repeat(rounds, async (round) => {
      await field.fill('');
      await arcade
        .button(/^Key key/)
        .first()
        .waitFor();
      return field.evaluate(timeSearch, `nothing${round}`);
    });
  });
}

export async function search({ quick, report }: Bench) {
  const few = await searchTimes(100, quick ? 1 : 15);
  const many = await searchTimes(quick ? 200 : 10_000, quick ? 1 : 15);
  report('search', median(many) / median(few));
  report('search-ms', median(many));
  report('search-floor-ms', median(few));
  report('search-first-ms', many[0]);
}
