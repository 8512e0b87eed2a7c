import { setTimeout as after } from 'node:timers/promises';
import { Arcade } from '../support/arcade';
import { type Bench, median, repeat } from './measure';
import { loadOf, memoryOf } from './usage';
import { Floor, using } from './windows';

const GAMES = ['So Long', 'Blockout', 'Maze'];
/** Lets the backup that follows a change be over. */
const SETTLE_MS = 5000;

async function launch(arcade: Arcade, index: number) {
  await arcade.startDaily(GAMES[index % GAMES.length]);
  await arcade.page.evaluate(async () => {
    for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
  });
}

export async function idle({ quick, report }: Bench) {
  const load = async ({ app }: Arcade) => {
    await after(quick ? 0 : SETTLE_MS);
    return median(await repeat(quick ? 1 : 5, () => loadOf(app.process().pid!, quick ? 0.1 : 5)));
  };
  const floor = await using(new Floor(), async (window) => {
    await window.start();
    return load(window);
  });
  const loads = await using(new Arcade(), async (arcade) => {
    const page = await arcade.start('--player', 'ana');
    await arcade.button(/^Blockout/).hover();
    await page.locator('canvas').waitFor();
    if (quick) await page.mouse.move(0, 0);
    await page.locator('canvas').waitFor({ state: 'detached' });
    const atLauncher = await load(arcade);
    await page.mouse.move(0, 0);
    const paused = await repeat(GAMES.length, async (index) => {
      await launch(arcade, index);
      if (GAMES[index] !== 'Blockout') await page.keyboard.press('Space');
      await arcade.phase('paused');
      const share = await load(arcade);
      await page.keyboard.press('KeyQ');
      return share;
    });
    return { atLauncher, paused: Math.max(...paused) };
  });
  report('idle', Math.max(loads.atLauncher, loads.paused) - floor);
  report('idle-launcher', loads.atLauncher);
  report('idle-paused', loads.paused);
  report('idle-floor', floor);
}

/** Plays each game for some seconds, and then reads the memory back at the launcher. */
export async function played({ quick, report }: Bench) {
  const settled = async ({ app }: Arcade) => {
    await after(quick ? 0 : SETTLE_MS);
    return memoryOf(app.process().pid!);
  };
  const rounds = await repeat(quick ? 1 : 3, async () => ({
    floor: await using(new Floor(), async (floor) => {
      await floor.start();
      return settled(floor);
    }),
    app: await using(new Arcade(), async (arcade) => {
      const page = await arcade.start('--player', 'ana');
      for (const [index, game] of GAMES.entries()) {
        await launch(arcade, index);
        if (game === 'Blockout') await page.keyboard.press('Space');
        for (const key of ['KeyD', 'KeyS', 'KeyA', 'KeyW']) await page.keyboard.press(key, { delay: quick ? 0 : 750 });
        await page.keyboard.press('KeyQ');
      }
      await page.getByRole('heading', { name: 'Trio Arcade' }).waitFor();
      return settled(arcade);
    }),
  }));
  report('memory-played', median(rounds.map(({ app, floor }) => app / floor)));
  report('memory-played-mib', median(rounds.map(({ app }) => app)));
  report('memory-played-floor-mib', median(rounds.map(({ floor }) => floor)));
}

/** Asks the heap, which collects its garbage first, so that a texture which Pixi has forgotten counts too. */
async function liveTextures({ page }: Arcade) {
  const session = await page.context().newCDPSession(page);
  const { result } = await session.send('Runtime.evaluate', { expression: 'texturePrototype' });
  const { objects } = await session.send('Runtime.queryObjects', { prototypeObjectId: result.objectId! });
  const functionDeclaration = 'function () { return this.length; }';
  const count = await session.send('Runtime.callFunctionOn', { objectId: objects.objectId, functionDeclaration });
  await session.detach();
  return count.result.value;
}

export async function leak({ quick, report }: Bench) {
  const [few, many] = quick ? [1, 2] : [10, 100];
  const rounds = await repeat(quick ? 1 : 3, () =>
    using(new Arcade(), async (arcade) => {
      const page = await arcade.start('--player', 'ana');
      await page.evaluate(() => {
        window.__PIXI_APP_INIT__ = (app) =>
          (window.texturePrototype = Object.getPrototypeOf(app.renderer.view.texture));
      });
      let launched = 0;
      const upTo = async (launches: number) => {
        while (launched < launches) {
          await launch(arcade, launched++);
          await page.keyboard.press('KeyQ');
        }
        await page.getByRole('heading', { name: 'Trio Arcade' }).waitFor();
        // This only collects the garbage: the last games' textures live on for a moment.
        await liveTextures(arcade);
        await after(quick ? 0 : SETTLE_MS);
        return { mebibytes: memoryOf(arcade.app.process().pid!), textures: await liveTextures(arcade) };
      };
      return [await upTo(few), await upTo(many)];
    }),
  );
  report('leak', median(rounds.map(([early, late]) => late.mebibytes / early.mebibytes)));
  report('leak-early-mib', median(rounds.map(([early]) => early.mebibytes)));
  report('leak-textures', Math.max(...rounds.map(([early, late]) => late.textures - early.textures)));
  report('leak-early-textures', rounds[0][0].textures);
}
