import { ArrowRight, Check } from 'lucide-react';
import type { ReactNode, SubmitEvent } from 'react';
import { Checkbox } from 'react-aria-components';
import { TICKS_PER_SECOND } from '../../../games/core/game';
import { type BotName, BOTS } from '../../../games/maze/tools/bots';
import { BOT_SPEEDS, PACES } from '../../../games/maze/tools/opponent';
import { revealToBot } from '../../../games/maze/view/tile-styles';
import { t } from '../../../games/text/translate';
import { Button } from '../../components/button';
import { Choice, TextField } from '../../components/fields';
import { Screen } from '../../components/screen';
import './bots.css';
import type { BotMode } from './draft';
import { botTitle } from './launch';
import { type LineUp, pickSide, toggleEntrant, tournamentRefusals } from './line-up';
import { MazePicture } from './maze-picture';
import { changeLineUp, chooseMode, setLinedUp, useMazeMenu } from './menu-state';
import { botWalk, sampleLevel } from './samples';

const LEVEL = sampleLevel({ width: 19, height: 11, algorithm: 'prim' }, 'rivals');

/** Each card shows what its bot has found of the same maze, after the same number of steps. */
const BOT_CARDS = BOTS.map((bot) => ({ bot, sample: botWalk(LEVEL, bot, 60) }));

function botOptions(): { value: BotName; label: ReactNode }[] {
  return BOT_CARDS.map(({ bot, sample }) => ({
    value: bot,
    label: (
      <>
        <MazePicture {...sample} reveal={revealToBot} side={190} />
        <strong>{botTitle(bot)}</strong>
        <small className="muted">{t(`maze.bots.${bot}.strategy`)}</small>
      </>
    ),
  }));
}

function RaceFields({ pair }: LineUp): ReactNode {
  return (['left', 'right'] as const).map((side, place) => (
    <Choice
      key={side}
      look="cards"
      label={t(`maze.lineUp.${side}`)}
      value={pair[place]!}
      options={botOptions()}
      onChange={(bot) => changeLineUp({ pair: pickSide(pair, side, bot) })}
    />
  ));
}

function VersusFields({ opponent }: LineUp): ReactNode {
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
      <Choice
        look="cards"
        label={t('maze.lineUp.opponent')}
        value={opponent.bot}
        options={botOptions()}
        onChange={(bot) => changeLineUp({ opponent: { ...opponent, bot } })}
      />
      <Choice
        look="cards"
        label={t('maze.lineUp.speed')}
        value={opponent.speed}
        options={speeds}
        onChange={(speed) => changeLineUp({ opponent: { ...opponent, speed } })}
      />
    </>
  );
}

function TournamentFields(lineUp: LineUp): ReactNode {
  const { entrants, rounds } = lineUp;
  const refusals = tournamentRefusals(lineUp);
  return (
    <>
      <fieldset className="maze-entrants">
        <legend className="label">{t('maze.lineUp.entrants')}</legend>
        <div className="choice cards">
          {botOptions().map(({ value, label }) => (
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
          {refusals.entrants}
        </p>
      </fieldset>
      <div className="maze-rounds">
        <TextField
          label={t('maze.lineUp.rounds')}
          inputMode="numeric"
          value={rounds}
          error={refusals.rounds}
          onChange={(text) => changeLineUp({ rounds: text })}
        />
      </div>
    </>
  );
}

const FIELDS = { race: RaceFields, versus: VersusFields, tournament: TournamentFields };

export function LineUpScreen({ mode }: { readonly mode: BotMode }): ReactNode {
  const lineUp = useMazeMenu((state) => state.lineUp);
  const refused = mode === 'tournament' && Object.keys(tournamentRefusals(lineUp)).length > 0;
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    setLinedUp(true);
  };
  const Fields = FIELDS[mode];
  const title = t('maze.modes.title', { mode: t(`maze.modes.${mode}.name`) });
  return (
    <Screen title={title} game="maze" className="maze-menu" onBack={() => chooseMode(null)}>
      <form className="maze-form maze-line-up" noValidate onSubmit={submit}>
        <Fields {...lineUp} />
        <div className="maze-go">
          <small className="muted">{t(`maze.lineUp.about.${mode}`)}</small>
          <Button data-autofocus type="submit" tone="primary" icon={ArrowRight} disabled={refused}>
            {t('maze.lineUp.next')}
          </Button>
        </div>
      </form>
    </Screen>
  );
}
