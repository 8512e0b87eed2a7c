import { soLongSetup } from '../../games/so_long/rules/rules';
import type { LibraryMap } from '../ipc/replies';
import type { StoredMap } from '../store/maps';
import type { Store } from '../store/store';
import { BUNDLED_MAPS } from './bundled';

export function describeMap(store: Store, map: StoredMap): LibraryMap {
  const { id, name, source, notes } = map;
  const rows = map.text.split('\n');
  const boardId = store.boards.idOf(soLongSetup(rows));
  return {
    id,
    name,
    source,
    notes,
    rows,
    origin: BUNDLED_MAPS.includes(map) ? 'bundled' : 'imported',
    best: store.boards.bestOn(boardId, store.players.current())?.outcome ?? null,
    runCount: store.runs.countOn(boardId),
  };
}

export function listLibrary(store: Store): LibraryMap[] {
  return [...BUNDLED_MAPS, ...store.maps.all()].map((map) => describeMap(store, map));
}
