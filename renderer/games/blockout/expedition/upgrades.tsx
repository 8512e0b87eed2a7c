import {
  Barrel,
  Bomb,
  ChevronsUp,
  Clover,
  Coins,
  Copy,
  Crosshair,
  Dog,
  Drill,
  Egg,
  FastForward,
  Flame,
  Gauge,
  Gem,
  Grid3x3,
  Layers,
  type LucideIcon,
  Magnet,
  MoveHorizontal,
  PawPrint,
  Pickaxe,
  Radar,
  Rocket,
  ShieldOff,
  Snail,
  Sparkles,
  Sword,
  Undo2,
  Weight,
  Zap,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { type Family, UPGRADE_IDS, type UpgradeId, UPGRADES } from '../../../../games/blockout/rules/v2/catalogue';
import { t } from '../../../../games/text/translate';
import './expedition.css';

const ICONS: Readonly<Record<UpgradeId, LucideIcon>> = {
  'powder-keg': Barrel,
  'big-bang': Bomb,
  fuse: Sparkles,
  'depth-charge': Layers,
  'hot-powder': Flame,
  twins: Copy,
  hatchery: Egg,
  shepherd: Dog,
  'pack-hunt': PawPrint,
  rebound: Undo2,
  turret: Crosshair,
  recoil: ChevronsUp,
  lance: Sword,
  shells: Rocket,
  tracers: Radar,
  'iron-ball': Weight,
  momentum: FastForward,
  auger: Drill,
  storm: Zap,
  'can-opener': ShieldOff,
  'broad-paddle': MoveHorizontal,
  'greased-rails': Gauge,
  'safety-net': Grid3x3,
  lodestone: Magnet,
  'lucky-charm': Clover,
  prospector: Gem,
  greed: Coins,
  brakes: Snail,
  undermine: Pickaxe,
};

export const FAMILIES: readonly Family[] = [...new Set(UPGRADE_IDS.map((id) => UPGRADES[id].family))];

export function upgradeName(id: UpgradeId): string {
  return t(`blockout.expedition.upgrades.${id}.name`);
}

export function upgradeEffect(id: UpgradeId): string {
  return t(`blockout.expedition.upgrades.${id}.effect`);
}

export function UpgradeIcon({ id }: { readonly id: UpgradeId }): ReactNode {
  const Icon = ICONS[id];
  return (
    <span className="upgrade-icon" data-family={UPGRADES[id].family}>
      <Icon aria-hidden />
    </span>
  );
}

interface BuildProps {
  /** May be a run's stats, which hold them under their ids. */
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
