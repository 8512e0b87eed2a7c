import { Lock, Mountain } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import {
  HARDSHIPS,
  highestOpenRank,
  isPaddleOpen,
  PADDLE_KINDS,
  type PaddleKind,
  PADDLES,
} from '../../../../games/blockout/expedition/rules/ranks';
import { NEWEST } from '../../../../games/blockout/expedition/rules/revisions';
import { expeditionSetup, loadoutOf } from '../../../../games/blockout/expedition/rules/setup';
import { generateKey } from '../../../../games/core/key';
import { t } from '../../../../games/text/translate';
import { changePreferences } from '../../../platform/data/arcade';
import { useData } from '../../../platform/data/use-data';
import { DataStatus } from '../../../play/saving/notices';
import { Button } from '../../../ui/controls/button';
import { Dialog } from '../../../ui/controls/dialog';
import type { ExpeditionRun } from './controller';
import './loadout.css';

export function paddleName(kind: PaddleKind): string {
  return t(`blockout.expedition.paddles.${kind}.name`);
}

export function hardshipOf(rank: number): string {
  return t(`blockout.expedition.hardships.${HARDSHIPS[rank - 1]!}`);
}

interface OptionProps {
  readonly isChosen: boolean;
  /** The rank that must be won first, if it is locked. */
  readonly needs: number | false;
  readonly onChoose: () => void;
  readonly children: ReactNode;
}

function Option({ isChosen, needs, onChoose, children }: OptionProps): ReactNode {
  const locked = needs === false ? undefined : t('blockout.expedition.loadout.locked', { rank: needs });
  return (
    <button
      type="button"
      aria-pressed={isChosen}
      autoFocus={isChosen}
      disabled={needs !== false}
      title={locked}
      onClick={onChoose}
    >
      {children}
      {locked && <Lock aria-label={locked} />}
    </button>
  );
}

function LoadoutDialog({ run, onClose }: { readonly run: ExpeditionRun; readonly onClose: () => void }): ReactNode {
  const { setup } = run.launch;
  const query = useData('scores.bestWin', { game: setup.game, rulesVersion: NEWEST.rulesVersion });
  const bestWin = query.data ?? 0;
  const [{ rank, paddleKind }, choose] = useState(() => loadoutOf(setup.settings));
  const setOut = (): void => {
    // A friend's challenge may be above what the player has unlocked, and is not to be kept as a choice.
    if (rank <= highestOpenRank(bestWin) && isPaddleOpen(paddleKind, bestWin))
      changePreferences({ expeditionRank: rank, expeditionPaddle: paddleKind });
    const key = setup.keyChosen ? setup.key : generateKey(Math.random);
    onClose();
    run.controls.relaunch({ setup: expeditionSetup(key, setup.keyChosen, { rank, paddleKind }) });
  };
  return (
    <Dialog wide game="blockout" title={t('blockout.expedition.loadout.title')} onClose={onClose}>
      <DataStatus of={[query]} />
      {query.data !== undefined && (
        <div className="loadout">
          <section aria-label={t('blockout.expedition.loadout.rank')}>
            {HARDSHIPS.map((name, below) => (
              <Option
                key={name}
                isChosen={rank === below + 1}
                needs={below > bestWin && rank !== below + 1 && below}
                onChoose={() => choose({ rank: below + 1, paddleKind })}
              >
                <b data-applies={below < rank}>{below + 1}</b> <span>{hardshipOf(below + 1)}</span>
              </Option>
            ))}
          </section>
          <section aria-label={t('blockout.expedition.loadout.paddle')}>
            {PADDLE_KINDS.map((kind) => (
              <Option
                key={kind}
                isChosen={paddleKind === kind}
                needs={!isPaddleOpen(kind, bestWin) && paddleKind !== kind && PADDLES[kind].unlockedBy}
                onChoose={() => choose({ rank, paddleKind: kind })}
              >
                <i data-paddle={kind} />
                <span>
                  <strong>{paddleName(kind)}</strong>{' '}
                  {isPaddleOpen(kind, bestWin)
                    ? t(`blockout.expedition.paddles.${kind}.effect`)
                    : t('blockout.expedition.loadout.locked', { rank: PADDLES[kind].unlockedBy })}
                </span>
              </Option>
            ))}
          </section>
        </div>
      )}
      <div className="dialog-actions">
        <p className="muted loadout-note">{t('blockout.expedition.loadout.adds')}</p>
        <Button onClick={onClose}>{t('common.close')}</Button>
        <Button tone="primary" onClick={setOut}>
          {t('blockout.expedition.loadout.use')}
        </Button>
      </div>
    </Dialog>
  );
}

/** Names the run's rank and paddle, and opens the choice of others. */
export function LoadoutButton({ run }: { readonly run: ExpeditionRun }): ReactNode {
  const [open, setOpen] = useState(false);
  const { rank, paddleKind } = loadoutOf(run.launch.setup.settings);
  return (
    <>
      <Button icon={Mountain} onClick={() => setOpen(true)}>
        {t('blockout.expedition.loadout.rankNumber', { rank })} · {paddleName(paddleKind)}
      </Button>
      {open && <LoadoutDialog run={run} onClose={() => setOpen(false)} />}
    </>
  );
}
