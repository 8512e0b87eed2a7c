import { Play, RotateCcw, Trophy, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { championOf, type Cup, nextArena, nextRoundKey } from '../../../../games/core/arena/cup';
import { t } from '../../../../games/text/translate';
import { useData } from '../../../platform/data/use-data';
import { ask } from '../../../platform/ipc';
import { goTo, returnTo } from '../../../platform/navigation/places';
import { Confetti, useResultAnimation } from '../../../play/result/result-animation';
import { DataStatus } from '../../../play/saving/notices';
import { Button } from '../../../ui/controls/button';
import { ConfirmDialog } from '../../../ui/controls/dialog';
import { Screen } from '../../../ui/screen/screen';
import { DeviceLabel } from '../devices/device-label';
import { ArenaCard } from '../round/arena-card';
import { CupWins, SeatCard } from '../round/seat-card';
import { allArenas, nextRoundOf } from '../round/start-round';
import { inSeatColour, seatsShown, type ShownSeat } from '../seats/looks';
import { asContender, peopleIn } from '../seats/seating';
import { continueMatch } from '../seats/start-match';
import './cup.css';

function Champion({ cup, seat }: { readonly cup: Cup; readonly seat: ShownSeat }): ReactNode {
  useResultAnimation(cup.key, true);
  return (
    <section className="match-verdict" style={inSeatColour(seat)}>
      <Trophy aria-hidden className="cup-mark" />
      <h2>{t('versus.cup.champion', { name: seat.name })}</h2>
      <Confetti />
    </section>
  );
}

function NextArena({ cup }: { readonly cup: Cup }): ReactNode {
  const { arena } = nextArena(cup, allArenas());
  return <ArenaCard arena={arena} heading={t('versus.cup.round', { round: cup.played + 1, arena: arena.name() })} />;
}

function PlayButton({ cup }: { readonly cup: Cup }): ReactNode {
  const waiting = useData('matches.waiting').data?.find(({ setup }) => setup.key === nextRoundKey(cup));
  const play = (): void => (waiting ? void continueMatch(waiting) : goTo(nextRoundOf(cup)));
  return (
    <Button autoFocus data-autofocus className="large" tone="primary" icon={Play} onClick={play}>
      {t(waiting ? 'launcher.continue' : 'versus.cup.next')}
    </Button>
  );
}

export default function CupScreen(): ReactNode {
  const query = useData('cup.get');
  const cup = query.data;
  const [ending, setEnding] = useState(false);
  const champion = cup ? championOf(cup) : null;
  const seats = seatsShown(cup?.seats ?? []);
  const names = peopleIn(cup?.seats ?? []);
  const end = (): void => {
    void ask('cup.end');
    returnTo({ screen: 'lobby', seats: cup?.seats.map(asContender) });
  };
  const actions = cup && champion === null && (
    <Button icon={X} onClick={() => setEnding(true)}>
      {t('versus.cup.end')}
    </Button>
  );
  return (
    <Screen title={t('versus.cup.title')} actions={actions} player={null} className="match-result cup">
      {cup && (champion === null ? <NextArena cup={cup} /> : <Champion cup={cup} seat={seats[champion]!} />)}
      <div className="side-cards seat-cards">
        {cup?.seats.map((seat, index) => (
          <SeatCard key={index} seat={seats[index]!} won={index === champion}>
            <CupWins wins={seat.wins} goal={cup.goal} />
            {champion === null && 'name' in seat && <DeviceLabel name={seat.name} names={names} />}
          </SeatCard>
        ))}
      </div>
      {cup && champion === null && <PlayButton cup={cup} />}
      {champion !== null && (
        <Button data-autofocus className="large" tone="primary" icon={RotateCcw} onClick={end}>
          {t('versus.cup.another')}
        </Button>
      )}
      <DataStatus of={[query]} />
      {ending && (
        <ConfirmDialog
          title={t('versus.cup.endTitle')}
          confirmLabel={t('versus.cup.end')}
          onConfirm={end}
          onClose={() => setEnding(false)}
        >
          {t('versus.cup.endNote')}
        </ConfirmDialog>
      )}
    </Screen>
  );
}
