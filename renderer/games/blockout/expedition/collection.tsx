import { BookOpen, Check } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { BOSSES, type BossKind } from '../../../../games/blockout/expedition/rules/catalogue';
import { FAMILIES, UPGRADE_IDS, type UpgradeId, UPGRADES } from '../../../../games/blockout/expedition/rules/upgrades';
import type { Find } from '../../../../games/blockout/expedition/rules/finds';
import { bossPicture } from '../../../../games/blockout/expedition/view/pictures';
import { t } from '../../../../games/text/translate';
import { Button } from '../../../ui/controls/button';
import { Dialog } from '../../../ui/controls/dialog';
import { useData } from '../../../platform/data/use-data';
import { DataStatus } from '../../../play/saving/notices';
import { ViewPicture } from './view-picture';
import { upgradeEffect, UpgradeIcon, upgradeName } from './cards/upgrades';

interface CollectionItem {
  readonly id: string;
  readonly picture: ReactNode;
  readonly name: string;
  readonly effect: string;
  readonly status: 'unknown' | 'offered' | 'taken' | 'met' | 'beaten';
}

function originOf(id: UpgradeId): string {
  const { parts, shuts } = UPGRADES[id];
  if (parts) return `${t('blockout.expedition.fusion')}: ${parts.map(upgradeName).join(' + ')}.`;
  const family = shuts && t(`blockout.expedition.families.${shuts}`);
  return family ? `${t('blockout.expedition.keystone')}. ${t('blockout.expedition.choice.shuts', { family })}.` : '';
}

function upgradeItem(id: UpgradeId, finds: readonly Find[]): CollectionItem {
  const status = (['taken', 'offered'] as const).find((step) => finds.includes(`${step} ${id}`)) ?? 'unknown';
  return {
    id,
    status,
    picture: <UpgradeIcon id={id} />,
    name: upgradeName(id),
    effect: [upgradeEffect(id), originOf(id)].join(' '),
  };
}

function bossItem(id: BossKind, finds: readonly Find[]): CollectionItem {
  return {
    id,
    status: (['beaten', 'met'] as const).find((step) => finds.includes(`${step} ${id}`)) ?? 'unknown',
    picture: <ViewPicture kind={id} paint={bossPicture} />,
    name: t(`blockout.expedition.bosses.${id}.name`),
    effect: t(`blockout.expedition.bosses.${id}.effect`),
  };
}

function isKnown({ status }: CollectionItem): boolean {
  return status !== 'unknown';
}

function statusOf({ status }: CollectionItem): string {
  return t(`blockout.expedition.collection.${status}`);
}

function Shelves({ finds }: { readonly finds: readonly Find[] }): ReactNode {
  const upgrades = FAMILIES.map((family) => ({
    title: t(`blockout.expedition.families.${family}`),
    items: UPGRADE_IDS.filter((id) => UPGRADES[id].family === family).map((id) => upgradeItem(id, finds)),
  }));
  const bosses = {
    title: t('blockout.expedition.help.bosses'),
    items: BOSSES.map((kind) => bossItem(kind, finds)),
  };
  const groups = [...upgrades, bosses];
  const all = groups.flatMap(({ items }) => items);
  const [shownId, show] = useState((all.find(isKnown) ?? all[0]!).id);
  const shown = all.find(({ id }) => id === shownId)!;
  return (
    <div className="collection">
      <div className="collection-groups">
        {groups.map(({ title, items }) => (
          <section key={title}>
            <h3 className="label">{title}</h3>
            {items.map((item) => (
              <button
                key={item.id}
                type="button"
                autoFocus={item === shown}
                data-status={item.status}
                aria-current={item === shown}
                aria-label={isKnown(item) ? `${item.name}: ${statusOf(item)}` : statusOf(item)}
                onFocus={() => show(item.id)}
                onPointerMove={(event) => event.currentTarget.focus()}
              >
                {item.picture}
                {['taken', 'beaten'].includes(item.status) && <Check aria-hidden className="tick" />}
              </button>
            ))}
          </section>
        ))}
      </div>
      <div className="collection-item" data-status={shown.status} aria-live="polite">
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
