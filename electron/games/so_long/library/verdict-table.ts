import type { VerdictPage, VerdictQuery } from '../shared/channels';
import { describeMap } from './library';
import type { SoLongQueries } from '../queries/queries';
import type { JudgedFile } from '../queries/verdicts';

const PAGE_SIZE = 20;

function inScope({ verdicts }: SoLongQueries, scope: string): JudgedFile[] {
  const files = verdicts.all();
  if (scope === 'all') return files;
  return files.filter((file) => (scope === 'latest' ? file.batch === files[0]!.batch : file.folderId === scope));
}

/** Only the page's own reports and levels are read, so that a table of thousands stays quick. */
export function verdictPage(queries: SoLongQueries, { scope, kind, fault, page: wanted }: VerdictQuery): VerdictPage {
  const hopeless = queries.pars.unwinnableFiles();
  const files = inScope(queries, scope).map((file) => {
    const unwinnable = file.grade === 'fails' && hopeless.has(file.path);
    return { ...file, kinds: ['all', file.grade, ...(unwinnable ? ['unwinnable'] : [])] };
  });
  const withFault = files.filter(({ faults }) => fault === '' || faults.some((code) => code === fault));
  const withKind = (name: VerdictQuery['kind'], among = withFault): typeof files =>
    among.filter(({ kinds }) => kinds.includes(name));
  const shown = withKind(kind);
  const codes = withKind(kind, files).flatMap(({ faults }) => faults);
  const pages = Math.max(1, Math.ceil(shown.length / PAGE_SIZE));
  const page = Math.min(wanted, pages - 1);
  return {
    rows: shown
      .slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE)
      .map((file) => ({ ...file, entry: queries.maps.fromFile(file.path) }))
      .map(({ id, name, folderId, grade, status, path, entry }) => ({
        id,
        name,
        folderId,
        grade,
        status,
        ...queries.verdicts.reportsOn(path),
        map: entry ? describeMap(queries, entry) : null,
      })),
    page,
    pages,
    total: files.length,
    kinds: {
      all: withFault.length,
      passes: withKind('passes').length,
      fails: withKind('fails').length,
      unwinnable: withKind('unwinnable').length,
      unplayable: withKind('unplayable').length,
    },
    faults: [...new Set(codes)]
      .map((code) => ({ code, count: codes.filter((other) => other === code).length }))
      .sort((one, other) => other.count - one.count),
  };
}
