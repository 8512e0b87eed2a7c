import type { Page } from '@playwright/test';
import { recordDemo } from '../../electron/cli/demo';
import { encodeReplay } from '../../electron/formats/replay';
import { Autopilot, classicDemo } from '../../games/blockout/classic/bots/autopilot';
import { TICKS_PER_SECOND } from '../../games/core/game';
import { Arcade } from '../support/arcade';
import { importOffered, offerMaps } from '../support/so-long-steps';
import { type Bench, median, repeat } from './measure';
import { using } from './windows';

const FRAME_MS = 1000 / 60;

/** The longest gap between two frames while `work` is done, in frames. */
async function longestGap(page: Page, work: () => Promise<unknown>) {
  await page.evaluate(async () => {
    window.longestGap = 0;
    let last = await new Promise(requestAnimationFrame);
    const note = (now) => {
      window.longestGap = Math.max(window.longestGap, now - last);
      last = now;
      requestAnimationFrame(note);
    };
    requestAnimationFrame(note);
  });
  await work();
  return Math.round(
    (await page.evaluate(() => new Promise(requestAnimationFrame).then(() => window.longestGap))) / FRAME_MS,
  );
}

/** The strong autopilot lasts some twenty minutes, so this one makes no mistakes. */
function runOf(seconds: number) {
  for (const key of ['hour', 'day', 'week', 'month', 'year']) {
    const run = recordDemo(
      { ...classicDemo(key), bot: new Autopilot({ reaction: 0, error: 0, aims: true }, key) },
      seconds,
    );
    if (run.outcome.ticks >= seconds * TICKS_PER_SECOND) return run;
  }
  throw new Error('The autopilot never lasts that long');
}

export async function stall({ quick, report }: Bench) {
  const replay = encodeReplay(runOf(quick ? 20 : 3600));
  const rounds = quick ? 1 : 3;
  const ofReplay = await repeat(rounds, () =>
    using(new Arcade(), async (arcade) => {
      const page = await arcade.start('--player', 'ana');
      await arcade.answerOpenDialog(arcade.file('hour.replay', replay));
      return longestGap(page, async () => {
        await arcade.button('Open a replay').click();
        await arcade.button('Watch').click();
        await page.getByRole('slider').press('End');
        await arcade.button('Play').waitFor();
      });
    }),
  );
  const ofImport = await repeat(rounds, () =>
    using(new Arcade(), async (arcade) => {
      const page = await arcade.start('--player', 'ana', '--game', 'so_long');
      await offerMaps(arcade, quick ? 20 : 5000);
      await arcade.button('Your maps').click();
      await arcade.button('Import maps').waitFor();
      return longestGap(page, () => importOffered(arcade));
    }),
  );
  report('stall', Math.max(median(ofReplay), median(ofImport)));
  report('stall-replay', median(ofReplay));
  report('stall-import', median(ofImport));
}
