import { ARCADE_TROPHIES } from '../../../games/core/arcade-trophies';
import { dailyKey } from '../../../games/core/challenges/challenges';
import { type GameId, type Outcome, type RevisionId, type Settings, TICKS_PER_SECOND } from '../../../games/core/game';
import { compareRanks, otherSide, type Side } from '../../../games/core/match';
import { foldName } from '../../../games/core/player-name';
import { allGames, modeOf } from '../../../games/core/registry';
import { attainmentOf, type RankedRun, type Trophy } from '../../../games/core/trophy';
import { localDay } from '../../../games/text/local-day';
import type { Sql } from '../sql';
import type { TrophyStanding } from '../../contract/replies';
import type { MatchTerms } from '../../contract/schemas';
import { isRanked } from './boards';
import type { Player } from './players';
import type { Rounds } from './rounds';
import { roundResult } from '../../../games/core/arena/round';

const WINNING_RUNS = 'SELECT iif(winner, right_run, left_run) FROM matches WHERE ended AND winner IS NOT NULL';
const runsWhere = (condition: string): string => `
  SELECT runs.id AS runId, guest_name AS guest, runs.game, rules_version AS rulesVersion, boards.settings, runs.key,
    level_hash AS hash, coalesce(title, '') AS title, outcome, runs.played_at AS playedAt,
    coalesce(began_at, runs.played_at - ticks * 1000 / ${TICKS_PER_SECOND}) AS beganAt
  FROM runs JOIN boards ON boards.id = board_id LEFT JOIN levels ON hash = level_hash
  WHERE player_id IS ? AND (${condition}) ORDER BY runs.played_at, runs.rowid`;
const RANKED_RUNS = runsWhere('ranked_score IS NOT NULL');
const RANKED_OR_WINNING_RUNS = runsWhere(`ranked_score IS NOT NULL OR runs.id IN (${WINNING_RUNS})`);

type Level = RevisionId & { settings: string; hash: string | null; key: string };
type Row = Level & { runId: string; guest: string; title: string; outcome: string; playedAt: number; beganAt: number };
type Rank = Outcome['rank'];
type StoredRankedRun = RankedRun & {
  readonly runId: string;
  readonly playedAt: number;
  readonly matchId: string | null;
};
type Victory = { readonly matchId: string; readonly defeated: RankedRun['defeated'] };

/** The same for two runs on one level, whether its key was chosen or random. */
function levelName({ game, rulesVersion, settings, hash, key }: Level): string {
  return `${game} ${rulesVersion} ${settings} ${hash ?? key}`;
}

function dailyOf({ key, playedAt, beganAt }: Row): string | null {
  if (!key.startsWith(dailyKey(''))) return null;
  return [playedAt, beganAt].map(localDay).find((day) => dailyKey(day) === key) ?? null;
}

function standingOf(game: GameId | null, trophy: Trophy, runs: readonly StoredRankedRun[]): TrophyStanding {
  const { id, goal, inPercent = false } = trophy;
  const counted = trophy.ofMatches ? runs : runs.filter(({ outcome }) => isRanked(outcome));
  const { reached, earnedBy } = attainmentOf(trophy, counted);
  const earned = earnedBy && { runId: earnedBy.runId, matchId: earnedBy.matchId, playedAt: earnedBy.playedAt };
  return { game, id, goal, inPercent, reached, earned };
}

/** Nothing of a trophy is stored: each follows from the outcomes of a player's runs, whenever it is asked for. */
export class Trophies {
  constructor(
    private readonly sql: Sql,
    private readonly rounds: Rounds,
  ) {}

  of(player: Player | undefined): TrophyStanding[] {
    const runs = player ? [...this.rankedRunsOf(player), ...this.roundsWonBy(player)] : [];
    runs.sort((one, other) => one.playedAt - other.playedAt);
    const ofGames = allGames().flatMap(({ id, modes }) =>
      modes.flatMap((mode) => {
        const inMode = runs.filter((run) => modeOf(run) === mode);
        return mode.trophies.map((trophy) => standingOf(id, trophy, inMode));
      }),
    );
    return [...ofGames, ...ARCADE_TROPHIES.map((trophy) => standingOf(null, trophy, runs))];
  }

  private rankedRunsOf(player: Player): StoredRankedRun[] {
    const [victories, toBeat] = [this.victories(), this.scoresToBeat(player)];
    return this.sql.all<Row>(RANKED_OR_WINNING_RUNS, player.id).map((row) => {
      const { runId, playedAt, game, rulesVersion, key, title } = row;
      const [settings, outcome] = [JSON.parse(row.settings) as Settings, JSON.parse(row.outcome) as Outcome];
      const { matchId = null, defeated = null } = victories.get(runId) ?? {};
      const theirs = toBeat.get(levelName(row));
      const beatsGuest = theirs !== undefined && compareRanks(outcome.rank, theirs) < 0;
      const daily = dailyOf(row);
      return {
        runId,
        playedAt,
        game,
        rulesVersion,
        settings,
        key,
        title,
        outcome,
        daily,
        matchId,
        defeated,
        beatsGuest,
      };
    });
  }

  /** A round that was won counts once for each seat that it was won against. */
  private roundsWonBy(player: Player): StoredRankedRun[] {
    return this.rounds.playedBy(player).flatMap(({ id, beganAt, setup, outcome, seat, contenders }) => {
      if (roundResult(outcome).winner !== seat) return [];
      const round = { ...setup, runId: id, matchId: id, playedAt: beganAt, title: '', outcome };
      return contenders.toSpliced(seat, 1).map((rival) => ({
        ...round,
        daily: null,
        beatsGuest: false,
        defeated: 'bot' in rival ? rival.bot : 'person',
      }));
    });
  }

  /** By the id of the run that won. */
  private victories(): Map<string, Victory> {
    const source = 'SELECT id, terms, winner FROM matches WHERE ended AND winner IS NOT NULL';
    const victories = new Map<string, Victory>();
    for (const { id, terms, winner } of this.sql.all<{ id: string; terms: string; winner: Side }>(source)) {
      const { seats } = JSON.parse(terms) as MatchTerms;
      const [won, lost] = [seats[winner], seats[otherSide(winner)]];
      if ('runId' in won) victories.set(won.runId, { matchId: id, defeated: 'bot' in lost ? lost.bot : 'person' });
    }
    return victories;
  }

  /** The weakest checked run that was sent for each level, so that a friend who does better later takes no trophy away. */
  private scoresToBeat({ name }: Player): Map<string, Rank> {
    const weakest = new Map<string, Rank>();
    for (const row of this.sql.all<Row>(RANKED_RUNS, null)) {
      // A guest of the player's own name is most likely themselves, on another computer.
      if (foldName(row.guest) === foldName(name)) continue;
      const { rank } = JSON.parse(row.outcome) as Outcome;
      const known = weakest.get(levelName(row));
      if (!known || compareRanks(rank, known) > 0) weakest.set(levelName(row), rank);
    }
    return weakest;
  }
}
