import { campaignMapOf } from '../../../../games/so_long/shared/campaign';
import { BUNDLED_MAPS, type BundledMap } from '../shared/bundled-maps';
import type { MapEntry, Shelf, ShelfQuery } from '../shared/channels';
import { listFolders } from './library';
import type { SoLongQueries } from '../queries/queries';

const BY_NAME = new Intl.Collator('en', { numeric: true });

/** The bundled maps that are not in the campaign. They are listed after the loose maps. */
function samples(search: string): BundledMap[] {
  return BUNDLED_MAPS.filter(({ name }) => !campaignMapOf(name) && name.includes(search.trim().toLowerCase()));
}

function winsByFolder({ maps, boards, runs, players }: SoLongQueries): Map<string | null, number> {
  const player = players.current();
  const wins = new Map<string | null, number>();
  for (const { hash, folderId } of [...maps.played(), ...samples('').map((map) => ({ ...map, folderId: null }))]) {
    if (boards.onLevel(hash).some(({ id }) => runs.hasFinishedOn(id, player)))
      wins.set(folderId, (wins.get(folderId) ?? 0) + 1);
  }
  return wins;
}

/** The folders, newest first, and then the loose maps. It reads no level. */
export function listShelves(queries: SoLongQueries, search: string): Shelf[] {
  const totals = queries.maps.counts('');
  const matches = search === '' ? totals : queries.maps.counts(search);
  const wins = winsByFolder(queries);
  const shelves = [...listFolders(queries), null].map((folder): Shelf => {
    const id = folder?.id ?? null;
    return {
      folder,
      found: (matches.get(id) ?? 0) + (folder ? 0 : samples(search).length),
      total: (totals.get(id) ?? 0) + (folder ? 0 : samples('').length),
      won: wins.get(id) ?? 0,
    };
  });
  return shelves.filter(({ found }) => found > 0 || search === '');
}

/** A folder's maps go by name, with numbers in order, and loose ones newest first. */
export function shelfPage({ maps }: SoLongQueries, { folderId, search, start, count }: ShelfQuery): MapEntry[] {
  if (folderId !== null) {
    const sorted = maps.entries(folderId, search).sort((one, other) => BY_NAME.compare(one.name, other.name));
    return sorted.slice(start, start + count);
  }
  const stored = maps.entries(null, search, start, count);
  if (stored.length === count) return stored;
  const passed = Math.max(0, start - (maps.counts(search).get(null) ?? 0));
  const last = samples(search).map(({ name }) => ({ id: name, name }));
  return [...stored, ...last.slice(passed)].slice(0, count);
}
