import { CAMPAIGN, campaignMapOf } from '../../../games/so_long/campaign';
import { mapSetup } from '../../../games/so_long/definition';
import { medalFor, MEDALS } from '../../../games/so_long/tools/medal';
import { sha256 } from '../../sha256';
import type { LibraryMap } from './channels';
import type { StoredMap } from './queries/maps';
import type { SoLongQueries } from './queries/queries';

const FILES = import.meta.glob<string>('../../../maps/**/*.ber', { query: '?raw', import: 'default', eager: true });
const NAMES = [...CAMPAIGN.map(({ id }) => `campaign/${id}.ber`), 'map.ber'];

export const BUNDLED_MAPS: readonly StoredMap[] = NAMES.map((name) => {
  const text = FILES[`../../../maps/${name}`]!.trimEnd();
  return { id: name, name, text, hash: sha256(text), source: null, notes: [] };
});

function parOf({ pars }: SoLongQueries, map: StoredMap, rulesVersion: number): LibraryMap['par'] {
  const isToday = rulesVersion === mapSetup(map.text).rulesVersion;
  const proven = isToday && BUNDLED_MAPS.includes(map) ? campaignMapOf(map.name)?.par : undefined;
  if (proven !== undefined) return { moves: proven, lowerBound: proven };
  const found = pars.get({ hash: map.hash, rulesVersion });
  return found ? { moves: found.moves, lowerBound: found.lowerBound } : null;
}

/** The player's best medal on a map, under whichever version of the rules they earned it. */
function bestResult(queries: SoLongQueries, map: StoredMap): Pick<LibraryMap, 'best' | 'medal'> {
  const player = queries.players.current();
  const results = queries.boards.onLevel(map.hash).flatMap(({ id, rulesVersion }) => {
    const best = queries.boards.bestOn(id, player)?.outcome;
    const par = parOf(queries, map, rulesVersion);
    return best ? [{ best, medal: par ? medalFor(best.score, par.moves) : ('bronze' as const) }] : [];
  });
  results.sort((one, other) => MEDALS.indexOf(one.medal) - MEDALS.indexOf(other.medal));
  return results[0] ?? { best: null, medal: null };
}

export function describeMap(queries: SoLongQueries, map: StoredMap): LibraryMap {
  const { id, name, source, notes, text, hash } = map;
  return {
    id,
    name,
    source,
    notes,
    rows: text.split('\n'),
    origin: BUNDLED_MAPS.includes(map) ? 'bundled' : 'imported',
    par: parOf(queries, map, mapSetup(text).rulesVersion),
    ...bestResult(queries, map),
    runCount: queries.boards.onLevel(hash).reduce((count, board) => count + queries.runs.countOn(board.id), 0),
  };
}

export function listLibrary(queries: SoLongQueries): LibraryMap[] {
  return [...BUNDLED_MAPS, ...queries.maps.all()].map((map) => describeMap(queries, map));
}
