import { Crown, Play, Swords, Users } from 'lucide-react';
import { type ReactNode, use } from 'react';
import type { SavedRun } from '../../../../electron/contract/replies';
import { otherSide, perSide, type Side, SIDES, winnerOf } from '../../../../games/core/match';
import { formatNumber } from '../../../../games/text/format';
import { formatMargin, formatScore, formatTieBreak, formatTime } from '../../../../games/core/formatting/score-text';
import { t } from '../../../../games/text/translate';
import { Button } from '../../../ui/controls/button';
import { EmblemPicture } from '../../../ui/players/emblem';
import { Screen } from '../../../ui/screen/screen';
import { useUnsaved } from '../../../play/saving/unsaved-runs';
import { useData } from '../../../platform/data/use-data';
import { launchName, loadModule } from '../../../play/mode/frontend';
import { UnsavedNotice } from '../../../play/saving/notices';
import { replaceWith, returnTo } from '../../../platform/navigation/places';
import { Confetti, CountedScore, useResultAnimation } from '../../../play/result/result-animation';
import { NewTrophies } from '../../../play/result/new-trophies';
import './match-result.css';
import { isPerson, namesOf } from '../seats/seating';
import { newMatch, verdictOf, watchMatch } from '../seats/start-match';
import type { MatchResultPlace } from '../seats/places';
import { seatsShown, sideColours } from '../seats/looks';

function marginOf({ match, sides, conceded }: MatchResultPlace, winner: Side | null): string {
  if (winner === null) return t(sides[0].outcome.rank ? 'versus.margin.same' : 'versus.margin.neither');
  const name = namesOf(match.seats)[otherSide(winner)]!;
  if (conceded !== null) return t('versus.margin.conceded', { name });
  const { setup } = match.launch;
  const [won, lost] = [winner, otherSide(winner)].map((side) => {
    const { score, rank } = sides[side].outcome;
    return rank && { score, rank };
  });
  if (!won || !lost) return t('versus.margin.unfinished', { name });
  const gap = Math.abs(won.score - lost.score);
  if (gap > 0) return t('versus.margin.by', { margin: formatMargin(setup, gap) });
  return t('versus.margin.tieBreak', {
    won: formatTieBreak(setup, won, [lost]) ?? '',
    lost: formatTieBreak(setup, lost, [won]) ?? '',
  });
}

function PairRecord({ names }: { readonly names: [string, string] }): ReactNode {
  const record = useData('matches.record', { names }).data;
  if (!record) return null;
  return (
    <p className="pair-record">
      <span className="label">{t('versus.record')}</span>
      <strong>
        <span data-side={0}>{formatNumber(record.wins[0])}</span> –{' '}
        <span data-side={1}>{formatNumber(record.wins[1])}</span>
      </strong>
      {record.draws > 0 && <span className="muted">{t('versus.draws', { number: formatNumber(record.draws) })}</span>}
    </p>
  );
}

/** The rank is read from the board as it is now: the other side's run may have come after this one was saved. */
function NewBest({ saved: { boardId, run } }: { readonly saved: SavedRun }): ReactNode {
  const rows = useData('scores.board', { id: boardId }).data;
  const row = rows?.find(({ runId }) => runId === run.id);
  return (
    rows && (
      <span className="badge after-count">
        {row ? t('versus.newBest', { rank: row.rank }) : t('result.personalBest')}
      </span>
    )
  );
}

function SideCard({ place, side, won }: { place: MatchResultPlace; side: Side; won: boolean }): ReactNode {
  const { outcome, saved } = place.sides[side];
  const { seats, launch } = place.match;
  const { name, appearance } = seatsShown(seats)[side]!;
  const score = outcome.rank ? formatScore(launch.setup, outcome.score) : t('profile.unfinished');
  const time = formatTime(outcome.ticks, 2);
  return (
    <section className="panel side-card" aria-label={name} data-side={side} data-won={won || undefined}>
      {won && <Crown aria-hidden className="after-count" size={40} />}
      <EmblemPicture look={appearance} />
      <h3>
        <bdi>{name}</bdi>
      </h3>
      <strong>{outcome.rank ? <CountedScore ruleSet={launch.setup} score={outcome.score} /> : score}</strong>
      {score !== time && <span className="muted">{time}</span>}
      {saved?.isBest && outcome.score > 0 && <NewBest saved={saved} />}
      <NewTrophies runId={place.sides[side].runId} />
    </section>
  );
}

export default function MatchResult(place: MatchResultPlace): ReactNode {
  const { match, sides, conceded } = place;
  const { launch, seats } = match;
  const module = use(loadModule(launch.setup));
  const unsaved = useUnsaved(({ runs }) => runs).filter(({ entry }) =>
    sides.some(({ runId }) => runId === entry.recording.id),
  );
  const winner = winnerOf(
    perSide((side) => sides[side].outcome),
    conceded,
  );
  const rematch = (): void =>
    replaceWith(newMatch({ ...match, launch: match.next?.() ?? module.result.again(launch) }));
  const watch = (): void =>
    watchMatch({
      setup: launch.setup,
      title: launch.title ?? '',
      contenders: seats,
      inputs: perSide((side) => sides[side].inputs),
      verdict: { winner },
    });
  const isWin = winner !== null && isPerson(seats[winner]);
  useResultAnimation(match.id, isWin);
  return (
    <Screen
      title={launchName(launch)}
      game={launch.setup.game}
      player={null}
      className="match-result"
      style={sideColours(seatsShown(seats))}
    >
      <section id="match-verdict" className="match-verdict" data-side={winner ?? undefined}>
        <h2>{verdictOf(seats, winner)}</h2>
        <p>{marginOf(place, winner)}</p>
        {isWin && <Confetti />}
      </section>
      <div className="side-cards">
        {SIDES.map((side) => (
          <SideCard key={side} place={place} side={side} won={winner === side} />
        ))}
        {isPerson(seats[0]) && isPerson(seats[1]) && <PairRecord names={[seats[0].name, seats[1].name]} />}
      </div>
      {unsaved.map((run) => (
        <UnsavedNotice key={run.entry.recording.id} run={run} />
      ))}
      <div className="row">
        <Button
          data-autofocus
          className="large"
          tone="primary"
          icon={Swords}
          aria-describedby="match-verdict"
          onClick={rematch}
        >
          {t('versus.rematch')}
        </Button>
        <Button icon={Play} onClick={watch}>
          {t('versus.watch')}
        </Button>
        <Button icon={Users} onClick={() => returnTo({ screen: 'lobby', seats, tile: 'race' })}>
          {t('versus.change')}
        </Button>
      </div>
    </Screen>
  );
}
