import { type Arcade, expect, test } from '../support/arcade';

async function open(arcade: Arcade) {
  await arcade.start('--game', 'blockout', '--player', 'Ada');
  await expect(arcade.button('Start')).toBeFocused();
}

/** A serve lands on a paddle that stands still, so waiting is enough to break a brick. */
async function earnPoints(arcade: Arcade) {
  await arcade.page.keyboard.press('Space');
  await expect(arcade.hud('score')).not.toHaveText('0', { timeout: 30_000 });
  await arcade.page.keyboard.press('Escape');
  await arcade.phase('paused');
  return arcade.hud('score').innerText();
}

async function chooseKey(arcade: Arcade, key: string) {
  await arcade.button('Choose a key').click();
  await arcade.page.getByRole('textbox', { name: 'Key' }).fill(key);
  await arcade.page.keyboard.press('Enter');
}

async function openKey(arcade: Arcade) {
  await open(arcade);
  await chooseKey(arcade, 'marble');
  await expect(arcade.page.getByRole('heading', { name: 'Key marble' })).toBeVisible();
  await expect(arcade.button('Start')).toBeFocused();
}

function variable(arcade: Arcade, name: string) {
  return arcade.page
    .getByRole('term')
    .and(arcade.page.getByText(name, { exact: true }))
    .locator('+ dd');
}

async function rightClick({ page }: Arcade) {
  await page.mouse.down({ button: 'right' });
  await page.mouse.up({ button: 'right' });
}

async function refuseLocks({ page }: Arcade, times: number) {
  await page.getByRole('main').evaluate((stage, refusals) => {
    const request = stage.requestPointerLock.bind(stage);
    let asked = 0;
    stage.requestPointerLock = () => (asked++ < refusals ? Promise.reject(new Error('Refused')) : request());
  }, times);
}

/** From here on the game moves only by `clock.runFor`, so a slow machine cannot lose the ball between two steps. */
async function stopClock({ page }: Arcade) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(600_000);
}

/** Resumes, steers once, plays a fifth of a second and returns where the paddle is. Needs `stopClock`. */
async function paddleAfter(arcade: Arcade, steer: () => Promise<void>) {
  await arcade.button(/^(Start|Resume)$/).click();
  await arcade.phase('playing');
  await steer();
  await arcade.page.clock.runFor(200);
  await rightClick(arcade);
  await arcade.phase('paused');
  return Number(await variable(arcade, 'paddle.x').innerText());
}

test('a run played to Game Over is among the high scores after a restart', async ({ arcade }) => {
  await openKey(arcade);
  await earnPoints(arcade);
  const { page } = arcade;
  while ((await arcade.hud('lives').innerText()) !== '0') {
    await page.keyboard.press('Space');
    await arcade.phase('playing');
    await page.keyboard.down('KeyA');
    await expect(arcade.button('Serve').or(page.getByRole('heading', { name: 'Game Over' }))).toBeVisible({
      timeout: 60_000,
    });
    await page.keyboard.up('KeyA');
  }
  const result = await arcade.result();
  await expect(result).toContainText('Game Over');
  await expect(result).toContainText('Press R to play again');
  const score = await arcade.score().innerText();
  expect(arcade.log()).toContain(`User Ada scored ${score.replace(/\D/g, '')} in Blockout`);
  await page.keyboard.press('KeyR');
  await expect(arcade.button('Start')).toBeFocused();
  await expect(arcade.hud('best')).toHaveText(score.replace(' points', ''));

  await arcade.restart();
  await expect(await arcade.scores('Blockout')).toContainText([score]);
});

test('neither Q nor R loses the points @thorough', async ({ arcade }) => {
  await openKey(arcade);
  const score = await earnPoints(arcade);
  await arcade.page.keyboard.press('KeyQ');
  await arcade.button('Continue Blockout').click();
  await arcade.phase('paused');
  await expect(arcade.hud('score')).toHaveText(score);

  await arcade.page.keyboard.press('KeyR');
  await expect(arcade.hud('score')).toHaveText('0');
  await expect(arcade.hud('best')).toHaveText(score);
});

test('a right click writes out the variables, and a single step marks the run as assisted', async ({ arcade }) => {
  await open(arcade);
  await arcade.button('Start').click();
  await arcade.phase('playing');
  await rightClick(arcade);
  await arcade.phase('paused');
  await expect(variable(arcade, 'lives')).toHaveText('3');
  const tick = Number(await variable(arcade, 'tick').innerText());
  await expect.poll(() => arcade.stdout).toContain(`tick = ${tick}`);
  await expect.poll(() => arcade.log()).toContain('paddle.x = 0.5');
  await expect(arcade.page.getByText('Assisted', { exact: true })).toHaveCount(0);

  await expect(arcade.button('Step one tick')).toHaveAccessibleDescription(/not be ranked/);
  await arcade.button('Step one tick').click();
  await expect(variable(arcade, 'tick')).toHaveText(`${tick + 1}`);
  await expect(arcade.page.getByText('Assisted', { exact: true })).toBeVisible();
  await arcade.phase('paused');
});

test('the mouse steers in both modes, the keys take over, and the mode is remembered @thorough', async ({ arcade }) => {
  await open(arcade);
  const { page } = arcade;
  const field = (await page.getByTestId('mouse-zones').boundingBox())!;
  const pointAt = (share: number) => () => page.mouse.move(field.x + field.width * share, field.y, { steps: 4 });

  await stopClock(arcade);
  expect(await paddleAfter(arcade, pointAt(0.58))).toBe(0.5);
  const steered = await paddleAfter(arcade, pointAt(0.9));
  expect(steered).toBeGreaterThan(0.55);
  await arcade.choose('Follow');
  // Resume is in the middle of the field, and the pointer sets out from the paddle.
  const followed = await paddleAfter(arcade, pointAt(0.45));
  expect(followed).toBeLessThan(steered - 0.03);
  const mouseThenKey = async () => {
    await pointAt(0.9)();
    await page.keyboard.down('ArrowLeft');
  };
  expect(await paddleAfter(arcade, mouseThenKey)).toBeLessThan(followed - 0.03);

  await arcade.restart('--game', 'blockout');
  await expect(arcade.page.getByRole('radio', { name: 'Follow' })).toBeChecked();
});

test('the pointer is locked in play, and losing the lock pauses', async ({ arcade }) => {
  await open(arcade);
  const { page } = arcade;
  const locked = () => page.evaluate(() => document.pointerLockElement !== null);
  await page.getByRole('main').click({ position: { x: 400, y: 20 } });
  await expect.poll(locked).toBe(true);
  await page.evaluate(() => document.exitPointerLock());
  await arcade.phase('paused');
  await expect(arcade.hud('lives')).toHaveText('3');
});

test('where the lock is refused, the free pointer steers', async ({ arcade }) => {
  await open(arcade);
  await refuseLocks(arcade, Infinity);
  await stopClock(arcade);
  const steer = async () => {
    // Long enough for the second request for the lock to be refused too.
    await arcade.page.clock.runFor(1400);
    await arcade.page.mouse.move(20, 300);
  };
  expect(await paddleAfter(arcade, steer)).toBeLessThan(0.45);
});

test('where the lock is refused, a pointer that leaves the window pauses, however fast it goes @thorough', async ({
  arcade,
}) => {
  await open(arcade);
  await refuseLocks(arcade, Infinity);
  for (const steps of [10, 1]) {
    await arcade.button(/^(Start|Resume)$/).click();
    await arcade.phase('playing');
    await arcade.page.mouse.move(-50, 300, { steps });
    await expect(arcade.button('Resume')).toBeVisible();
    await expect(arcade.hud('lives')).toHaveText('3');
  }
});

test('a lock that is refused at first, as it is right after Esc, is asked for again @thorough', async ({ arcade }) => {
  await open(arcade);
  await refuseLocks(arcade, 1);
  await arcade.button('Start').click();
  await expect.poll(() => arcade.page.evaluate(() => document.pointerLockElement !== null)).toBe(true);
  await arcade.phase('playing');
});

test('a key that is too long is refused beside its field', async ({ arcade }) => {
  await open(arcade);
  await chooseKey(arcade, 'k'.repeat(33));
  await expect(arcade.page.getByRole('alert')).toHaveText('A key is 1 to 32 characters.');
});
