import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { bossOf } from '../../../../games/blockout/expedition/rules/bosses';
import { isBossWall, zoneOf } from '../../../../games/blockout/expedition/rules/catalogue';
import {
  type Answer,
  answersOf,
  rerollPrice,
  ROUTE_DISTANCE,
} from '../../../../games/blockout/expedition/rules/choices';
import type { ExpeditionLevel, ExpeditionState } from '../../../../games/blockout/expedition/rules/state';
import { HURRY } from '../../../../games/blockout/expedition/rules/stats';
import { type UpgradeId, UPGRADES } from '../../../../games/blockout/expedition/rules/upgrades';
import { formatNumber } from '../../../../games/text/format';
import { t } from '../../../../games/text/translate';
import { useData } from '../../../platform/data/use-data';
import { DropCard, PlainCard, UpgradeCard } from './cards/cards';
import type { ExpeditionController, ExpeditionRun } from './controller';
import { Question, type QuestionContent, type ShownAnswer } from './question';
import { Build, upgradeEffect, upgradeName } from './cards/upgrades';

export interface ChoiceProps {
  readonly run: ExpeditionRun;
  readonly controller: ExpeditionController;
}

export const ROUTE_LOOKS = {
  vein: { family: 'craft', icon: 'prospector' },
  bedrock: { family: 'spark', icon: 'bedrock' },
  rest: { family: 'swarm', icon: 'camp' },
} as const;
const ENDING_LOOKS = { home: { family: 'craft', icon: 'home' }, on: { family: 'blast', icon: 'undermine' } } as const;

function show(answer: Answer, state: ExpeditionState, isNew: (id: UpgradeId) => boolean): ShownAnswer {
  const { type } = answer;
  switch (type) {
    case 'take':
    case 'drop': {
      const { id } = answer;
      const card =
        type === 'take' ? <UpgradeCard id={id} state={state} isNew={isNew(id)} /> : <DropCard id={id} state={state} />;
      return { id, family: UPGRADES[id].family, card };
    }
    case 'route': {
      const { id } = answer;
      const { family, icon } = ROUTE_LOOKS[id];
      const [name, effect] = [t(`blockout.expedition.routes.${id}.name`), t(`blockout.expedition.routes.${id}.effect`)];
      return { id, family, card: <PlainCard icon={icon} name={name} effect={effect} /> };
    }
    case 'home':
    case 'on': {
      const { family, icon } = ENDING_LOOKS[type];
      const [name, effect] = [
        t(`blockout.expedition.ending.${type}.name`),
        t(`blockout.expedition.ending.${type}.effect`),
      ];
      return { id: type, family, card: <PlainCard icon={icon} name={name} effect={effect} /> };
    }
    default:
      return {
        id: type,
        card: t(`blockout.expedition.choice.${type}`, { price: rerollPrice(state), percent: Math.round(100 * HURRY) }),
      };
  }
}

function headingOf(level: ExpeditionLevel, state: ExpeditionState): Omit<QuestionContent, 'answers'> {
  const { phase, points, wanted, questions } = state;
  if (phase === 'ending') {
    const note = t('blockout.expedition.ending.note', { score: formatNumber(points) });
    return { heading: t('blockout.expedition.ending.heading'), note };
  }
  if (wanted) {
    const note = `${t('blockout.expedition.choice.swapNote')} ${upgradeName(wanted)}: ${upgradeEffect(wanted)}`;
    return { heading: t('blockout.expedition.choice.swap', { name: upgradeName(wanted) }), note };
  }
  const [question, next] = [questions[0]!, state.wall + 1];
  const heading = t(`blockout.expedition.choice.${question === 'upgrade' ? 'heading' : question}`);
  const zone = t(`blockout.expedition.zones.${zoneOf(next).id}`);
  const boss = t(`blockout.expedition.bosses.${bossOf(level, next)}.name`);
  if (question === 'route')
    return { heading, note: t('blockout.expedition.choice.routeNote', { wall: next + ROUTE_DISTANCE, boss }) };
  return {
    heading,
    note: isBossWall(next)
      ? t('blockout.expedition.choice.nextBoss', { zone, boss })
      : t('blockout.expedition.choice.nextWall', { zone, wall: next + 1 }),
  };
}

export function questionOf({ playthrough }: ExpeditionRun, isNew: (id: UpgradeId) => boolean): QuestionContent {
  const { state } = playthrough;
  return {
    ...headingOf(playthrough.level as ExpeditionLevel, state),
    answers: answersOf(state).map((answer) => show(answer, state, isNew)),
  };
}

export function Choice({ run, controller }: ChoiceProps): ReactNode {
  const { stacks } = run.playthrough.state;
  // One question can follow another with no frame of play between them.
  const askedAt = useStore(controller.askedAt);
  const finds = useData('blockout.collection').data;
  const isNew = (id: UpgradeId): boolean => stacks[id] === 0 && finds?.includes(`offered ${id}`) === false;
  return (
    <Question
      key={askedAt}
      {...questionOf(run, isNew)}
      onAnswer={(place) => controller.choose(place)}
      onLeave={() => run.controls.leave()}
    >
      <Build stacks={stacks} />
    </Question>
  );
}
