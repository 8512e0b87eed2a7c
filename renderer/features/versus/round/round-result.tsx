import { Play, Swords, Trophy, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { championOf, isRoundOf } from '../../../../games/core/arena/cup';
import { roundResult } from '../../../../games/core/arena/round';
import { formatNumber } from '../../../../games/text/format';
import { t } from '../../../../games/text/translate';
import { useData } from '../../../platform/data/use-data';
import { replaceWith, returnTo } from '../../../platform/navigation/places';
import { arenaFrontendOf } from '../../../play/mode/frontend';
import { NewTrophies } from '../../../play/result/new-trophies';
import { Confetti, useResultAnimation } from '../../../play/result/result-animation';
import { DataStatus, UnsavedNotice } from '../../../play/saving/notices';
import { useUnsaved } from '../../../play/saving/unsaved-runs';
import { Button } from '../../../ui/controls/button';
import { Screen } from '../../../ui/screen/screen';
import { inSeatColour, seatsShown } from '../seats/looks';
import type { RoundResultPlace } from '../seats/places';
import { verdictOf, watchRound } from '../seats/start-match';
import { CupWins, SeatCard } from './seat-card';
import { nextRoundOf, roundIn } from './start-round';

export default function RoundResult({ round, inputs, outcome }: RoundResultPlace): ReactNode {
  const { id, setup, contenders } = round;
  const [arena, seats] = [arenaFrontendOf(setup), seatsShown(contenders)];
  const { scores, winner } = roundResult(outcome);
  const cupQuery = useData('cup.get');
  const cup = cupQuery.data && isRoundOf(cupQuery.data, setup.key) ? cupQuery.data : undefined;
  const unsaved = useUnsaved(({ runs }) => runs).find(({ entry }) => entry.recording.id === id);
  const isWin = winner !== null && 'name' in contenders[winner]!;
  useResultAnimation(id, isWin);
  const isDecided = cup !== undefined && championOf(cup) !== null;
  const goOn = (): void => {
    if (isDecided) returnTo({ screen: 'cup' });
    else replaceWith(cup ? nextRoundOf(cup) : roundIn({ game: setup.game, arena }, contenders));
  };
  return (
    <Screen title={arena.name()} game={setup.game} player={null} className="match-result">
      <section
        id="match-verdict"
        className="match-verdict"
        style={winner === null ? undefined : inSeatColour(seats[winner]!)}
      >
        <h2>{verdictOf(contenders, winner)}</h2>
        {isWin && <Confetti />}
      </section>
      <div className="side-cards seat-cards">
        {seats.map((seat, index) => (
          <SeatCard key={index} seat={seat} won={index === winner}>
            <strong>{formatNumber(scores[index]!)}</strong>
            {cup && <CupWins wins={cup.seats[index]?.wins ?? 0} goal={cup.goal} />}
          </SeatCard>
        ))}
      </div>
      <NewTrophies runId={id} />
      {unsaved && <UnsavedNotice run={unsaved} />}
      {!cupQuery.isPending && (
        <div className="row">
          <Button
            data-autofocus
            className="large"
            tone="primary"
            icon={isDecided ? Trophy : Swords}
            aria-describedby="match-verdict"
            onClick={goOn}
          >
            {t(isDecided ? 'versus.cup.open' : cup ? 'versus.cup.next' : 'versus.rematch')}
          </Button>
          <Button icon={Play} onClick={() => watchRound({ setup, contenders, inputs, verdict: { winner } })}>
            {t('replay.watch')}
          </Button>
          {!cup && (
            <Button icon={Users} onClick={() => returnTo({ screen: 'lobby', seats: contenders, tile: arena.mode.id })}>
              {t('versus.change')}
            </Button>
          )}
        </div>
      )}
      <DataStatus of={[cupQuery]} />
    </Screen>
  );
}
