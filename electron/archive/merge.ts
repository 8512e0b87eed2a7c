import { setImmediate } from 'node:timers/promises';
import type { Recording } from '../../games/core/run';
import type { Merged } from '../ipc/replies';
import { shelve } from '../maps/importer';
import { sha256 } from '../sha256';
import type { Storage } from '../storage/storage';
import { hasOwnPreferences } from '../store/players';
import type { CheckedArchive } from './check';

/** The main thread also routes the window's input, so it is never held for longer than this. */
const SLICE_MS = 30;

/** Returns for how many items `add` said yes. */
async function inSlices<Item>(storage: Storage, items: readonly Item[], add: (item: Item) => unknown): Promise<number> {
  let done = { next: 0, added: 0 };
  while (done.next < items.length) {
    done = storage.durably(() => {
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
export async function merge(storage: Storage, archive: CheckedArchive): Promise<Merged> {
  const { store } = storage;
  const textAt = (place: number): string => archive.levels[place]!.text;
  const withLevel = <Item extends Recording>(item: Item, place: number | null): Item => ({
    ...item,
    setup: { ...item.setup, level: place === null ? null : textAt(place) },
  });
  const playersBefore = store.players.all().length;

  await inSlices(storage, archive.players, ({ name, preferences }) => {
    const player = store.players.ensure(name);
    if (preferences && !hasOwnPreferences(player)) store.players.setPreferences(preferences, player);
  });
  await inSlices(storage, archive.levels, ({ text, title, superseded }) => {
    if (store.levels.find(sha256(text))) return;
    const hash = store.levels.put(text, title);
    if (superseded) store.levels.markSuperseded(hash);
  });
  const maps = await inSlices(
    storage,
    archive.maps,
    ({ name, level, notes }) => shelve(store, name, { text: textAt(level), source: null, notes }).status === 'added',
  );
  const runs = await inSlices(
    storage,
    archive.runs,
    ({ item, level }) => store.runs.adopt(withLevel(item, level)).added,
  );
  await inSlices(storage, archive.suspended, ({ item: { player, recording, ...rest }, level }) =>
    store.suspended.adopt(store.players.ensure(player), { ...rest, recording: withLevel(recording, level) }),
  );
  await inSlices(storage, archive.pars, (par) => store.pars.improve(sha256(textAt(par.level)), par));
  if (archive.draft && !store.settings.get('editor').draft) {
    storage.durably(() => store.settings.set('editor', { draft: archive.draft }));
  }
  return { players: store.players.all().length - playersBefore, runs, maps };
}
