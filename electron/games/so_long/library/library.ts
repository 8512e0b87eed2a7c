import { basename, dirname } from 'node:path';
import { campaignMapOf, titleOfOwnMap } from '../../../../games/so_long/shared/campaign';
import { mapSetup, REVISIONS } from '../../../../games/so_long/puzzle/rules/revisions';
import { openLetters } from '../../../../games/so_long/ber/letters';
import { type Medal, medalFor, MEDALS } from '../../../../games/so_long/shared/medal';
import { sha256 } from '../../../system/sha256';
import { BUNDLED_MAPS } from '../shared/bundled-maps';
import type { LibraryFolder, LibraryMap } from '../shared/channels';
import type { StoredFolder } from '../queries/folders';
import type { StoredMap } from '../queries/maps';
import type { ParKey } from '../queries/pars';
import type { SoLongQueries } from '../queries/queries';

const BUNDLED_ENTRIES: readonly StoredMap[] = BUNDLED_MAPS.map((map) => ({
  ...map,
  id: map.name,
  source: null,
  notes: [],
  folderId: null,
  letters: null,
  legend: {},
  error: null,
}));

/** A player's shorter route counts as soon as it is stored. */
function parOf({ pars, runs, boards }: SoLongQueries, map: StoredMap, rulesVersion: number): LibraryMap['par'] {
  const bundled = BUNDLED_MAPS.find(({ hash }) => hash === map.hash);
  const proven =
    bundled && rulesVersion === mapSetup(map.text).rulesVersion ? campaignMapOf(bundled.name)?.par : undefined;
  if (proven !== undefined) return { moves: proven, lowerBound: proven };
  const found = pars.get({ hash: map.hash, rulesVersion });
  if (!found?.winnable) return null;
  const played = found.optimal ? undefined : shortestRun({ runs, boards }, { hash: map.hash, rulesVersion });
  return { moves: Math.min(found.moves, played?.score ?? Infinity), lowerBound: found.lowerBound };
}

export function shortestRun(
  { runs, boards }: Pick<SoLongQueries, 'runs' | 'boards'>,
  { hash, rulesVersion }: ParKey,
): { id: string; score: number } | undefined {
  const board = boards.onLevel(hash).find((candidate) => candidate.rulesVersion === rulesVersion);
  return board && runs.lowestFinishedOn(board.id);
}

/** Until the default search has had its turn, only the lower bound is sure not to give too much. */
function medalOn(queries: SoLongQueries, map: StoredMap, rulesVersion: number, moves: number): Medal {
  const par = parOf(queries, map, rulesVersion);
  if (!par) return 'bronze';
  return medalFor(moves, queries.pars.isSettled({ hash: map.hash, rulesVersion }) ? par.moves : par.lowerBound);
}

/** The maps that have been won, and whose medals still wait for the default search. */
export function awaitingPar(queries: SoLongQueries): ParKey[] {
  const hashes = [...BUNDLED_MAPS.filter(({ name }) => !campaignMapOf(name)), ...queries.maps.played()];
  return hashes
    .flatMap(({ hash }) => REVISIONS.map(({ rulesVersion }) => ({ hash, rulesVersion })))
    .filter((key) => !queries.pars.isSettled(key) && shortestRun(queries, key));
}

/** The player's best medal on a map, under whichever version of the rules they earned it. */
function bestResult(queries: SoLongQueries, map: StoredMap): Pick<LibraryMap, 'best' | 'medal' | 'won'> {
  const player = queries.players.current();
  const boards = queries.boards.onLevel(map.hash);
  const results = boards.flatMap(({ id, rulesVersion }) => {
    const best = queries.boards.bestOn(id, player)?.outcome;
    return best ? [{ best, medal: medalOn(queries, map, rulesVersion, best.score), won: true }] : [];
  });
  results.sort((one, other) => MEDALS.indexOf(one.medal) - MEDALS.indexOf(other.medal));
  return (
    results[0] ?? { best: null, medal: null, won: boards.some(({ id }) => queries.runs.hasFinishedOn(id, player)) }
  );
}

function levelsWithWaitingRuns({ suspended, players }: SoLongQueries): ReadonlySet<string | null> {
  return new Set(suspended.of(players.current(), 'so_long').map(({ recording }) => recording.setup.level));
}

export function isUnwinnable({ pars }: SoLongQueries, { hash, text }: StoredMap): boolean {
  return pars.get({ hash, rulesVersion: mapSetup(text).rulesVersion })?.winnable === false;
}

export function describeMap(
  queries: SoLongQueries,
  map: StoredMap,
  waiting = levelsWithWaitingRuns(queries),
): LibraryMap {
  const { id, name, source, notes, text, hash, folderId, letters, error } = map;
  const isBundled = BUNDLED_ENTRIES.includes(map);
  return {
    id,
    name,
    title: isBundled ? name : titleOfOwnMap(name),
    source,
    folderId,
    hasLetters: letters !== null && openLetters(letters).length > 0,
    error,
    notes,
    rows: text.split('\n'),
    origin: isBundled ? 'bundled' : 'imported',
    par: parOf(queries, map, mapSetup(text).rulesVersion),
    unwinnable: isUnwinnable(queries, map),
    ...bestResult(queries, map),
    isWaiting: waiting.has(text),
    runCount: queries.boards.onLevel(hash).reduce((count, board) => count + queries.runs.countOn(board.id), 0),
  };
}

export function listCampaign(queries: SoLongQueries): LibraryMap[] {
  const waiting = levelsWithWaitingRuns(queries);
  return BUNDLED_ENTRIES.filter(({ name }) => campaignMapOf(name)).map((map) => describeMap(queries, map, waiting));
}

export function findMap(queries: SoLongQueries, id: string): LibraryMap | null {
  const map = BUNDLED_ENTRIES.find((entry) => entry.id === id) ?? queries.maps.find(id);
  // The entry of a damaged level stays, and comes back when its file is imported again.
  return map && sha256(map.text) === map.hash ? describeMap(queries, map) : null;
}

export function listMedals(queries: SoLongQueries): Medal[] {
  const bestMedal = (map: StoredMap): Medal | never[] => bestResult(queries, map).medal ?? [];
  const own = queries.maps.played().flatMap(({ id }) => bestMedal(queries.maps.require(id)));
  return [...BUNDLED_ENTRIES.flatMap(bestMedal), ...own];
}

/** Most projects are called `so_long`, so such a one is shown with the folder above it, or else with a number. */
function distinctNames(folders: readonly StoredFolder[]): string[] {
  const names = folders.map(({ name, path }) =>
    path !== null && folders.some((other) => other.name === name && other.path !== path)
      ? `${basename(dirname(path))}/${name}`
      : name,
  );
  return names.map((name, index) => {
    const older = names.slice(index + 1).filter((other) => other === name).length;
    return older > 0 ? `${name} (${older + 1})` : name;
  });
}

export function listFolders({ folders, verdicts }: SoLongQueries): LibraryFolder[] {
  const all = folders.all();
  const names = distinctNames(all);
  return all.map(({ id, path, scan }, index) => ({
    id,
    name: names[index]!,
    path,
    isMissing: scan?.isMissing ?? false,
    refused: verdicts.refusedIn(id),
  }));
}
