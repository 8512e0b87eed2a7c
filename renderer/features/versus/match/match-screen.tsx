import { Flag } from 'lucide-react';
import { type ReactNode } from 'react';
import { useStore } from 'zustand';
import { otherSide, type Side, SIDES } from '../../../../games/core/match';
import { formatScore } from '../../../../games/core/formatting/score-text';
import { t } from '../../../../games/text/translate';
import { Button } from '../../../ui/controls/button';
import { ActionKeys, KeyCaps } from '../../../ui/controls/keys';
import { useSceneValue } from '../../../platform/stage/scene-stage';
import { useResource } from '../../../platform/stage/use-resource';
import { PausePanel } from '../../../play/hud/pause-panel';
import { MatchHud } from './match-hud';
import { matchTension } from './match-tension';
import { type OpenMatch, openMatch } from './open-match';
import { PlayScreen } from '../../../play/play-screen';
import type { KeyHint } from '../../../play/mode/controls';
import type { MatchPlace } from '../seats/places';
import { CountdownDigits, TimeLeft } from '../clock/clocks';
import { PadClaims } from '../devices/pad-claims';
import { peopleIn } from '../seats/seating';
import { sideColours } from '../seats/looks';

interface SideProps {
  readonly open: OpenMatch;
  readonly side: Side;
}

function StopButton({ open: { match, scene, sides }, side }: SideProps): ReactNode {
  const [ended, won] = useSceneValue(scene, () => [match.hasEnded(side), match.hasWon(side)]);
  if (ended || !sides[side].seat) return null;
  const stop = (): void => {
    match.stop(side);
    match.session.resume();
  };
  return (
    <Button icon={Flag} data-side={side} onClick={stop}>
      {t(won ? 'versus.stopAndWin' : 'versus.concede', { name: sides[side].name })}
    </Button>
  );
}

/** The overlay of one half of the stage. */
function StageHalf({ open, side }: SideProps): ReactNode {
  const { module, match, scene, place } = open;
  const { playthrough, view, seat } = open.sides[side];
  const { session } = match;
  const phase = useStore(session.phase);
  const [ended, otherEnded] = useSceneValue(scene, () => [match.hasEnded(side), match.hasEnded(otherSide(side))]);
  const controller = session.seats[match.seatOf(side)]?.controller;
  const { SideOverlay } = module.match;
  const run = { launch: place.launch, playthrough, view, controls: session, seat };
  const { rank, score, finished } = playthrough.outcome();
  return (
    <div className="stage-part" data-side={side}>
      {controller && SideOverlay && !ended && (
        <SideOverlay run={run} controller={controller} paused={phase !== 'playing'} />
      )}
      {ended && (
        <output className="side-ended">
          {t(match.conceded === side ? 'versus.gaveUp' : finished ? 'versus.finished' : 'versus.stopped')}
          {rank && <strong>{formatScore(playthrough.setup, score)}</strong>}
        </output>
      )}
      {ended && !otherEnded && phase === 'playing' && (
        <div className="side-offer">
          <StopButton open={open} side={otherSide(side)} />
        </div>
      )}
    </div>
  );
}

function SideKeys({ open: { module, sides, place }, side }: SideProps): ReactNode {
  const bindings = sides[side].seat?.bindings;
  const isBound = ({ actions }: KeyHint): boolean =>
    actions.some((action) => action !== 'pause' && bindings?.[action][0]);
  return (
    <ul>
      {module.controls
        .keyHints(place.launch.setup)
        .filter(isBound)
        .map(({ actions, label }) => (
          <li key={label}>
            <ActionKeys actions={actions} bindings={bindings} /> {label}
          </li>
        ))}
    </ul>
  );
}

function Playing(open: OpenMatch): ReactNode {
  const { module, match, scene, sides, place } = open;
  const { launch } = place;
  const { limitTicks } = open;
  const { session } = match;
  const phase = useStore(session.phase);
  const paused = phase === 'paused';
  const mouseSide = SIDES.find((side) => sides[side].seat?.hasMouse);
  const mouseHolder = mouseSide === undefined ? undefined : session.seats[match.seatOf(mouseSide)]?.controller;
  const status = (
    <>
      {limitTicks && <TimeLeft scene={scene} ticksLeft={() => match.ticksLeft()} />}
      <span aria-hidden>
        <KeyCaps codes={['Escape']} />
      </span>
    </>
  );
  return (
    <PlayScreen
      {...{ launch, module, session, scene, mouseHolder, status }}
      className="match"
      style={sideColours(sides)}
      inputs={open.inputs}
      playthrough={sides[0].playthrough}
      tension={() => matchTension(open)}
      banner={<MatchHud module={module} scene={scene} sides={sides} />}
      footer={SIDES.map((side) => (
        <SideKeys key={side} open={open} side={side} />
      ))}
    >
      {SIDES.map((side) => (
        <StageHalf key={side} open={open} side={side} />
      ))}
      {phase === 'countdown' && <CountdownDigits countdown={match.countdown} services={open.services} />}
      {paused && (
        <PausePanel session={session} note={t('versus.leaveHint')}>
          {match.hasBegun && SIDES.map((side) => <StopButton key={side} open={open} side={side} />)}
          <PadClaims names={peopleIn(place.seats)} />
        </PausePanel>
      )}
    </PlayScreen>
  );
}

export default function MatchScreen(place: MatchPlace): ReactNode {
  const open = useResource(() => openMatch(place));
  return open ? <Playing {...open} /> : <p className="loading">{t('common.loading')}</p>;
}
