import { ListChecks } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import type { LibraryFolder, VerdictPage } from '../../../../electron/games/so_long/shared/channels';
import { t } from '../../../../games/text/translate';
import { EmptyState } from '../../../ui/controls/empty-state';
import { Pager } from '../../../ui/controls/pager';
import { Screen } from '../../../ui/screen/screen';
import { useData } from '../../../platform/data/use-data';
import { DataStatus } from '../../../play/saving/notices';
import { Filters } from './filters';
import { VerdictRow } from './row';
import { useVerdictView } from './view';
import '../shared/so-long.css';
import './verdicts.css';

function Table({
  table,
  folders,
}: {
  readonly table: VerdictPage;
  readonly folders: readonly LibraryFolder[];
}): ReactNode {
  const scope = useVerdictView((view) => view.scope);
  if (table.rows.length === 0) {
    const emptiness = table.total === 0 ? 'noFiles' : 'noMatch';
    const texts = { title: t(`so_long.library.${emptiness}.title`), hint: t(`so_long.library.${emptiness}.hint`) };
    return <EmptyState icon={ListChecks} {...texts} />;
  }
  return (
    <div className="panel verdict-sheet">
      <table className="table verdict-table">
        <thead>
          <tr>
            <th scope="col">{t('so_long.import.file')}</th>
            <th scope="col">{t('so_long.library.here')}</th>
            <th scope="col">{t('so_long.library.at42')}</th>
          </tr>
        </thead>
        <tbody>
          {table.rows.map((verdict) => (
            <VerdictRow
              key={verdict.id}
              verdict={verdict}
              folder={folders.find(({ id }) => id === verdict.folderId && id !== scope)?.name}
            />
          ))}
        </tbody>
      </table>
    </div>
  );
}

export default function Verdicts(): ReactNode {
  const view = useVerdictView();
  const verdicts = useData('maps.verdicts', view, { paged: true });
  const folders = useData('maps.folders');
  const [table, known] = [verdicts.data, folders.data];
  const top = useRef<HTMLDivElement>(null);
  const isScopeGone = known && !['all', 'latest', ...known.map(({ id }) => id)].includes(view.scope);
  useEffect(() => {
    if (isScopeGone) useVerdictView.setState({ scope: 'all' });
  }, [isScopeGone]);
  const turnTo = (page: number): void => {
    useVerdictView.setState({ page });
    top.current?.scrollIntoView();
  };
  const pager = table && (
    <Pager
      page={table.page}
      pages={table.pages}
      previous={t('so_long.library.previousPage')}
      next={t('so_long.library.nextPage')}
      onTurn={turnTo}
    />
  );
  return (
    <Screen title={t('so_long.library.verdicts')} game="so_long" actions={pager}>
      <DataStatus of={[verdicts, folders]} />
      {table && known && (
        <>
          <div ref={top}>
            <Filters table={table} folders={known} />
          </div>
          <Table table={table} folders={known} />
        </>
      )}
    </Screen>
  );
}
