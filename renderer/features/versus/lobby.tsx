import { History, Play, Swords, Trophy } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import type { GameId } from '../../../games/core/game';
import { foldName } from '../../../games/core/player-name';
import { otherSide, type Pair, type Side, SIDES } from '../../../games/core/match';
import { gameText, t } from '../../../games/text/translate';
import { Button } from '../../ui/controls/button';
import { Choice } from '../../ui/controls/fields';
import { Picture } from '../../ui/controls/picture';
import { Screen } from '../../ui/screen/screen';
import { useArcade } from '../../platform/data/arcade';
import { useData } from '../../platform/data/use-data';
import { frontendOf, launchName, type MatchChoice, matchChoicesOf } from '../../play/mode/frontend';
import { usePad } from '../../platform/input/pad-target';
import { updatePlace, goTo } from '../../platform/navigation/places';
import './lobby.css';
import { MatchList } from './match-list';
import { useTakesMouse } from './seats/modes';
import { registerPlayer, SeatDialog } from './seats/seat-dialog';
import { OpenSeat, SeatPanel } from './seats/seat-panel';
import { isPerson, type SeatedPerson, type Seating, withSeat } from './seats/seating';
import { useJoining } from './seats/use-joining';
import { newMatch } from './seats/start-match';
import type { LobbyPlace } from './seats/places';
import { gameIds } from '../../../games/core/registry';

const FIRST_BOT: Seating = { bot: 'average' };

/** Whoever played last, or else any other player, or else a new one. */
function likelyName(side: Side, recent: readonly string[], taken: string | undefined): string {
  const newcomers = [side, otherSide(side)].map((each) => t('versus.newcomer', { number: each + 1 }));
  return [...recent, ...useArcade.getState().players, ...newcomers].find(
    (name) => foldName(name) !== foldName(taken ?? ''),
  )!;
}

function useModes({ launch }: LobbyPlace): (MatchChoice & { readonly game: GameId })[] {
  return useMemo(() => {
    if (launch)
      return [
        {
          id: 'given',
          game: launch.setup.game,
          name: launchName(launch),
          goal: t('versus.sameLevel'),
          launch: () => launch,
        },
      ];
    return gameIds().flatMap((game) =>
      matchChoicesOf(game).map((mode) => ({ ...mode, game, id: `${game} ${mode.id}` })),
    );
  }, [launch]);
}

export default function Lobby(place: LobbyPlace): ReactNode {
  const { rival } = place;
  const player = useArcade((state) => state.player);
  const seats: Pair<Seating | null> = place.seats ?? [
    player === null || player === rival ? null : { name: player },
    rival ? { name: rival } : null,
  ];
  const modes = useModes(place);
  const mode = modes.find(({ id }) => id === place.mode) ?? modes[0]!;
  const takesMouse = useTakesMouse(useMemo(() => mode.launch().setup, [mode]));
  const recent = useData('matches.latest').data?.flatMap(({ contenders }) => contenders.filter(isPerson)) ?? [];
  const waiting = useData('matches.waiting').data ?? [];
  const [dialog, setDialog] = useState<Side | 'matches'>();
  const startButton = useRef<HTMLButtonElement>(null);
  const [left, right] = seats;
  const isFull = left !== null && right !== null;
  useEffect(() => {
    if (isFull && document.activeElement?.matches('body, .seat *')) startButton.current?.focus();
  }, [isFull]);

  const seat = (side: Side, seating: Seating): void => updatePlace({ ...place, seats: withSeat(seats, side, seating) });
  const personAt = (side: Side): SeatedPerson | undefined => (isPerson(seats[side]) ? seats[side] : undefined);
  const rivalOf = (side: Side): string | undefined => personAt(otherSide(side))?.name;
  const join = (side: Side, pad = usePad.getState().pressing ?? undefined): void =>
    seat(side, {
      name: likelyName(
        side,
        recent.map(({ name }) => name),
        rivalOf(side),
      ),
      pad,
    });
  const offerBot = (side: Side): (() => void) | undefined => (rivalOf(side) ? () => seat(side, FIRST_BOT) : undefined);
  const start = async (): Promise<void> => {
    if (!isFull) return;
    const next = place.launch ? undefined : () => mode.launch();
    const registered = [left, right].filter(isPerson).map(({ name }) => registerPlayer(name));
    goTo(newMatch({ launch: mode.launch(), next, seats: [left, right] }));
    await Promise.all(registered);
  };
  useJoining({
    onKey: (side) => seats[side] === null && (join(side), true),
    onPad: (pad) => {
      if (seats.some((each) => isPerson(each) && each.pad === pad)) return void start();
      const open = SIDES.find((side) => seats[side] === null);
      if (open !== undefined) return join(open, pad);
      const side = SIDES.find((each) => personAt(each) && personAt(each)?.pad === undefined);
      if (side !== undefined) seat(side, { name: personAt(side)!.name, pad });
    },
  });

  const panelOf = (side: Side): ReactNode =>
    seats[side] ? (
      <SeatPanel
        side={side}
        seat={seats[side]}
        takesMouse={takesMouse}
        onChange={(next) => seat(side, next)}
        onPick={() => setDialog(side)}
      />
    ) : (
      <OpenSeat side={side} onJoin={() => join(side)} onBot={offerBot(side)} />
    );
  const actions = (
    <>
      <Button icon={History} onClick={() => setDialog('matches')}>
        {waiting.length > 0 ? t('versus.matchesWaiting', { number: waiting.length }) : t('versus.matches')}
      </Button>
      <Button icon={Trophy} onClick={() => goTo({ screen: 'cup' })}>
        {t('versus.cup.title')}
      </Button>
    </>
  );
  const options = modes.map(({ id, game, name, picture }) => ({
    value: id,
    label: (
      <span className="match-mode" data-game={game}>
        <Picture className="pixel-art" src={picture ?? frontendOf(game).cardArt} alt="" />
        <small>{gameText(game, 'name')}</small>
        <strong>{name}</strong>
      </span>
    ),
  }));
  return (
    <Screen title={t('versus.title')} game={mode.game} actions={actions} player={null} className="lobby">
      <div className="seats">
        {panelOf(0)}
        <Swords aria-hidden size={36} />
        {panelOf(1)}
      </div>
      <Choice
        hideLabel
        look="cards"
        label={t('versus.mode')}
        value={mode.id}
        options={options}
        onChange={(id) => updatePlace({ ...place, mode: id })}
      />
      <p className="match-goal">{mode.goal}</p>
      <Button
        ref={startButton}
        data-autofocus={isFull || undefined}
        tone="primary"
        className="large"
        icon={Play}
        disabled={!isFull}
        onClick={() => void start()}
      >
        {t('versus.start')}
      </Button>
      {dialog === 'matches' && <MatchList onClose={() => setDialog(undefined)} />}
      {typeof dialog === 'number' && (
        <SeatDialog
          onPerson={(name) => seat(dialog, { ...personAt(dialog), name })}
          onBot={offerBot(dialog)}
          onClose={() => setDialog(undefined)}
        />
      )}
    </Screen>
  );
}
