import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { ROUND_TICKS } from '../../../../games/core/arena/round';
import { t } from '../../../../games/text/translate';
import { useResource } from '../../../platform/stage/use-resource';
import { PausePanel } from '../../../play/hud/pause-panel';
import { PlayScreen } from '../../../play/play-screen';
import { KeyCaps } from '../../../ui/controls/keys';
import { EmblemPicture } from '../../../ui/players/emblem';
import { CountdownDigits, TimeLeft } from '../clock/clocks';
import { DeviceLabel } from '../devices/device-label';
import { padOf, useDevices } from '../devices/holders';
import { PadClaims } from '../devices/pad-claims';
import type { RoundPlace } from '../seats/places';
import { peopleIn } from '../seats/seating';
import { ArenaCard } from './arena-card';
import { type OpenRound, openRound } from './open-round';
import { RoundHud } from './round-hud';

/** What each person moves with, and the key or button of their action. */
function RoundKeys({ arena, place, seats, inputs }: OpenRound): ReactNode {
  useDevices();
  const names = peopleIn(place.contenders);
  const keys = names.flatMap((name, person) =>
    padOf(name) === undefined ? inputs[person]!.bindings().run.slice(0, 1) : [],
  );
  return (
    <ul>
      {names.map((name) => (
        <li key={name} title={name}>
          <EmblemPicture look={seats.find((seat) => seat.name === name)!.appearance} />
          <DeviceLabel name={name} names={names} actions={arena.moves} />
        </li>
      ))}
      <li>
        {keys.length > 0 && <KeyCaps codes={keys} />}
        {keys.length < names.length && <kbd className="pad-button">A</kbd>}
        {arena.action()}
      </li>
    </ul>
  );
}

function Playing(open: OpenRound): ReactNode {
  const { place, arena, module, playthrough, session, scene, inputs } = open;
  const phase = useStore(session.phase);
  const ticksLeft = (): number => (playthrough.hasEnded ? 0 : ROUND_TICKS - playthrough.tick);
  const status = (
    <>
      <TimeLeft scene={scene} ticksLeft={ticksLeft} />
      <span aria-hidden>
        <KeyCaps codes={['Escape']} />
      </span>
    </>
  );
  return (
    <PlayScreen
      {...{ module, session, scene, inputs, playthrough, status }}
      launch={place}
      className="round"
      mouseHolder={undefined}
      tension={() => module.music.tension(playthrough)}
      banner={<RoundHud scene={scene} playthrough={playthrough} seats={open.seats} />}
      footer={<RoundKeys {...open} />}
    >
      {phase === 'countdown' && <CountdownDigits countdown={open.countdown} services={open.services} />}
      {phase === 'countdown' && playthrough.tick === 0 && <ArenaCard arena={arena} />}
      {phase === 'paused' && (
        <PausePanel session={session} note={`${arena.goal()} ${t('versus.leaveHint')}`}>
          <PadClaims names={peopleIn(place.contenders)} />
        </PausePanel>
      )}
    </PlayScreen>
  );
}

export default function RoundScreen(place: RoundPlace): ReactNode {
  const open = useResource(() => openRound(place));
  return open ? <Playing {...open} /> : <p className="loading">{t('common.loading')}</p>;
}
