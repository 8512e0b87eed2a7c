import { type Claim, claimOf } from '../../../games/core/challenges/claim';
import type { Outcome, RevisionId, Settings, Setup } from '../../../games/core/game';
import { compareRanks } from '../../../games/core/match';
import { foldName } from '../../../games/core/player-name';
import type { Run } from '../../../games/core/run';
import type { Sql } from '../sql';
import type { LevelScore, Rivalry } from '../../contract/replies';
import type { Boards, LevelBoards } from './boards';
import type { Claims } from './claims';
import type { RivalRecord } from './matches';
import type { Player } from './players';
import type { Runs } from './runs';

const COLUMNS = `runs.id, coalesce(name, guest_name) AS player, name IS NULL AS isGuest, outcome, runs.played_at AS playedAt`;
const NAMES = 'LEFT JOIN players ON players.id = runs.player_id';
const ON_BOARD = `
  SELECT ${COLUMNS} FROM bests JOIN runs ON runs.id = run_id ${NAMES} WHERE bests.board_id = ?
  UNION ALL SELECT ${COLUMNS} FROM runs INDEXED BY runs_on_board ${NAMES}
  WHERE board_id = ? AND player_id IS NULL AND ranked_score IS NOT NULL`;
const byKey = (whose: string): string => `
  SELECT ${COLUMNS} FROM runs INDEXED BY ranked_runs_by_key ${NAMES}
  WHERE player_id ${whose} AND key = ? AND ranked_score IS NOT NULL AND board_id = ?`;
const ON_KEY = `${byKey('IN (SELECT id FROM players)')} UNION ALL ${byKey('IS NULL')}`;

type Row = Pick<LevelScore, 'id' | 'player' | 'playedAt'> & { isGuest: number; outcome: string };
type GuestLevelRow = RevisionId & { id: string; hash: string | null; settings: string; key: string };

function fromRow({ isGuest, outcome, ...row }: Row): LevelScore {
  const { score, rank } = JSON.parse(outcome) as Outcome;
  return { ...row, score, rank: rank!, kind: isGuest ? 'guest' : 'player' };
}

export function levelScoreOf({ id, player, playedAt, score, rank }: Claim, kind: LevelScore['kind']): LevelScore {
  return { id, player, playedAt, score, rank, kind };
}

/** Null for a run that no board would take. */
export function levelScoreOfRun(run: Run): LevelScore | null {
  const claim = claimOf(run);
  return claim && levelScoreOf(claim, run.origin === 'own' ? 'player' : 'guest');
}

function inBoardOrder(scores: readonly LevelScore[]): LevelScore[] {
  return scores.toSorted((one, other) => compareRanks(one.rank, other.rank) || one.playedAt - other.playedAt);
}

/** A guest is not the player here who has the same name, and a claim must not hide a guest's checked run. */
function personOf({ kind, player }: LevelScore): string {
  return `${kind} ${foldName(player)}`;
}

function firstOfEach(scores: readonly LevelScore[], identity: (entry: LevelScore) => string): LevelScore[] {
  const firsts = new Map<string, LevelScore>();
  for (const entry of scores) if (!firsts.has(identity(entry))) firsts.set(identity(entry), entry);
  return [...firsts.values()];
}

/** The scores on one level, whichever board their runs went to and whichever computer they came from. */
export class LevelScores {
  constructor(
    private readonly sql: Sql,
    private readonly boards: Boards,
    private readonly runs: Runs,
    private readonly claims: Claims,
  ) {}

  /** A ranked run or a claim, if it is on the level of `setup`. */
  find(id: string, setup: Setup): LevelScore | null {
    const run = this.runs.find(id);
    const found = run ?? this.claims.find(id);
    if (!found || this.boards.levelOf(found.setup).id !== this.boards.levelOf(setup).id) return null;
    return 'rank' in found ? levelScoreOf(found, 'claim') : levelScoreOfRun(found);
  }

  /** Each person's best run and best claim on the level, and the runs of `ids`, in a board's order. */
  on(setup: Setup, ids: readonly string[]): LevelScore[] {
    const level = this.boards.levelOf(setup);
    const claims = this.claims.on(level.id).map((claim) => levelScoreOf(claim, 'claim'));
    const bests = [...this.bestsOn(level), ...firstOfEach(inBoardOrder(claims), personOf)];
    const named = ids.flatMap((id) => this.find(id, setup) ?? []);
    return firstOfEach(inBoardOrder([...bests, ...named]), ({ id }) => id);
  }

  /** Adds to `matches` each level that the player and a guest have both played: once, best against best. No claim counts. */
  rivalries(player: Player, matches: readonly RivalRecord[]): Rivalry[] {
    const records = new Map(matches.map((record) => [foldName(record.rival), { ...record }]));
    for (const level of this.guestLevels()) {
      const bests = this.bestsOn(level);
      const own = bests.find((best) => best.kind === 'player' && best.player === player.name);
      if (!own) continue;
      for (const { kind, player: rival, rank } of bests) {
        const name = foldName(rival);
        // A guest of the player's own name is most likely themselves, on another computer.
        if (kind === 'player' || name === foldName(player.name)) continue;
        const record = records.get(name) ?? { rival, won: 0, lost: 0, drawn: 0 };
        const order = compareRanks(own.rank, rank);
        record[order === 0 ? 'drawn' : order < 0 ? 'won' : 'lost']++;
        records.set(name, record);
      }
    }
    const played = ({ won, lost, drawn }: Rivalry): number => won + lost + drawn;
    return [...records.values()].sort(
      (one, other) => played(other) - played(one) || one.rival.localeCompare(other.rival),
    );
  }

  private bestsOn({ id, random }: LevelBoards): LevelScore[] {
    const rows = this.sql.all<Row>(ON_BOARD, id, id);
    const onRandomKey = random ? this.sql.all<Row>(ON_KEY, random.key, random.id, random.key, random.id) : [];
    return firstOfEach(inBoardOrder([...rows, ...onRandomKey].map(fromRow)), personOf);
  }

  private guestLevels(): LevelBoards[] {
    const rows = this.sql.all<GuestLevelRow>(
      `SELECT DISTINCT boards.id, level_hash AS hash, runs.game, rules_version AS rulesVersion, runs.settings, runs.key
       FROM runs JOIN boards ON boards.id = board_id WHERE player_id IS NULL AND ranked_score IS NOT NULL`,
    );
    const levels = rows.map(({ id, hash, settings, ...rest }) =>
      hash === null
        ? this.boards.levelOf({ ...rest, settings: JSON.parse(settings) as Settings, level: null, keyChosen: true })
        : { id },
    );
    return [...new Map(levels.map((level) => [level.id, level])).values()];
  }
}
