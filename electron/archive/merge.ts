import { setImmediate } from 'node:timers/promises';
import type { Recording } from '../../games/core/run';
import type { Database } from '../database/database';
import type { Merged } from '../ipc/replies';
import { hasOwnPreferences, type Player } from '../queries/players';
import { Queries } from '../queries/queries';
import { isSamePlay } from '../queries/run-identity';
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

/** Who the archive's names are here. A player who has been renamed since is known by their runs, or else by that name. */
function localNames({ players, runs }: Queries, archive: CheckedArchive): (name: string) => string {
  const plays = [
    ...archive.runs.flatMap(({ item }) => (item.origin === 'own' ? [item] : [])),
    ...archive.suspended.map(({ item }) => ({ player: item.player, ...item.recording })),
  ];
  const owners = new Map<string, string | undefined>();
  for (const { player, id, setup, inputs } of plays) {
    if (owners.get(player) !== undefined) continue;
    // Another run may have taken the id.
    const stored = runs.find(id);
    const isTwin = !stored || isSamePlay({ ...stored, setup: { ...stored.setup, level: null } }, { id, setup, inputs });
    owners.set(player, isTwin ? runs.ownerOf(id)?.name : undefined);
  }
  return (name) =>
    owners.get(name) ?? (owners.has(name) ? undefined : (players.find(name) ?? players.formerly(name))?.name) ?? name;
}

/** Adds what is not here yet, and leaves what is. One that was cut short is completed by merging again. */
export async function merge(database: Database, archive: CheckedArchive): Promise<Merged> {
  const { queries } = database;
  const textAt = (place: number): string => archive.levels[place]!.text;
  const withLevel = <Item extends Recording>(item: Item, place: number | null): Item => ({
    ...item,
    setup: { ...item.setup, level: place === null ? null : textAt(place) },
  });
  const localName = localNames(queries, archive);
  const playerOf = (name: string): Player => queries.players.ensure(localName(name));
  const playersBefore = queries.players.all().length;

  await inSlices(database, archive.players, ({ name, preferences }) => {
    const player = playerOf(name);
    if (preferences && !hasOwnPreferences(player)) queries.players.setPreferences(preferences, player);
  });
  await inSlices(
    database,
    archive.levels.filter((level) => level !== null),
    ({ text, title, superseded }) => {
      if (queries.levels.find(sha256(text))) return;
      const hash = queries.levels.put(text, title);
      if (superseded) queries.levels.markSuperseded(hash);
    },
  );
  await inSlices(database, archive.claims, (claim) => queries.claims.add(claim));
  let maps = 0;
  for (const [game, own] of await loadGameRecords()) {
    if (game in archive.games) maps += await own.merge(database, archive.games[game], { textAt, playerOf });
  }
  const runs = await inSlices(
    database,
    archive.runs,
    ({ item, level }) =>
      queries.runs.adopt(withLevel(item.origin === 'own' ? { ...item, player: localName(item.player) } : item, level))
        .added,
  );
  await inSlices(database, archive.suspended, ({ item: { player, recording, ...rest }, level }) =>
    queries.suspended.adopt(playerOf(player), { ...rest, recording: withLevel(recording, level) }),
  );
  await inSlices(database, archive.matches, (match) => queries.matches.put(match));
  return {
    players: queries.players.all().length - playersBefore,
    runs,
    maps,
    refused: archive.refused.length,
    firstCause: archive.refused[0] ?? null,
  };
}
