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
  return arcade.page.locator(`[data-variable="${name}"]`);
}

async function rightClick({ page }: Arcade) {
  await page.mouse.down({ button: 'right' });
  await page.mouse.up({ button: 'right' });
}

async function refuseLocks({ page }: Arcade, times: number) {
  await page.evaluate((refusals) => {
    const stage = document.querySelector('.play-stage')!;
    const request = stage.requestPointerLock.bind(stage);
    let asked = 0;
    stage.requestPointerLock = () => (asked++ < refusals ? Promise.reject(new Error('Refused')) : request());
  }, times);
}

/** Plays until the paddle is where `isThere` wants it, looking through the variables panel. */
async function steerUntil(arcade: Arcade, steer: () => Promise<void>, isThere: (x: number) => boolean) {
  await expect(async () => {
    await arcade.button(/^(Start|Resume|Serve)$/).click();
    // A ball that is lost at once pauses again, and then the next round serves.
    await expect(arcade.page.locator('.play')).toHaveAttribute('data-phase', 'playing', { timeout: 2000 });
    await steer();
    await arcade.page.evaluate(async () => {
      for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
    });
    await rightClick(arcade);
    await arcade.phase('paused');
    expect(isThere(Number(await variable(arcade, 'paddle.x').innerText()))).toBe(true);
  }).toPass({ intervals: [0], timeout: 20_000 });
}

test('a run played to Game Over is among the high scores after a restart', async ({ arcade }) => {
  await openKey(arcade);
  await earnPoints(arcade);
  const { page } = arcade;
  while ((await arcade.hud('lives').innerText()) !== '0') {
    await page.keyboard.press('Space');
    await arcade.phase('playing');
    await page.keyboard.down('KeyA');
    await expect(page.locator('.play')).not.toHaveAttribute('data-phase', 'playing', { timeout: 60_000 });
    await page.keyboard.up('KeyA');
  }
  const result = await arcade.result();
  await expect(result).toContainText('Game Over');
  await expect(result).toContainText('Press R to play again');
  const score = await page.locator('.result-score').innerText();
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
  await expect(arcade.page.locator('.assisted')).toHaveCount(0);

  await expect(arcade.button('Step one tick')).toHaveAccessibleDescription(/not be ranked/);
  await arcade.button('Step one tick').click();
  await expect(variable(arcade, 'tick')).toHaveText(`${tick + 1}`);
  await expect(arcade.page.locator('.assisted')).toBeVisible();
  await arcade.phase('paused');
});

test('the mouse steers in both modes, the keys take over, and the mode is remembered @thorough', async ({ arcade }) => {
  await open(arcade);
  const { page } = arcade;
  const field = (await page.locator('.mouse-zones').boundingBox())!;
  const pointAt = (share: number) => () => page.mouse.move(field.x + field.width * share, field.y, { steps: 4 });

  await steerUntil(arcade, pointAt(0.58), (x) => x === 0.5);
  await steerUntil(arcade, pointAt(0.9), (x) => x > 0.55);
  await arcade.choose('Follow');
  // Resume is in the middle of the field, and the pointer sets out from the paddle.
  const paddleX = async () => Number(await variable(arcade, 'paddle.x').innerText());
  const steered = await paddleX();
  await steerUntil(arcade, pointAt(0.45), (x) => x < steered - 0.03);
  const followed = await paddleX();
  const mouseThenKey = async () => {
    await pointAt(0.9)();
    await page.keyboard.up('ArrowLeft');
    await page.keyboard.down('ArrowLeft');
  };
  await steerUntil(arcade, mouseThenKey, (x) => x < followed - 0.03);

  await arcade.restart('--game', 'blockout');
  await expect(arcade.page.getByRole('radio', { name: 'Follow' })).toBeChecked();
});

test('the pointer is locked in play, and losing the lock pauses', async ({ arcade }) => {
  await open(arcade);
  const { page } = arcade;
  const locked = () => page.evaluate(() => document.pointerLockElement !== null);
  await page.locator('.play-stage').click({ position: { x: 400, y: 20 } });
  await expect.poll(locked).toBe(true);
  await page.evaluate(() => document.exitPointerLock());
  await arcade.phase('paused');
  await expect(arcade.hud('lives')).toHaveText('3');
});

test('where the lock is refused, the free pointer steers', async ({ arcade }) => {
  await open(arcade);
  await refuseLocks(arcade, Infinity);
  await steerUntil(
    arcade,
    () => arcade.page.mouse.move(20, 300),
    (x) => x < 0.45,
  );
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
