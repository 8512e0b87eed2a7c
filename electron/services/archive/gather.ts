import type { GameId } from '../../../games/core/game';
import { gameIds } from '../../../games/core/registry';
import type { Archived, ArchiveEntry } from '../../formats/archive';
import { packRun } from '../../formats/replay';
import { hasOwnPreferences, preferencesOf } from '../../storage/queries/players';
import type { Queries } from '../../storage/queries/queries';
import { sha256 } from '../../system/sha256';
import type { GameRecords, LevelList } from './game-records';
import { packMatch, packRound } from './matches';

function* gatherRuns(queries: Queries, levels: LevelList): Generator<Archived<'runs'>> {
  for (const { run, levelHash } of queries.runs.each()) {
    const onLevel = (level: number | null): Archived<'runs'> => ({
      ...packRun(run),
      beganAt: run.beganAt,
      origin: run.origin,
      setup: { ...run.setup, level },
    });
    yield* levelHash === null ? [onLevel(null)] : levels.place(levelHash, onLevel);
  }
}

function* gatherSuspended(queries: Queries, levels: LevelList): Generator<Archived<'suspended'>> {
  for (const player of queries.players.all()) {
    for (const game of gameIds()) {
      for (const { recording, title, opponent, beganAt } of queries.suspended.each(player, game)) {
        const { id, setup, inputs } = recording;
        const level = setup.level === null ? null : levels.placeOf(sha256(setup.level), { text: setup.level, title });
        const base64 = Buffer.from(inputs).toString('base64');
        yield { id, player: player.name, title, opponent, beganAt, setup: { ...setup, level }, inputs: base64 };
      }
    }
  }
}

function* gatherRounds(queries: Queries): Generator<Archived<'rounds'>> {
  for (const round of queries.rounds.each()) yield packRound(round);
}

/** Everything that belongs to the players, one item at a time. A level comes before the first item that uses it. */
export function* gather(
  queries: Queries,
  records: ReadonlyMap<GameId, GameRecords>,
  levels: LevelList,
): Generator<ArchiveEntry> {
  const cup = queries.cup.get();
  const lists: Record<string, Iterable<unknown>> = {
    players: queries.players.all().map((player) => ({
      name: player.name,
      preferences: hasOwnPreferences(player) ? preferencesOf(player) : null,
      formerNames: queries.players.formerNamesOf(player),
    })),
    settings: queries.settings.isSet('app') ? [queries.settings.get('app')] : [],
    claims: queries.claims.each(),
    runs: gatherRuns(queries, levels),
    suspended: gatherSuspended(queries, levels),
    matches: queries.matches.entries().map((match) => packMatch(match, (id) => queries.runs.ownerOf(id) !== undefined)),
    rounds: gatherRounds(queries),
    cups: cup ? [cup] : [],
  };
  for (const [game, own] of records) {
    for (const [list, items] of Object.entries(own.gather(queries, levels))) lists[`${game}.${list}`] = items;
  }
  for (const [list, items] of Object.entries(lists)) {
    for (const item of items) {
      for (const level of levels.unwritten.splice(0)) yield ['levels', level];
      yield [list, item];
    }
  }
}
