import { setImmediate } from 'node:timers/promises';
import { gameIds } from '../../games/core/registry';
import type { Archive } from '../formats/archive';
import { packRun } from '../formats/replay';
import { hasOwnPreferences, preferencesOf } from '../queries/players';
import type { Queries } from '../queries/queries';
import { sha256 } from '../sha256';
import { LevelList, loadGameRecords } from './game-records';
import { packMatch } from './matches';

function gatherSuspended(queries: Queries, list: LevelList): Archive['suspended'] {
  return queries.players.all().flatMap((player) =>
    gameIds()
      .flatMap((game) => queries.suspended.of(player, game))
      .map(({ recording, title, opponent, beganAt }) => {
        const { id, setup, inputs } = recording;
        const level = setup.level === null ? null : list.placeOf(sha256(setup.level), { text: setup.level, title });
        const base64 = Buffer.from(inputs).toString('base64');
        return { id, player: player.name, title, opponent, beganAt, setup: { ...setup, level }, inputs: base64 };
      }),
  );
}

/** Everything that belongs to the players. `lost` counts the items that were left out because their level is damaged. */
export async function gather(queries: Queries): Promise<{ archive: Archive; lost: number }> {
  const records = await loadGameRecords();
  const list = new LevelList(queries);
  const runs: Archive['runs'] = [];
  for (const batch of queries.runs.batches()) {
    for (const { run, levelHash } of batch) {
      const onLevel = (level: number | null): Archive['runs'][number] => ({
        ...packRun(run),
        beganAt: run.beganAt,
        origin: run.origin,
        setup: { ...run.setup, level },
      });
      runs.push(...(levelHash === null ? [onLevel(null)] : list.place(levelHash, onLevel)));
    }
    await setImmediate();
  }
  const archive = {
    levels: list.levels,
    claims: queries.claims.all(),
    players: queries.players.all().map((player) => ({
      name: player.name,
      preferences: hasOwnPreferences(player) ? preferencesOf(player) : null,
    })),
    runs,
    suspended: gatherSuspended(queries, list),
    matches: queries.matches.entries().map(packMatch),
    games: Object.fromEntries([...records].map(([game, own]) => [game, own.gather(queries, list)])),
  };
  return { archive, lost: list.lost };
}
