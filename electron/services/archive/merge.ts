import { isDeepStrictEqual } from 'node:util';
import type { Recording } from '../../../games/core/run';
import type { Merged } from '../../contract/replies';
import type { Player } from '../../storage/queries/players';
import type { Queries } from '../../storage/queries/queries';
import { isSamePlay } from '../../formats/run-identity';
import { listNames } from '../../system/list-names';
import { sha256 } from '../../system/sha256';
import type { CheckedArchive } from './check';
import type { Merger } from './game-records';
import { mergePlayer } from './merge-players';
import type { Progress } from './progress';
import { unpackCup } from './matches';
import type { Cup } from '../../../games/core/arena/cup';

function* ownPlays(
  { runs, suspended }: CheckedArchive,
  progress: Progress,
): Generator<Recording & { readonly player: string }> {
  for (const { item } of runs) {
    progress.cancellation.throwIfStopped();
    if (item.origin === 'own') yield item;
  }
  for (const { item } of suspended) yield { player: item.player, ...item.recording };
}

/** Maps the archive's names to local players. One who was renamed since is found by their runs, or else by a former name. */
function localNames({ players, runs }: Queries, archive: CheckedArchive, progress: Progress): (name: string) => string {
  const owners = new Map<string, string | undefined>();
  for (const { player, id, setup, inputs } of ownPlays(archive, progress)) {
    if (owners.get(player) !== undefined) continue;
    // Another run may have taken the id.
    const stored = runs.find(id);
    const isTwin = !stored || isSamePlay({ ...stored, setup: { ...stored.setup, level: null } }, { id, setup, inputs });
    owners.set(player, isTwin ? runs.ownerOf(id)?.name : undefined);
  }
  return (name) =>
    owners.get(name) ?? (owners.has(name) ? undefined : (players.find(name) ?? players.formerly(name))?.name) ?? name;
}

function isSameCup(one: Cup, other: Cup): boolean {
  const identity = ({ key, seats }: Cup): unknown => [key, seats.map((seat) => ({ ...seat, wins: 0 }))];
  return isDeepStrictEqual(identity(one), identity(other));
}

function progressOf({ played, seats }: Cup): number {
  return seats.reduce((sum, { wins }) => sum + wins, played);
}

/** Adds what is not here yet, and leaves what is. */
export function merge(queries: Queries, archive: CheckedArchive, progress: Progress): Merged {
  const { textAt, refused, firstCause } = archive;
  const advance = progress.counter('storing', archive.size);
  const each: Merger['each'] = (items, add) => {
    let added = 0;
    for (const item of items) {
      advance();
      if (add(item) === true) added++;
    }
    return added;
  };
  const withLevel = <Item extends Recording>(item: Item, place: number | null): Item => ({
    ...item,
    setup: { ...item.setup, level: place === null ? null : textAt(place) },
  });
  const localName = localNames(queries, archive, progress);
  const playerOf = (name: string): Player => queries.players.ensure(localName(name));
  const kept = new Map<string, Set<string>>();
  const keep: Merger['keep'] = (code, name) => void kept.set(code, (kept.get(code) ?? new Set<string>()).add(name));
  const playersBefore = queries.players.all().length;

  for (const own of archive.games.keys()) own.prepare?.(queries);
  each(archive.players, (player) => mergePlayer(queries.players, playerOf(player.name), player, keep));
  each(archive.levels, ({ text, title, superseded }) => {
    if (queries.levels.find(sha256(text))) return;
    const hash = queries.levels.put(text, title);
    if (superseded) queries.levels.markSuperseded(hash);
  });
  each(archive.claims, (claim) => queries.claims.add(claim));
  let maps = 0;
  for (const [own, section] of archive.games) maps += own.merge(queries, section, { textAt, playerOf, each, keep });
  const runs = each(
    archive.runs,
    ({ item, level }) =>
      queries.runs.adopt(withLevel(item.origin === 'own' ? { ...item, player: localName(item.player) } : item, level))
        .added,
  );
  each(archive.suspended, ({ item: { player, recording, ...rest }, level }) =>
    queries.suspended.adopt(playerOf(player), { ...rest, recording: withLevel(recording, level) }),
  );
  each(archive.matches, (match) => queries.matches.put(match));
  each(archive.rounds, (round) => {
    queries.rounds.put({ ...round, players: round.players.map((name) => name && localName(name)) });
  });
  each(archive.cups, (packed) => {
    const [here, cup] = [queries.cup.get(), unpackCup(packed, queries.matches, localName)];
    if (here && !isSameCup(here, cup)) keep('kept-cup', '');
    else if (!here || progressOf(cup) > progressOf(here)) queries.cup.set(cup);
  });
  const [settings] = queries.settings.isSet('app') ? [] : archive.settings;
  if (settings) queries.settings.set('app', settings);
  return {
    players: queries.players.all().length - playersBefore,
    runs,
    maps,
    refused,
    firstCause,
    kept: [...kept].map(([code, names]) => ({ code, values: { names: listNames(names) } })),
    settings,
  };
}
