import { randomUUID } from 'node:crypto';
import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { mapSetup } from '../../../../games/so_long/puzzle/rules/revisions';
import type { Legend } from '../../../../games/so_long/ber/legend';
import { type MapReport, passesStrict } from '../../../../games/so_long/ber/report';
import type { MapError, Verdict } from '../shared/channels';
import type { StoredFolder } from '../queries/folders';
import type { StoredMap } from '../queries/maps';
import { parKeyOf } from '../queries/pars';
import type { SoLongQueries } from '../queries/queries';
import { nameWithin } from '../reading/folder-scan';
import type { FileReading } from '../reading/reading-jobs';

/** In code points, so that a name of emoji still fits a board's title. */
const LONGEST_PATH = 120;

export interface Target {
  readonly path: string;
  readonly folder: StoredFolder | undefined;
  readonly entry: StoredMap | undefined;
}

export function nameOf({ path, folder }: Pick<Target, 'path' | 'folder'>): string {
  const within = folder?.path ? nameWithin(folder.path, path) : null;
  // A file that has gone may be left where its folder was before a move.
  if (within === null || within.startsWith('../')) return basename(path);
  const name = [...within];
  return name.length > LONGEST_PATH ? `…${name.slice(1 - LONGEST_PATH).join('')}` : name.join('');
}

function mapErrorOf(entry: StoredMap, { report, letters }: FileReading): MapError {
  const [first] = report.errors;
  if (first?.values.cause === 'missing') return 'gone';
  return letters && first?.code !== 'bad-legend' && isDeepStrictEqual(letters, entry.letters) ? 'legend' : 'bad';
}

export function noteUnwinnable({ pars }: SoLongQueries, { rows }: MapReport): void {
  pars.improve(parKeyOf(mapSetup(rows.join('\n'))), { route: null, lowerBound: null });
}

/** A file has one entry, whatever it holds. Another file with the same tiles has its own, and shares the board. */
function keepMap(queries: SoLongQueries, target: Target, reading: FileReading, legend: Legend): Verdict['status'] {
  const { maps } = queries;
  const { path, folder, entry } = target;
  const { report, letters, unwinnable } = reading;
  const folderId = folder?.id ?? null;
  // A name that the player gave stays when the file moves.
  const followsFile = entry?.source && entry.source !== path && entry.name.endsWith(basename(entry.source));
  if (entry && (entry.folderId !== folderId || followsFile)) maps.moveTo(folderId, entry.id, nameOf(target));
  if (!report.valid) {
    if (entry) maps.setError(entry.id, mapErrorOf(entry, reading));
    return 'refused';
  }
  const content = { text: report.rows.join('\n'), source: path, notes: report.notes, letters };
  const { id } = entry ? maps.update(entry.id, content) : maps.add(nameOf(target), { ...content, folderId });
  if (!folder) maps.setLegend(id, legend);
  if (unwinnable) noteUnwinnable(queries, report);
  return !entry ? 'added' : entry.text === content.text ? 'known' : 'replaced';
}

/**
 * Stores what a file was read as, and the verdict on it. A file that has gone, or gone bad, leaves its entry's map as it
 * was. `batch` is left out for an automatic reload.
 */
export function judge(
  queries: SoLongQueries,
  target: Target,
  reading: FileReading,
  legend: Legend,
  batch?: number,
): void {
  const { report, plain, stamp } = reading;
  const earlier = queries.verdicts.on(target.path);
  const status = keepMap(queries, target, reading, legend);
  const isNoNews = batch === undefined && status === 'known' && earlier !== undefined && earlier.status !== 'refused';
  queries.verdicts.put(
    {
      id: earlier?.id ?? randomUUID(),
      path: target.path,
      folderId: target.folder?.id ?? null,
      name: nameOf(target),
      stamp,
      batch: batch ?? earlier?.batch ?? 0,
      status: isNoNews ? earlier.status : status,
      grade: !report.valid ? 'unplayable' : passesStrict(plain) ? 'passes' : 'fails',
      faults: [...new Set([...report.errors, ...plain.errors, ...plain.notes].map(({ code }) => code))],
    },
    { report, strict: { errors: plain.errors, notes: plain.notes } },
  );
}
