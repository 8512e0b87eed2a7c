import type { ReactNode } from 'react';
import {
  type Family,
  UPGRADE_IDS,
  type UpgradeId,
  UPGRADES,
} from '../../../../games/blockout/expedition/rules/catalogue';
import { t } from '../../../../games/text/translate';
import './expedition.css';
import { type IconName, iconPath } from './icons';

export const FAMILIES: readonly Family[] = [...new Set(UPGRADE_IDS.map((id) => UPGRADES[id].family))];

export function upgradeName(id: UpgradeId): string {
  return t(`blockout.expedition.upgrades.${id}.name`);
}

export function upgradeEffect(id: UpgradeId): string {
  return t(`blockout.expedition.upgrades.${id}.effect`);
}

/** An icon on a brick. Its colour is that of `family`, or else of the nearest `data-family` ancestor. */
export function IconBrick({ name, family }: { readonly name: IconName; readonly family?: Family }): ReactNode {
  return (
    <span className="upgrade-icon" data-family={family}>
      <svg viewBox="-2 -2 14 14" aria-hidden>
        <path className="lit" d="M-2 -2h14v1h-13v12h-1z" />
        <path className="shaded" d="M-2 11h13v-12h1v13h-14z" />
        <path d={iconPath(name, '#')} />
        <path className="white" d={iconPath(name, 'o')} />
      </svg>
    </span>
  );
}

export function UpgradeIcon({ id }: { readonly id: UpgradeId }): ReactNode {
  return <IconBrick name={id} family={UPGRADES[id].family} />;
}

interface BuildProps {
  /** How many of each upgrade, by id. A run's stats have this shape too. */
  readonly stacks: Readonly<Partial<Record<string, number>>>;
  /** Up to this many kinds of upgrade, there is room to name them. */
  readonly mostNamed?: number;
}

/** The upgrades taken, family by family. */
export function Build({ stacks, mostNamed = 8 }: BuildProps): ReactNode {
  const owned = UPGRADE_IDS.filter((id) => stacks[id]);
  if (owned.length === 0) return <p className="muted">{t('blockout.expedition.build.empty')}</p>;
  return (
    <ul className="build" aria-label={t('blockout.expedition.build.title')}>
      {owned.map((id) => (
        <li key={id} title={`${upgradeName(id)}: ${upgradeEffect(id)}`}>
          <UpgradeIcon id={id} />
          <span className={owned.length > mostNamed ? 'visually-hidden' : undefined}>{upgradeName(id)}</span>
          {stacks[id]! > 1 && <b>×{stacks[id]}</b>}
        </li>
      ))}
    </ul>
  );
}
