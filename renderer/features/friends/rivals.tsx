import { type ReactNode, useState } from 'react';
import type { Rivalry } from '../../../electron/contract/replies';
import { t } from '../../../games/text/translate';
import { Pager } from '../../ui/controls/pager';
import { useData } from '../../platform/data/use-data';
import { DataStatus } from '../../play/saving/notices';
import './friends.css';
import { GuestsButton } from './guests-dialog';

const PAGE_SIZE = 4;

function Rival({ rival, won, lost, drawn }: Rivalry): ReactNode {
  return (
    <li>
      <bdi>{rival}</bdi>
      <strong aria-hidden>
        {won} : {lost}
      </strong>
      <span className="muted">{t('friends.record', { won, lost, drawn })}</span>
      <span className="rival-shares">
        <i style={{ flexGrow: won }} />
        <i style={{ flexGrow: drawn }} />
        <i style={{ flexGrow: lost }} />
      </span>
    </li>
  );
}

export function Rivals(): ReactNode {
  const query = useData('friends.rivals');
  const [page, setPage] = useState(0);
  const rivals = query.data ?? [];
  return (
    <section className="panel stack rivals" aria-label={t('friends.rivals')}>
      <div className="row">
        <h2 className="grow">{t('friends.rivals')}</h2>
        <GuestsButton />
        <Pager
          page={page}
          pages={Math.ceil(rivals.length / PAGE_SIZE)}
          previous={t('friends.previousRivals')}
          next={t('friends.nextRivals')}
          onTurn={setPage}
        />
      </div>
      <DataStatus of={[query]} />
      {query.data?.length === 0 && <p className="muted">{t('friends.noRivals')}</p>}
      <ul>
        {rivals.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map((record) => (
          <Rival key={record.rival} {...record} />
        ))}
      </ul>
    </section>
  );
}
