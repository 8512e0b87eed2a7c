import type { ReactNode } from 'react';
import { isBossWall, type UpgradeId, UPGRADES, zoneOf } from '../../../../games/blockout/expedition/rules/catalogue';
import type { ExpeditionState } from '../../../../games/blockout/expedition/rules/state';
import { formatNumber } from '../../../../games/text/format';
import { t } from '../../../../games/text/translate';
import { useData } from '../../../platform/data/use-data';
import type { ExpeditionController, ExpeditionRun } from './controller';
import { Question, type QuestionContent } from './question';
import { Build, IconBrick, upgradeEffect, UpgradeIcon, upgradeName } from './upgrades';

export interface ChoiceProps {
  readonly run: ExpeditionRun;
  readonly controller: ExpeditionController;
}

function UpgradeCard({
  id,
  owned,
  most,
  isNew,
}: {
  readonly id: UpgradeId;
  readonly owned: number;
  readonly most: number;
  readonly isNew: boolean;
}): ReactNode {
  const { family } = UPGRADES[id];
  const isBounded = Number.isFinite(most);
  return (
    <>
      {isNew && <span className="badge">{t('blockout.expedition.choice.new')}</span>}
      <UpgradeIcon id={id} />
      <span className="label">{t(`blockout.expedition.families.${family}`)}</span>
      <b>{upgradeName(id)}</b>
      <span className="effect">{upgradeEffect(id)}</span>
      <span className="owned">
        {isBounded && Array.from({ length: most }, (_, place) => <i key={place} data-owned={place < owned} />)}
        {t(`blockout.expedition.choice.${isBounded ? 'ownedOf' : 'owned'}`, { owned, most })}
      </span>
    </>
  );
}

function describeNextWall(wall: number): string {
  const { id, boss } = zoneOf(wall);
  const zone = t(`blockout.expedition.zones.${id}`);
  return isBossWall(wall)
    ? t('blockout.expedition.choice.nextBoss', { zone, boss: t(`blockout.expedition.bosses.${boss}.name`) })
    : t('blockout.expedition.choice.nextWall', { zone, wall: wall + 1 });
}

export function upgradeQuestion(
  { revision, offer, stacks, wall }: ExpeditionState,
  isNew: (id: UpgradeId) => boolean,
): QuestionContent {
  return {
    heading: t('blockout.expedition.choice.heading'),
    note: describeNextWall(wall + 1),
    answers: offer.map((id) => ({
      id,
      family: UPGRADES[id].family,
      card: <UpgradeCard id={id} owned={stacks[id]} most={revision.upgrades[id]!} isNew={isNew(id)} />,
    })),
  };
}

function Choice({ run, controller, content }: ChoiceProps & { readonly content: QuestionContent }): ReactNode {
  return (
    <Question {...content} onAnswer={(place) => controller.choose(place)} onLeave={() => run.controls.leave()}>
      <Build stacks={run.playthrough.state.stacks} />
    </Question>
  );
}

export function UpgradeChoice(props: ChoiceProps): ReactNode {
  const { state } = props.run.playthrough;
  const finds = useData('blockout.collection').data;
  const isNew = (id: UpgradeId): boolean => state.stacks[id] === 0 && finds?.includes(`offered ${id}`) === false;
  return <Choice {...props} content={upgradeQuestion(state, isNew)} />;
}

/** A choice's input is its index in this list. */
const ENDING_CHOICES = [
  { id: 'home', family: 'craft', icon: 'home' },
  { id: 'on', family: 'blast', icon: 'undermine' },
] as const;

export function endingQuestion({ points }: ExpeditionState): QuestionContent {
  return {
    heading: t('blockout.expedition.ending.heading'),
    note: t('blockout.expedition.ending.note', { score: formatNumber(points) }),
    answers: ENDING_CHOICES.map(({ id, family, icon }) => ({
      id,
      family,
      card: (
        <>
          <IconBrick name={icon} />
          <b>{t(`blockout.expedition.ending.${id}.name`)}</b>
          <span className="effect">{t(`blockout.expedition.ending.${id}.effect`)}</span>
        </>
      ),
    })),
  };
}

export function EndingChoice(props: ChoiceProps): ReactNode {
  return <Choice {...props} content={endingQuestion(props.run.playthrough.state)} />;
}
