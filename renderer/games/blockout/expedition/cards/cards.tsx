import type { ReactNode } from 'react';
import { levelAfter, lostTo, needsSwap } from '../../../../../games/blockout/expedition/rules/choices';
import type { ExpeditionState } from '../../../../../games/blockout/expedition/rules/state';
import {
  fusionOf,
  heldIn,
  keystoneIn,
  shutsOut,
  type UpgradeId,
  UPGRADES,
  withParts,
  worksWith,
} from '../../../../../games/blockout/expedition/rules/upgrades';
import { t } from '../../../../../games/text/translate';
import type { IconName } from './icons';
import { IconBrick, kindOf, upgradeEffect, UpgradeIcon, upgradeName } from './upgrades';

const MOST_PARTNERS = 2;

interface CardProps {
  readonly id: UpgradeId;
  readonly state: ExpeditionState;
}

interface NamesProps {
  readonly label: 'worksWith' | 'fusesWith' | 'madeOf' | 'loses';
  readonly ids: readonly UpgradeId[];
  readonly state: ExpeditionState;
}

/** Those that the player holds are marked. */
function Names({ label, ids, state }: NamesProps): ReactNode {
  if (ids.length === 0) return null;
  return (
    <span data-note={label}>
      {t(`blockout.expedition.choice.${label}`)}{' '}
      {ids.map((id, place) => (
        <span key={id}>
          {place > 0 && ', '}
          {state.stacks[id] > 0 ? <mark>{upgradeName(id)}</mark> : upgradeName(id)}
        </span>
      ))}
    </span>
  );
}

/** What it works with, those held first, and what it costs the build. */
function Notes({ id, state }: CardProps): ReactNode {
  const { stacks, revision } = state;
  const { parts, shuts, family } = UPGRADES[id];
  const keystone = keystoneIn(stacks);
  const known = (Object.keys(revision.upgrades) as UpgradeId[]).filter(
    (other) => stacks[other] > 0 || (!kindOf(other) && !(keystone && !shuts && shutsOut(keystone, other))),
  );
  const nearness = (other: UpgradeId): number =>
    2 * Math.sign(stacks[other]) + Number(UPGRADES[other].family === family);
  const partners = known
    .filter((other) => worksWith(id, other) && !(shuts && other === keystone))
    .sort((one, other) => nearness(other) - nearness(one));
  const fusion = fusionOf(id);
  const mates =
    fusion && revision.upgrades[fusion]
      ? withParts(fusion).filter((other) => known.includes(other) && other !== id)
      : [];
  const lost = shuts
    ? heldIn(stacks).filter((held) => held !== id && (held === keystone || lostTo(state, id).includes(held)))
    : [];
  return (
    <span className="notes">
      <Names label={parts ? 'madeOf' : 'worksWith'} ids={parts ?? partners.slice(0, MOST_PARTNERS)} state={state} />
      <Names label="fusesWith" ids={mates} state={state} />
      {shuts && (
        <span data-note="loses">
          {t('blockout.expedition.choice.shuts', { family: t(`blockout.expedition.families.${shuts}`) })}
        </span>
      )}
      <Names label="loses" ids={lost} state={state} />
      {needsSwap(state, id) && <span data-note="loses">{t('blockout.expedition.choice.needsSwap')}</span>}
    </span>
  );
}

function Level({ id, state }: CardProps): ReactNode {
  const [owned, level, most] = [state.stacks[id], levelAfter(state, id), state.revision.upgrades[id]!];
  if (!Number.isFinite(most)) return <span className="owned">{t('blockout.expedition.choice.owned', { owned })}</span>;
  return (
    <span className="owned">
      {Array.from({ length: most }, (_, place) => (
        <i key={place} data-owned={place < owned} data-gained={place >= owned && place < level} />
      ))}
      {t('blockout.expedition.choice.level', { level, most })}
    </span>
  );
}

export function UpgradeCard({ id, state, isNew }: CardProps & { readonly isNew: boolean }): ReactNode {
  const kind = kindOf(id);
  const family = t(`blockout.expedition.families.${UPGRADES[id].family}`);
  const isNetOfEachWall = id === 'safety-net' && state.revision.netWalls === 1;
  return (
    <>
      {isNew && <span className="badge">{t('blockout.expedition.choice.new')}</span>}
      <UpgradeIcon id={id} />
      <span className="label">{kind ? `${t(`blockout.expedition.${kind}`)} · ${family}` : family}</span>
      <b>{upgradeName(id)}</b>
      <span className="effect">{isNetOfEachWall ? t('blockout.expedition.netOfEachWall') : upgradeEffect(id)}</span>
      <Notes id={id} state={state} />
      <Level id={id} state={state} />
    </>
  );
}

/** An upgrade that could give way to the one that the player wants. */
export function DropCard({ id, state }: CardProps): ReactNode {
  const wanted = state.wanted!;
  return (
    <>
      <UpgradeIcon id={id} />
      <b>
        {upgradeName(id)} ×{state.stacks[id]}
      </b>
      <span className="effect">{upgradeEffect(id)}</span>
      <span className="owned">
        {t('blockout.expedition.choice.becomes', { name: upgradeName(wanted), level: levelAfter(state, wanted, id) })}
      </span>
    </>
  );
}

export function PlainCard(props: {
  readonly icon: IconName;
  readonly name: string;
  readonly effect: string;
}): ReactNode {
  return (
    <>
      <IconBrick name={props.icon} />
      <b>{props.name}</b>
      <span className="effect">{props.effect}</span>
    </>
  );
}
