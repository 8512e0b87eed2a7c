import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Arcade, expect } from './arcade';

export const parPanel = ({ page }: Arcade) => page.getByRole('region', { name: 'Par', exact: true });

/** The cards of the map list that have this button. */
export const mapCards = (arcade: Arcade, button: string | RegExp = /^Play /) =>
  arcade.page.getByRole('listitem').filter({ has: arcade.button(button) });

/** A small map whose gems spell its number, so that no two are the same level. */
function numberedMap(number: number) {
  const gems = number.toString(2).padStart(15, '0').replaceAll('1', 'C');
  const wall = '1'.repeat(17);
  return [wall, '1P000000C000000E1', '10110110101101101', `1${gems}1`, wall, ''].join('\n');
}

/** Writes `count` files, `0.ber` onward, and has the next file dialog pick them. */
export async function offerMaps(arcade: Arcade, count: number, text = numberedMap) {
  mkdirSync(join(arcade.folder, 'many'), { recursive: true });
  const paths = Array.from({ length: count }, (_, number) => arcade.file(`many/${number}.ber`, text(number)));
  await arcade.answerOpenDialog(...paths);
}

/** From the map list, imports what was offered, and waits for the verdicts. */
export async function importOffered(arcade: Arcade) {
  await arcade.button('Import maps').click();
  await expect(arcade.page.getByRole('table')).toBeVisible({ timeout: 300_000 });
}

export async function importMaps(arcade: Arcade, count: number) {
  await offerMaps(arcade, count);
  await importOffered(arcade);
}

/** The first maps of each shelf, whole, but for those that come with the arcade. */
export async function ownMaps(arcade: Arcade) {
  const ask = async (channel: string, request: unknown) => (await arcade.ask(channel, request)).value;
  const maps = [];
  for (const { folder } of await ask('maps.shelves', { search: '' })) {
    for (const { id } of await ask('maps.page', { folderId: folder?.id ?? null, search: '', start: 0, count: 100 }))
      maps.push(await ask('maps.one', { id }));
  }
  return maps.filter(({ origin }) => origin === 'imported');
}
