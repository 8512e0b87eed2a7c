import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Arcade, expect, test } from '../support/arcade';
import { cli } from '../support/cli';
import { parPanel } from '../support/so-long-steps';

type Tile = [x: number, y: number];

const SMALL = '111111\n1PC0E1\n100001\n111111';

async function openMapList(arcade: Arcade) {
  await arcade.restart('--player', 'test1', '--game', 'so_long');
  await expect(arcade.button('Your maps')).toBeVisible();
}

const board = (arcade: Arcade) => arcade.page.getByRole('application');
const faults = (arcade: Arcade) => arcade.page.getByRole('region', { name: 'Faults' });
const par = (arcade: Arcade) => parPanel(arcade).getByRole('status');

async function openEditor(arcade: Arcade) {
  await openMapList(arcade);
  await arcade.button('Editor').click();
  await expect(board(arcade)).toBeFocused();
}

async function press(arcade: Arcade, ...keys: string[]) {
  for (const key of keys) await arcade.page.keyboard.press(key);
}

/** Jumps from tile to tile, as the fastest hand would. */
async function drag(arcade: Arcade, tiles: Tile[], button: 'left' | 'right' = 'left') {
  const { mouse } = arcade.page;
  const map = (await arcade.page.getByTestId('editor-map').boundingBox())!;
  const side = (await arcade.page.getByTestId('editor-cursor').boundingBox())!.width;
  for (const [index, [x, y]] of tiles.entries()) {
    await mouse.move(map.x + (x + 0.5) * side, map.y + (y + 0.5) * side);
    if (index === 0) await mouse.down({ button });
  }
  await mouse.up({ button });
}

async function resize(arcade: Arcade, width: number, height: number) {
  await arcade.button(/^Resize, now/).click();
  await arcade.page.getByLabel('Width').fill(String(width));
  await arcade.page.getByLabel('Height').fill(String(height));
  await arcade.button('Resize').click();
}

async function paste(arcade: Arcade, text: string) {
  await arcade.app.evaluate(({ clipboard }, copied) => clipboard.writeText(copied), text);
  await press(arcade, 'ControlOrMeta+KeyV');
}

/** Waits for the stored draft to be this map. */
async function expectDraft(arcade: Arcade, level: string | null) {
  const stored = async () => {
    const answer = await arcade.page.evaluate<{ value: { rows: string[] } | null }>(
      `window.arcade.ask('editor.draft')`,
    );
    return answer.value?.rows.join('\n') ?? null;
  };
  await expect.poll(stored).toBe(level);
}

test('a map is drawn with the mouse, exported, checked, imported and won at par', async ({ arcade }) => {
  await openEditor(arcade);
  await resize(arcade, 7, 5);
  await expect(faults(arcade).getByRole('listitem')).toHaveText(['Place the exit.', 'Place at least one gem.']);

  await arcade.choose('Exit');
  await drag(arcade, [[5, 3]]);
  await drag(arcade, [[5, 1]]);
  await arcade.choose('Gem');
  await drag(arcade, [[4, 1]]);
  await expect(par(arcade)).toHaveText('4');

  await arcade.choose('Bush');
  await drag(arcade, [
    [3, 1],
    [3, 3],
  ]);
  await expect(faults(arcade)).toContainText('The player cannot reach this gem');
  await expect(faults(arcade)).toContainText('6 tiles are out of the hero’s reach');
  await expect(par(arcade)).toHaveCount(0);
  await drag(arcade, [[3, 3]], 'right');
  await expect(par(arcade)).toHaveText('8');

  const path = join(arcade.folder, 'drawn.ber');
  await arcade.answerSaveDialog(path);
  await arcade.button('Export').click();
  await expect(arcade.page.getByText('Exported as drawn.ber')).toBeVisible();
  expect(readFileSync(path, 'utf8').trimEnd()).toBe('1111111\n1P01CE1\n1001001\n1000001\n1111111');
  expect(cli('check', '--strict', path).status).toBe(0);
  await expectDraft(arcade, null);

  await arcade.button('Back').click();
  await arcade.answerOpenDialog(path);
  await arcade.button('Your maps').click();
  await arcade.button('Import maps').click();
  await arcade.button('Play').click();
  await arcade.phase('waiting');
  await arcade.walk('DDRRRUUR');
  await expect(await arcade.result()).toContainText('Gold');
});

test('a map is drawn, test-played and saved by keyboard alone @thorough', async ({ arcade }) => {
  await openEditor(arcade);
  await press(arcade, 'KeyT');
  await expect(arcade.page.getByText('Mend the map’s faults first.')).toBeVisible();

  await press(arcade, 'Digit3', 'ArrowRight');
  await arcade.page.keyboard.down('Space');
  await arcade.walk('RR');
  await arcade.page.keyboard.up('Space');
  await press(arcade, 'Delete', 'Digit5', 'ArrowRight', 'Enter');
  await expect(par(arcade)).toHaveText('4');
  await expect(parPanel(arcade)).toContainText('2 gems');

  for (const keys of [['KeyT'], ['Escape'], Array<string>(4).fill('ArrowRight')]) {
    await press(arcade, 'KeyT');
    await arcade.phase('waiting');
    await press(arcade, ...keys);
    await expect(board(arcade)).toBeFocused();
  }
  await press(arcade, 'ControlOrMeta+KeyZ');
  await expect(par(arcade)).toHaveText('19');

  await press(arcade, 'ControlOrMeta+KeyS');
  await arcade.page.getByLabel('Name').fill('Two gems');
  await press(arcade, 'Enter');
  await expect(arcade.page.getByRole('dialog')).toHaveCount(0);
  await expectDraft(arcade, null);
  await press(arcade, 'Escape');
  await arcade.button('Your maps').click();
  await expect(arcade.button('Play Two gems')).toBeVisible();
});

test('paste, fill, a stroke and a resize are each one step to undo and redo @thorough', async ({ arcade }) => {
  await openEditor(arcade);
  await paste(arcade, 'Dear diary');
  await expect(arcade.page.getByText('This text holds no map.')).toBeVisible();
  await paste(arcade, SMALL.toLowerCase().replaceAll('\n', '\r\n'));
  await expectDraft(arcade, SMALL);

  const filled = '111111\n1PCCE1\n1CCCC1\n111111';
  await press(arcade, 'KeyF', 'Digit3');
  await drag(arcade, [[1, 2]]);
  await expectDraft(arcade, filled);
  const stroked = '111111\n1PCCE1\n111111\n111111';
  await press(arcade, 'KeyB', 'Digit1');
  await drag(arcade, [
    [1, 2],
    [4, 2],
  ]);
  await expectDraft(arcade, stroked);

  await resize(arcade, 1001, 3);
  await expect(arcade.page.getByRole('alert')).toHaveText('Enter a whole number from 3 to 1000.');
  await arcade.button('Cancel').click();
  await resize(arcade, 7, 3);
  await expectDraft(arcade, '1111111\n1PCCE01\n1111111');

  for (const level of [stroked, filled, SMALL, null]) {
    await arcade.button('Undo').click();
    await expectDraft(arcade, level);
  }
  await press(arcade, 'ControlOrMeta+KeyY', 'ControlOrMeta+Shift+KeyZ');
  await expectDraft(arcade, filled);

  await arcade.button('Paste text').click();
  await arcade.page.getByRole('textbox').fill('1,1,1,1,1\n1,P,C,E,1\n1,1,1,1,1');
  await arcade.button('Replace the map').click();
  await expect(par(arcade)).toHaveText('2');
});

test('the largest map zooms, scrolls and takes paint where the cursor is @thorough', async ({ arcade }) => {
  await openEditor(arcade);
  await resize(arcade, 1000, 1000);
  await board(arcade).focus();
  await press(arcade, ...Array<string>(10).fill('Equal'), ...Array<string>(5).fill('Shift+ArrowDown'));
  await expect(arcade.page.getByTestId('editor-cursor')).toBeInViewport();
  await press(arcade, 'Digit3');
  await drag(arcade, [[2, 50]]);
  await expect(arcade.page.getByText('Line 51, column 3: Gem')).toBeVisible();
  await expect(faults(arcade)).toContainText('Ready to play');
});

test('a refused import is repaired @thorough', async ({ arcade }) => {
  await openMapList(arcade);
  await arcade.answerOpenDialog(arcade.file('bad.ber', '111111\n1PCé01\n10001\n111111\n'));
  await arcade.button('Your maps').click();
  await arcade.button('Import maps').click();
  await arcade.button('Repair in the editor').click();
  await expect(faults(arcade).getByRole('listitem')).toHaveText([/“é” .* is not a tile/, /length of 5/, /exit/]);

  await arcade.button(/is not a tile/).click();
  await press(arcade, 'Digit5', 'Space');
  await arcade.button('Mend the grid').click();
  await expectDraft(arcade, '111111\n1PCE01\n100011\n111111');
  await expect(par(arcade)).toHaveText('2');
});

test('a draft survives leaving and a crash, and is replaced only after asking', async ({ arcade }) => {
  await openEditor(arcade);
  await paste(arcade, SMALL);
  await arcade.button('Back').click();
  await arcade
    .button(/^Edit a copy of/)
    .first()
    .click();
  await expect(arcade.page.getByRole('dialog')).toContainText('Discard your draft?');
  await arcade.button('Cancel').click();
  await expect(par(arcade)).toHaveText('3');

  await drag(arcade, [[3, 1]]);
  await expect(par(arcade)).toHaveText('5');
  await arcade.kill();
  await openEditor(arcade);
  await expect(par(arcade)).toHaveText('5');

  await arcade.button('New map').click();
  await arcade.button('Discard the draft').click();
  await expect(arcade.button('Resize, now 15 × 10')).toBeVisible();
  await expectDraft(arcade, null);
});

test('a special tile is drawn, solved, and exported with its legend @thorough', async ({ arcade }) => {
  await openEditor(arcade);
  await paste(arcade, SMALL);
  await expect(par(arcade)).toHaveText('3');
  await arcade.choose('Trap');
  await drag(arcade, [[3, 1]]);
  await expect(par(arcade)).toHaveText('5');
  const path = join(arcade.folder, 'trapped.ber');
  await arcade.answerSaveDialog(path);
  await arcade.button('Export').click();
  await expect(arcade.page.getByText('Exported as trapped.ber')).toBeVisible();
  expect(readFileSync(path, 'utf8')).toMatch(/^legend: \w=trap\n111111\n/);
  expect(cli('solve', '--json', path).stdout).toContain('"moves":5');
});

test('a map that cannot be won is not called ready, and Export leaves a saved map’s draft', async ({ arcade }) => {
  await openEditor(arcade);
  await paste(arcade, SMALL);
  await expect(faults(arcade)).toContainText('Ready to play');
  await press(arcade, 'ControlOrMeta+KeyS');
  await arcade.page.getByLabel('Name').press('Enter');
  await expect(arcade.page.getByRole('dialog')).toHaveCount(0);
  await paste(arcade, '1111111\n1PB0CE1\n1111111');
  await expect(faults(arcade)).toContainText('Cannot be won');
  await arcade.answerSaveDialog(join(arcade.folder, 'stuck.ber'));
  await arcade.button('Export').click();
  await expect(arcade.page.getByText('Exported as stuck.ber')).toBeVisible();
  await expect(arcade.page.getByText('Draft', { exact: true })).toBeVisible();
});
