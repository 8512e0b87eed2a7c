import { BookOpen, Check } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import {
  BOSSES,
  type BossKind,
  UPGRADE_IDS,
  type UpgradeId,
  UPGRADES,
} from '../../../../games/blockout/expedition/rules/catalogue';
import type { Find } from '../../../../games/blockout/expedition/rules/finds';
import { bossPicture } from '../../../../games/blockout/expedition/view/pictures';
import { t } from '../../../../games/text/translate';
import { Button } from '../../../ui/controls/button';
import { Dialog } from '../../../ui/controls/dialog';
import { useData } from '../../../platform/data/use-data';
import { DataStatus } from '../../../play/saving/notices';
import { Painting } from './painting';
import { FAMILIES, upgradeEffect, UpgradeIcon, upgradeName } from './upgrades';

interface Exhibit {
  readonly id: string;
  readonly picture: ReactNode;
  readonly name: string;
  readonly effect: string;
  readonly status: 'unknown' | 'offered' | 'taken' | 'met' | 'beaten';
}

function upgradeExhibit(id: UpgradeId, finds: readonly Find[]): Exhibit {
  const status = (['taken', 'offered'] as const).find((step) => finds.includes(`${step} ${id}`)) ?? 'unknown';
  return { id, status, picture: <UpgradeIcon id={id} />, name: upgradeName(id), effect: upgradeEffect(id) };
}

function bossExhibit(id: BossKind, finds: readonly Find[]): Exhibit {
  return {
    id,
    status: (['beaten', 'met'] as const).find((step) => finds.includes(`${step} ${id}`)) ?? 'unknown',
    picture: <Painting kind={id} paint={bossPicture} />,
    name: t(`blockout.expedition.bosses.${id}.name`),
    effect: t(`blockout.expedition.bosses.${id}.effect`),
  };
}

function isKnown({ status }: Exhibit): boolean {
  return status !== 'unknown';
}

function statusOf({ status }: Exhibit): string {
  return t(`blockout.expedition.collection.${status}`);
}

function Shelves({ finds }: { readonly finds: readonly Find[] }): ReactNode {
  const upgrades = FAMILIES.map((family) => ({
    title: t(`blockout.expedition.families.${family}`),
    exhibits: UPGRADE_IDS.filter((id) => UPGRADES[id].family === family).map((id) => upgradeExhibit(id, finds)),
  }));
  const bosses = {
    title: t('blockout.expedition.help.bosses'),
    exhibits: BOSSES.map((kind) => bossExhibit(kind, finds)),
  };
  const shelves = [...upgrades, bosses];
  const all = shelves.flatMap(({ exhibits }) => exhibits);
  const [shownId, show] = useState((all.find(isKnown) ?? all[0]!).id);
  const shown = all.find(({ id }) => id === shownId)!;
  return (
    <div className="collection">
      <div className="shelves">
        {shelves.map(({ title, exhibits }) => (
          <section key={title}>
            <h3 className="label">{title}</h3>
            {exhibits.map((exhibit) => (
              <button
                key={exhibit.id}
                type="button"
                autoFocus={exhibit === shown}
                data-status={exhibit.status}
                aria-current={exhibit === shown}
                aria-label={isKnown(exhibit) ? `${exhibit.name}: ${statusOf(exhibit)}` : statusOf(exhibit)}
                onFocus={() => show(exhibit.id)}
                onPointerMove={(event) => event.currentTarget.focus()}
              >
                {exhibit.picture}
                {['taken', 'beaten'].includes(exhibit.status) && <Check aria-hidden className="tick" />}
              </button>
            ))}
          </section>
        ))}
      </div>
      <div className="exhibit" data-status={shown.status} aria-live="polite">
        {shown.picture}
        <h3>{isKnown(shown) ? shown.name : '???'}</h3>
        <span className="badge">{statusOf(shown)}</span>
        {isKnown(shown) && <p>{shown.effect}</p>}
      </div>
      <p className="muted">
        {t('blockout.expedition.collection.progress', { found: all.filter(isKnown).length, total: all.length })}
      </p>
    </div>
  );
}

function CollectionDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const query = useData('blockout.collection');
  return (
    <Dialog wide game="blockout" title={t('blockout.expedition.collection.title')} onClose={onClose}>
      <DataStatus of={[query]} />
      {query.data && <Shelves finds={query.data} />}
      <div className="dialog-actions">
        <Button onClick={onClose}>{t('common.close')}</Button>
      </div>
    </Dialog>
  );
}

export function CollectionButton(): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={BookOpen} onClick={() => setOpen(true)}>
        {t('blockout.expedition.collection.title')}
      </Button>
      {open && <CollectionDialog onClose={() => setOpen(false)} />}
    </>
  );
}
