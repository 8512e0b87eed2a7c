import { setImmediate } from 'node:timers/promises';
import { GAMES } from '../../games/core/game';
import type { Archive } from '../formats/archive';
import { packRun } from '../formats/replay';
import { BUNDLED_MAPS } from '../maps/bundled';
import { sha256 } from '../sha256';
import { hasOwnPreferences, preferencesOf } from '../store/players';
import type { Store } from '../store/store';

/** Numbers the levels as they come up, so that each is stored once. */
class LevelList {
  readonly levels: Archive['levels'] = [];
  private readonly places = new Map<string, number>();

  constructor(private readonly store: Store) {}

  /** Null for a level whose text is neither stored nor given. */
  placeOf(hash: string, unstored?: { text: string; title: string }): number | null {
    if (!this.places.has(hash)) {
      const level = this.store.levels.find(hash) ?? (unstored && { ...unstored, superseded: false });
      if (level) this.places.set(hash, this.levels.push(level) - 1);
    }
    return this.places.get(hash) ?? null;
  }
}

function gatherSuspended(store: Store, list: LevelList): Archive['suspended'] {
  return store.players.all().flatMap((player) =>
    GAMES.flatMap((game) => store.suspended.of(player, game)).map(({ recording, title, opponent }) => {
      const { id, setup, inputs } = recording;
      const level = setup.level === null ? null : list.placeOf(sha256(setup.level), { text: setup.level, title });
      const base64 = Buffer.from(inputs).toString('base64');
      return { id, player: player.name, title, opponent, setup: { ...setup, level }, inputs: base64 };
    }),
  );
}

function gatherPars(store: Store, list: LevelList): Archive['pars'] {
  return store.pars.hashes().flatMap((hash) => {
    const bundled = BUNDLED_MAPS.find((map) => map.hash === hash);
    const level = list.placeOf(hash, bundled && { text: bundled.text, title: bundled.name });
    return level === null ? [] : [{ level, route: store.pars.get(hash)!.route }];
  });
}

/** Everything that belongs to the players. The paths of their files stay on this computer. */
export async function gather(store: Store): Promise<Archive> {
  const list = new LevelList(store);
  const runs: Archive['runs'] = [];
  for (const batch of store.runs.batches()) {
    for (const { run, levelHash } of batch) {
      const level = levelHash === null ? null : list.placeOf(levelHash);
      runs.push({ ...packRun(run), origin: run.origin, setup: { ...run.setup, level } });
    }
    await setImmediate();
  }
  return {
    levels: list.levels,
    players: store.players.all().map((player) => ({
      name: player.name,
      preferences: hasOwnPreferences(player) ? preferencesOf(player) : null,
    })),
    runs,
    suspended: gatherSuspended(store, list),
    maps: store.maps
      .all()
      .toReversed()
      .map(({ name, hash }) => ({ name, level: list.placeOf(hash)! })),
    pars: gatherPars(store, list),
    draft: store.settings.get('editor').draft,
  };
}
