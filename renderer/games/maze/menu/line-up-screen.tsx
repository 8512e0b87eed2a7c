import { Check, Play, SlidersHorizontal } from 'lucide-react';
import type { ReactNode, SubmitEvent } from 'react';
import { Checkbox } from 'react-aria-components';
import { TICKS_PER_SECOND } from '../../../../games/core/game';
import { BOTS, isBotName } from '../../../../games/maze/escape/bots/bots';
import { BOT_SPEEDS, PACES } from '../../../../games/maze/races/opponent';
import { revealToBot } from '../../../../games/maze/escape/view/tile-styles';
import { t } from '../../../../games/text/translate';
import { Button } from '../../../ui/controls/button';
import { Choice, TextField } from '../../../ui/controls/fields';
import { Screen } from '../../../ui/screen/screen';
import { BotPortrait } from '../shared/bot-portrait';
import '../shared/bots.css';
import { type BotActivity, describeDraft } from './draft';
import { pickSide, toggleEntrant, tournamentErrors } from './line-up';
import { MazePicture } from '../shared/maze-picture';
import { changeLineUp, useLineUp, useMazeMenu } from './menu-state';
import { useEntrants } from '../races/racers';
import { botWalk, sampleLevel, type Sample } from '../shared/samples';
import './line-up-screen.css';

const LEVEL = sampleLevel({ width: 19, height: 11, algorithm: 'prim' }, 'rivals');

/** Each card shows what its bot has found of the same maze, after the same number of steps. */
const SAMPLES = new Map<string, Sample>(BOTS.map((bot) => [bot, botWalk(LEVEL, bot, 60)]));

const strategyOf = (id: string): string => (isBotName(id) ? t(`maze.bots.${id}.strategy`) : t('maze.lineUp.outside'));

function useBotOptions(): { value: string; label: ReactNode }[] {
  return useEntrants().map(({ id, name }) => {
    const sample = SAMPLES.get(id);
    return {
      value: id,
      label: (
        <>
          <span className="maze-bot-stage">
            {sample && <MazePicture {...sample} reveal={revealToBot} side={190} />}
            <BotPortrait id={id} />
          </span>
          <strong title={name}>{sample ? name : <bdi>{name}</bdi>}</strong>
          <small className="visually-hidden">{strategyOf(id)}</small>
        </>
      ),
    };
  });
}

interface BotChoiceProps {
  readonly label: string;
  readonly value: string;
  readonly onChange: (id: string) => void;
}

function BotChoice(props: BotChoiceProps): ReactNode {
  return (
    <div className="maze-bots">
      <Choice look="cards" options={useBotOptions()} {...props} />
      <small className="muted" aria-hidden>
        {strategyOf(props.value)}
      </small>
    </div>
  );
}

function RaceFields(): ReactNode {
  const [left, right] = useLineUp().pair;
  const pair = [left.id, right.id] as const;
  return (['left', 'right'] as const).map((side, place) => (
    <BotChoice
      key={side}
      label={t(`maze.lineUp.${side}`)}
      value={pair[place]!}
      onChange={(bot) => changeLineUp({ pair: pickSide(pair, side, bot) })}
    />
  ));
}

function VersusFields(): ReactNode {
  const lineUp = useLineUp();
  const speeds = BOT_SPEEDS.map((speed) => ({
    value: speed,
    label: (
      <>
        <strong>{t(`maze.lineUp.speeds.${speed}`)}</strong>
        <small className="muted">
          {t('maze.lineUp.pace', { tiles: Math.round(TICKS_PER_SECOND / PACES[speed].ticksPerStep) })}
        </small>
      </>
    ),
  }));
  return (
    <>
      <BotChoice
        label={t('maze.lineUp.opponent')}
        value={lineUp.opponent.id}
        onChange={(opponent) => changeLineUp({ opponent })}
      />
      <Choice
        look="cards"
        label={t('maze.lineUp.speed')}
        value={lineUp.speed}
        options={speeds}
        onChange={(speed) => changeLineUp({ speed })}
      />
    </>
  );
}

function TournamentFields(): ReactNode {
  const lineUp = useLineUp();
  const { rounds } = lineUp;
  const entrants = lineUp.entrants.map(({ id }) => id);
  const errors = tournamentErrors(lineUp);
  return (
    <>
      <fieldset className="maze-entrants maze-bots">
        <legend className="label">{t('maze.lineUp.entrants')}</legend>
        <div className="choice cards">
          {useBotOptions().map(({ value, label }) => (
            <Checkbox
              key={value}
              className="option"
              isSelected={entrants.includes(value)}
              onChange={() => changeLineUp({ entrants: toggleEntrant(entrants, value) })}
            >
              {label}
              <Check aria-hidden className="maze-tick" size={22} />
            </Checkbox>
          ))}
        </div>
        <p role="alert" className="field-error">
          {errors.entrants}
        </p>
      </fieldset>
      <div className="maze-rounds">
        <TextField
          label={t('maze.lineUp.rounds')}
          inputMode="numeric"
          value={rounds}
          error={errors.rounds}
          onChange={(text) => changeLineUp({ rounds: text })}
        />
      </div>
    </>
  );
}

const FIELDS = { race: RaceFields, versus: VersusFields, tournament: TournamentFields };

interface LineUpScreenProps {
  readonly activity: BotActivity;
  readonly onStart: () => void;
  /** Left out where the maze is already chosen. */
  readonly onChooseMaze?: () => void;
  readonly onBack: () => void;
}

export function LineUpScreen({ activity, onStart, onChooseMaze, onBack }: LineUpScreenProps): ReactNode {
  const lineUp = useLineUp();
  const draft = useMazeMenu((state) => state.draft);
  const refused = activity === 'tournament' && Object.keys(tournamentErrors(lineUp)).length > 0;
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    onStart();
  };
  const Fields = FIELDS[activity];
  const title = t('maze.modes.title', { mode: t(`maze.modes.${activity}.name`) });
  return (
    <Screen title={title} game="maze" className="maze-menu" onBack={onBack}>
      <form className="panel maze-form maze-line-up" data-activity={activity} noValidate onSubmit={submit}>
        <Fields />
        <div className="maze-start-row">
          <small className="muted">
            {onChooseMaze && <strong className="maze-chosen">{describeDraft(draft, activity)}</strong>}
            {t(`maze.lineUp.about.${activity}`)}
          </small>
          {onChooseMaze && (
            <Button icon={SlidersHorizontal} disabled={refused} onClick={onChooseMaze}>
              {t('maze.lineUp.next')}
            </Button>
          )}
          <Button data-autofocus type="submit" tone="primary" className="large" icon={Play} disabled={refused}>
            {t(activity === 'tournament' ? 'maze.tournament.start' : 'maze.lineUp.start')}
          </Button>
        </div>
      </form>
    </Screen>
  );
}
