import { setImmediate } from 'node:timers/promises';
import type { Recording } from '../../games/core/run';
import type { Database } from '../database/database';
import type { Merged } from '../ipc/replies';
import { hasOwnPreferences } from '../queries/players';
import { sha256 } from '../sha256';
import type { CheckedArchive } from './check';
import { loadGameRecords } from './game-records';

/** The main thread also routes the window's input, so it is never held for longer than this. */
const SLICE_MS = 30;

/** Returns for how many items `add` said yes. */
export async function inSlices<Item>(
  database: Database,
  items: readonly Item[],
  add: (item: Item) => unknown,
): Promise<number> {
  let done = { next: 0, added: 0 };
  while (done.next < items.length) {
    done = database.durably(() => {
      const deadline = performance.now() + SLICE_MS;
      let { next, added } = done;
      do added += Number(add(items[next++]!) === true);
      while (next < items.length && performance.now() < deadline);
      return { next, added };
    });
    await setImmediate();
  }
  return done.added;
}

/** Adds what is not here yet, and leaves what is. One that was cut short is completed by merging again. */
export async function merge(database: Database, archive: CheckedArchive): Promise<Merged> {
  const { queries } = database;
  const textAt = (place: number): string => archive.levels[place]!.text;
  const withLevel = <Item extends Recording>(item: Item, place: number | null): Item => ({
    ...item,
    setup: { ...item.setup, level: place === null ? null : textAt(place) },
  });
  const playersBefore = queries.players.all().length;

  await inSlices(database, archive.players, ({ name, preferences }) => {
    const player = queries.players.ensure(name);
    if (preferences && !hasOwnPreferences(player)) queries.players.setPreferences(preferences, player);
  });
  await inSlices(database, archive.levels, ({ text, title, superseded }) => {
    if (queries.levels.find(sha256(text))) return;
    const hash = queries.levels.put(text, title);
    if (superseded) queries.levels.markSuperseded(hash);
  });
  let maps = 0;
  for (const [game, own] of await loadGameRecords()) {
    if (game in archive.games) maps += await own.merge(database, archive.games[game], textAt);
  }
  const runs = await inSlices(
    database,
    archive.runs,
    ({ item, level }) => queries.runs.adopt(withLevel(item, level)).added,
  );
  await inSlices(database, archive.suspended, ({ item: { player, recording, ...rest }, level }) =>
    queries.suspended.adopt(queries.players.ensure(player), { ...rest, recording: withLevel(recording, level) }),
  );
  return { players: queries.players.all().length - playersBefore, runs, maps };
}
