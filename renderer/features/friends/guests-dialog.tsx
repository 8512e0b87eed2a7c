import { Trash2, UsersRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { GuestBook } from '../../../electron/contract/replies';
import { formatNumber } from '../../../games/text/format';
import { formatScore } from '../../../games/core/formatting/score-text';
import { gameText, t } from '../../../games/text/translate';
import { Button, IconButton } from '../../ui/controls/button';
import { ConfirmDialog, Dialog } from '../../ui/controls/dialog';
import { Emblem } from '../../ui/players/emblem';
import { Pager } from '../../ui/controls/pager';
import { ask } from '../../platform/ipc';
import { useData } from '../../platform/data/use-data';
import { boardName } from '../../play/mode/frontend';
import { DataStatus } from '../../play/saving/notices';
import './friends.css';

const PAGE_SIZE = 4;

interface Entry {
  readonly id: string;
  readonly kind: 'guest' | 'claim';
  readonly name: string;
  readonly details: string;
  readonly remove: () => Promise<void>;
}

function entriesOf({ guests, claims }: GuestBook): Entry[] {
  return [
    ...guests.map(({ name, runs }): Entry => ({
      id: name,
      kind: 'guest',
      name,
      details: t('friends.guests.runs', { number: formatNumber(runs) }),
      remove: () => ask('friends.removeGuest', { name }),
    })),
    ...claims.map(({ id, player, score, board }): Entry => ({
      id,
      kind: 'claim',
      name: player,
      details: [
        formatScore(board, score),
        gameText(board.game, 'name'),
        boardName({ ...board, superseded: false }),
      ].join(' · '),
      remove: () => ask('friends.removeClaim', { id }),
    })),
  ];
}

function GuestsDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const query = useData('friends.guests');
  const [wanted, setPage] = useState(0);
  const [removing, setRemoving] = useState<Entry>();
  const entries = query.data ? entriesOf(query.data) : [];
  const pages = Math.ceil(entries.length / PAGE_SIZE);
  const page = Math.max(0, Math.min(wanted, pages - 1));
  return (
    <Dialog wide title={t('friends.guests.title')} onClose={onClose}>
      <ul className="guest-list">
        {entries.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map((entry) => (
          <li key={`${entry.kind} ${entry.id}`}>
            <Emblem name={entry.name} guest />
            <p>
              <strong>
                <bdi>{entry.name}</bdi> <span className="badge">{t(`friends.${entry.kind}`)}</span>
              </strong>
              <span className="muted">{entry.details}</span>
            </p>
            <IconButton
              icon={Trash2}
              label={t(`friends.guests.remove.${entry.kind}`, { name: entry.name })}
              onClick={() => setRemoving(entry)}
            />
          </li>
        ))}
      </ul>
      {query.data && entries.length === 0 && <p className="muted">{t('friends.guests.none')}</p>}
      <DataStatus of={[query]} />
      <div className="dialog-actions">
        <Pager
          page={page}
          pages={pages}
          previous={t('friends.guests.previous')}
          next={t('friends.guests.next')}
          onTurn={setPage}
        />
        <Button autoFocus onClick={onClose}>
          {t('common.close')}
        </Button>
      </div>
      {removing && (
        <ConfirmDialog
          title={t(`friends.guests.remove.${removing.kind}`, { name: removing.name })}
          confirmLabel={t('common.delete')}
          onConfirm={() => void removing.remove()}
          onClose={() => setRemoving(undefined)}
        >
          {t(`friends.guests.warning.${removing.kind}`)}
        </ConfirmDialog>
      )}
    </Dialog>
  );
}

/** Opens the list in which guests and claims are removed. */
export function GuestsButton(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={UsersRound} label={t('friends.guests.title')} onClick={() => setOpen(true)} />
      {isOpen && <GuestsDialog onClose={() => setOpen(false)} />}
    </>
  );
}
