import { Play, RotateCcw, Swords, X } from 'lucide-react';
import { type ReactNode, use, useMemo, useState } from 'react';
import { create } from 'zustand';
import type { StoredCup } from '../../../../electron/contract/match-channels';
import { type CupRow, type Fixture, fixturesOf, standingsOf } from '../../../../games/core/cup';
import { type Pair, perSide, type Side } from '../../../../games/core/match';
import { gameIds } from '../../../../games/core/registry';
import { formatNumber } from '../../../../games/text/format';
import { gameText, t } from '../../../../games/text/translate';
import { Button } from '../../../ui/controls/button';
import { ConfirmDialog } from '../../../ui/controls/dialog';
import { Emblem } from '../../../ui/players/emblem';
import { Podium } from '../../../ui/players/podium';
import { Screen } from '../../../ui/screen/screen';
import { useArcade } from '../../../platform/data/arcade';
import { ask } from '../../../platform/ipc';
import { useData } from '../../../platform/data/use-data';
import { DataStatus } from '../../../play/saving/notices';
import { goTo } from '../../../platform/navigation/places';
import { Confetti } from '../../../play/result/result-animation';
import { CupEntry } from './cup-entry';
import './cup.css';
import { loadMatches, useTakesMouse } from '../seats/modes';
import { SeatPanel } from '../seats/seat-panel';
import { isPerson, type SeatedPerson, type Seating, withSeat } from '../seats/seating';
import { continueMatch, newMatch } from '../seats/start-match';

const COLUMNS = ['won', 'drawn', 'lost', 'points'] as const;

/** A pad or the mouse stays with its side of the screen, as people take turns there. */
const useDevices = create<Pair<Omit<SeatedPerson, 'name'>>>(() => [{}, {}]);

function Standings({ players, rows }: { players: readonly string[]; rows: readonly CupRow[] }): ReactNode {
  return (
    <table className="table standings" aria-label={t('versus.cup.standings')}>
      <thead>
        <tr>
          <th scope="col">{t('scores.rank')}</th>
          <th scope="col">{t('scores.player')}</th>
          {COLUMNS.map((column) => (
            <th key={column} scope="col">
              {t(`versus.cup.${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.player}>
            <td>{formatNumber(row.place)}</td>
            <th scope="row">
              <Emblem name={players[row.player]!} /> <bdi>{players[row.player]}</bdi>
            </th>
            {COLUMNS.map((column) => (
              <td key={column}>{formatNumber(row[column])}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function NextMatch({ cup: { players, matches }, fixture }: { cup: StoredCup; fixture: Fixture }): ReactNode {
  const games = use(loadMatches());
  const round = useMemo(() => games.get(fixture.game)!.cupRound(), [games, fixture.game]);
  const takesMouse = useTakesMouse(round.launch.setup);
  const devices = useDevices();
  const seats = perSide((side): SeatedPerson => ({ ...devices[side], name: players[fixture.pair[side]]! }));
  const waiting = matches.find(({ isWaiting }) => isWaiting);
  const change = (side: Side, seat: Seating): void => {
    const [left, right] = withSeat(seats, side, seat);
    if (isPerson(left) && isPerson(right)) useDevices.setState([left, right], true);
  };
  const play = async (): Promise<void> => {
    if (waiting) return continueMatch(waiting.id);
    const match = newMatch({ ...round, seats });
    goTo(match);
    await ask('matches.addToCup', { id: match.id });
  };
  const panelOf = (side: Side): ReactNode => (
    <SeatPanel side={side} seat={seats[side]} takesMouse={takesMouse} onChange={(seat) => change(side, seat)} />
  );
  return (
    <>
      <h2>
        {t('versus.cup.round', { round: fixture.round + 1, rounds: games.size, game: gameText(fixture.game, 'name') })}
      </h2>
      <div className="seats">
        {panelOf(0)}
        <Swords aria-hidden size={36} />
        {panelOf(1)}
      </div>
      <Button autoFocus data-autofocus className="large" tone="primary" icon={Play} onClick={() => void play()}>
        {t(waiting ? 'launcher.continue' : 'versus.start')}
      </Button>
    </>
  );
}

export default function CupScreen(): ReactNode {
  const query = useData('matches.cup');
  const cup = query.data;
  const player = useArcade((state) => state.player);
  const [initialPlayers, setInitialPlayers] = useState<readonly string[]>(player === null ? [] : [player]);
  const [ending, setEnding] = useState(false);
  const players = cup?.players ?? [];
  const fixtures = cup ? fixturesOf(players.length, gameIds()) : [];
  const winners = cup?.winners ?? [];
  const rows = standingsOf(players.length, fixtures, winners);
  const fixture = fixtures[winners.length];
  const champions = rows.filter(({ place }) => place === 1).map((row) => players[row.player]);
  const end = (): void => {
    setInitialPlayers(players.filter((name) => useArcade.getState().players.includes(name)));
    void ask('matches.setCup', { players: [] });
  };
  const actions = fixture && (
    <Button icon={X} onClick={() => setEnding(true)}>
      {t('versus.cup.end')}
    </Button>
  );
  return (
    <Screen title={t('versus.cup.title')} game={fixture?.game} actions={actions} player={null} className="cup">
      {cup === null && <CupEntry initial={initialPlayers} />}
      {cup && fixture && <NextMatch cup={cup} fixture={fixture} />}
      {cup && !fixture && (
        <>
          <h2>{champions.length === 1 ? t('versus.cup.champion', { name: champions[0]! }) : t('versus.cup.shared')}</h2>
          <Confetti />
          <Podium
            steps={rows.map((row) => ({
              place: row.place,
              name: players[row.player]!,
              score: t('units.points', { count: row.points, number: formatNumber(row.points) }),
            }))}
          />
          <Button data-autofocus tone="primary" icon={RotateCcw} onClick={end}>
            {t('versus.cup.another')}
          </Button>
        </>
      )}
      {cup && (
        <div className="panel standings-panel">
          <Standings players={players} rows={rows} />
        </div>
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
