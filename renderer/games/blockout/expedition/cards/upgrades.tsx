import type { ReactNode } from 'react';
import {
  heldIn,
  isKeystone,
  type Levels,
  type UpgradeId,
  UPGRADES,
} from '../../../../../games/blockout/expedition/rules/upgrades';
import { t } from '../../../../../games/text/translate';
import '../expedition.css';
import { type IconName, iconPath } from './icons';

export function upgradeName(id: UpgradeId): string {
  return t(`blockout.expedition.upgrades.${id}.name`);
}

export function upgradeEffect(id: UpgradeId): string {
  return t(`blockout.expedition.upgrades.${id}.effect`);
}

export function kindOf(id: UpgradeId): 'keystone' | 'fusion' | undefined {
  return isKeystone(id) ? 'keystone' : UPGRADES[id].parts && 'fusion';
}

interface IconBrickProps {
  readonly name: IconName;
  /** Its colour. Without one, it has that of the nearest `data-family` ancestor. */
  readonly family?: string;
  readonly kind?: string;
}

/** An icon on a brick. */
export function IconBrick({ name, family, kind }: IconBrickProps): ReactNode {
  return (
    <span className="upgrade-icon" data-family={family} data-kind={kind}>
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
  return <IconBrick name={id} family={UPGRADES[id].family} kind={kindOf(id)} />;
}

interface BuildProps {
  readonly stacks: Levels;
  /** Up to this many kinds of upgrade, there is room to name them. */
  readonly mostNamed?: number;
}

/** The upgrades held, family by family, with their levels. */
export function Build({ stacks, mostNamed = 8 }: BuildProps): ReactNode {
  const owned = heldIn(stacks);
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
