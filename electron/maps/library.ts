import { medalFor } from '../../games/so_long/rules/medal';
import { soLongSetup } from '../../games/so_long/rules/rules';
import { campaignMapOf } from '../../games/so_long/rules/titles';
import type { LibraryMap } from '../ipc/replies';
import type { StoredMap } from '../store/maps';
import type { Store } from '../store/store';
import { BUNDLED_MAPS } from './bundled';

function parOf(store: Store, map: StoredMap): LibraryMap['par'] {
  const proven = BUNDLED_MAPS.includes(map) ? campaignMapOf(map.name)?.par : undefined;
  if (proven !== undefined) return { moves: proven, lowerBound: proven };
  const found = store.pars.get(map.hash);
  return found ? { moves: found.moves, lowerBound: found.lowerBound } : null;
}

export function describeMap(store: Store, map: StoredMap): LibraryMap {
  const { id, name, source, notes } = map;
  const rows = map.text.split('\n');
  const boardId = store.boards.idOf(soLongSetup(rows));
  const best = store.boards.bestOn(boardId, store.players.current())?.outcome ?? null;
  const par = parOf(store, map);
  return {
    id,
    name,
    source,
    notes,
    rows,
    origin: BUNDLED_MAPS.includes(map) ? 'bundled' : 'imported',
    best,
    par,
    medal: best && (par ? medalFor(best.score, par.moves) : 'bronze'),
    runCount: store.runs.countOn(boardId),
  };
}

export function listLibrary(store: Store): LibraryMap[] {
  return [...BUNDLED_MAPS, ...store.maps.all()].map((map) => describeMap(store, map));
}
