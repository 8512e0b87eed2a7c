import { History, Keyboard, Play } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { SEATS } from '../../../games/core/arena/round';
import { t } from '../../../games/text/translate';
import { useData } from '../../platform/data/use-data';
import { ask } from '../../platform/ipc';
import { goTo, updatePlace } from '../../platform/navigation/places';
import { Button } from '../../ui/controls/button';
import { Choice } from '../../ui/controls/fields';
import { Screen } from '../../ui/screen/screen';
import { DeviceLabel } from './devices/device-label';
import { KeysDialog } from './devices/keys-dialog';
import { racesFor, tilesFor } from './lobby-tiles';
import './lobby.css';
import { MatchList } from './match-list';
import { nextRoundOf, roundIn } from './round/start-round';
import { seatsShown } from './seats/looks';
import type { LobbyPlace } from './seats/places';
import { registerPlayer, SeatDialog } from './seats/seat-dialog';
import { OpenSeat, SeatPanel } from './seats/seat-panel';
import { asContender, isPerson, peopleIn } from './seats/seating';
import { newMatch } from './seats/start-match';
import { useSeats } from './seats/use-seats';
import { useTakesMouse } from './seats/use-takes-mouse';
import { championOf } from '../../../games/core/arena/cup';

export default function Lobby(place: LobbyPlace): ReactNode {
  const [tiles, races] = useMemo(() => [tilesFor(place.launch), racesFor(place.launch)], [place.launch]);
  const tile = tiles.find(({ value }) => value === place.tile) ?? tiles[0]!;
  const race = races.find(({ id }) => id === place.race) ?? races[0]!;
  const isRace = tile.value === 'race';
  const takesMouse = useTakesMouse(useMemo(() => (isRace ? race.launch().setup : undefined), [isRace, race]));
  const most = isRace ? SEATS.least : SEATS.most;
  const { seats, freeSets, join, put, remove } = useSeats(place, most, () => void start());
  const names = peopleIn(seats);
  const waiting = useData('matches.waiting').data ?? [];
  const cup = useData('cup.get').data;
  const resumesCup = tile.value === 'cup' && cup && championOf(cup) === null;
  const [dialog, setDialog] = useState<number | 'matches' | 'keys'>();
  const closeDialog = (): void => setDialog(undefined);
  const startButton = useRef<HTMLButtonElement>(null);
  const isStarting = useRef(false);
  const isReady = Boolean(resumesCup) || (seats.length >= SEATS.least && seats.length <= most);
  useEffect(() => {
    if (isReady && document.activeElement?.matches('body, .seat *')) startButton.current?.focus();
  }, [isReady, seats.length]);

  async function start(): Promise<void> {
    if (!isReady || isStarting.current) return;
    if (resumesCup) return goTo({ screen: 'cup' });
    isStarting.current = true;
    const registered = Promise.all(names.map(registerPlayer));
    const next = place.launch ? undefined : () => race.launch();
    try {
      if (tile.arena) goTo(roundIn(tile.arena, seats));
      else if (isRace) goTo(newMatch({ launch: race.launch(), next, seats: [seats[0]!, seats[1]!] }));
      else goTo(nextRoundOf(await ask('cup.start', { seats: seats.map(asContender) })));
      await registered;
    } finally {
      isStarting.current = false;
    }
  }

  const actions = (
    <>
      <Button icon={Keyboard} onClick={() => setDialog('keys')}>
        {t('versus.devices.keys')}
      </Button>
      <Button icon={History} onClick={() => setDialog('matches')}>
        {waiting.length > 0 ? t('versus.matchesWaiting', { number: waiting.length }) : t('versus.matches')}
      </Button>
    </>
  );
  const panels = seatsShown(seats).map((shown, index) => {
    const seat = seats[index]!;
    const onRemove = isPerson(seat) && names.length === 1 ? undefined : () => remove(index);
    return (
      <SeatPanel key={index} index={index} seat={shown} onPick={() => setDialog(index)} onRemove={onRemove}>
        {isPerson(seat) &&
          (seat.mouse && takesMouse ? t('versus.devices.mouse') : <DeviceLabel name={seat.name} names={names} />)}
      </SeatPanel>
    );
  });
  const vacancies = Array.from({ length: most - seats.length - 1 }, (_, index) => (
    <div key={index} className="panel seat open" />
  ));
  const goal = resumesCup
    ? t('versus.cup.waiting')
    : seats.length > most
      ? t('versus.race.forTwo')
      : (tile.goal ?? race.goal);
  return (
    <Screen
      title={t('versus.title')}
      game={isRace ? race.game : tile.arena?.game}
      actions={actions}
      player={null}
      className="lobby"
    >
      <div className="seats">
        {panels}
        {seats.length < most && (
          <OpenSeat
            key={seats.length}
            index={seats.length}
            freeSets={freeSets}
            onJoin={(keys) => join({ keys })}
            onBot={() => put(seats.length, { bot: 'average' })}
          />
        )}
        {vacancies}
      </div>
      <Choice
        hideLabel
        look="cards"
        label={t('versus.mode')}
        value={tile.value}
        options={tiles}
        onChange={(value) => updatePlace({ ...place, tile: value })}
      />
      {isRace && races.length > 1 && (
        <div className="race-choice">
          <Choice
            hideLabel
            label={t('versus.race.level')}
            value={race.id}
            options={races.map(({ id, name }) => ({ value: id, label: name }))}
            onChange={(id) => updatePlace({ ...place, race: id })}
          />
        </div>
      )}
      <div className="lobby-start">
        <p className="match-goal">{goal}</p>
        <Button
          ref={startButton}
          data-autofocus={isReady || undefined}
          tone="primary"
          className="large"
          icon={Play}
          disabled={!isReady}
          onClick={() => void start()}
        >
          {t(resumesCup ? 'versus.cup.open' : tile.value === 'cup' ? 'versus.cup.start' : 'versus.start')}
        </Button>
      </div>
      {dialog === 'matches' && <MatchList onClose={closeDialog} />}
      {dialog === 'keys' && <KeysDialog onClose={closeDialog} />}
      {typeof dialog === 'number' && (
        <SeatDialog
          seat={seats[dialog]!}
          names={names}
          takesMouse={takesMouse}
          onChange={(seat) => put(dialog, seat)}
          onClose={closeDialog}
        />
      )}
    </Screen>
  );
}
