import type { Database as Connection } from 'better-sqlite3';
import { Sql } from '../sql';
import { Boards } from './boards';
import { Claims } from './claims';
import { StoredCup } from './cup';
import { History } from './history';
import { Levels } from './levels';
import { Matches, type RivalRecord } from './matches';
import { LevelScores } from './level-scores';
import { type Player, Players } from './players';
import { Rounds } from './rounds';
import { Runs } from './runs';
import { StoredSettings } from './settings';
import { SuspendedRuns } from './suspended';
import { Trophies } from './trophies';
import { foldName } from '../../../games/core/player-name';

/** The shell's tables, one by one. A game builds its own queries on these. */
export class Queries {
  readonly sql: Sql;
  readonly settings: StoredSettings;
  readonly players: Players;
  readonly levels: Levels;
  readonly boards: Boards;
  readonly suspended: SuspendedRuns;
  readonly runs: Runs;
  readonly history: History;
  readonly claims: Claims;
  readonly levelScores: LevelScores;
  readonly matches: Matches;
  readonly rounds: Rounds;
  readonly cup: StoredCup;
  readonly trophies: Trophies;

  constructor(connection: Connection) {
    const sql = (this.sql = new Sql(connection));
    this.settings = new StoredSettings(sql);
    this.players = new Players(sql, this.settings);
    this.levels = new Levels(sql);
    this.boards = new Boards(sql, this.levels, this.players);
    this.suspended = new SuspendedRuns(sql);
    this.runs = new Runs(sql, this.players, this.boards, this.suspended);
    this.history = new History(sql);
    this.claims = new Claims(sql, this.boards);
    this.levelScores = new LevelScores(sql, this.boards, this.runs, this.claims);
    this.matches = new Matches(sql, this.runs, this.suspended);
    this.rounds = new Rounds(sql, this.players);
    this.cup = new StoredCup(this.settings, this.players);
    this.trophies = new Trophies(sql, this.rounds);
  }

  /** How a player has done against each other person in Versus, in races and rounds. */
  recordsOf(player: Player): RivalRecord[] {
    const meetings = [...this.matches.recordsOf(player), ...this.rounds.meetingsOf(player)];
    const byRival = new Map<string, RivalRecord>();
    for (const { rival, won, lost, drawn } of meetings) {
      const sum = byRival.get(foldName(rival)) ?? { rival, won: 0, lost: 0, drawn: 0 };
      byRival.set(foldName(rival), { ...sum, won: sum.won + won, lost: sum.lost + lost, drawn: sum.drawn + drawn });
    }
    return [...byRival.values()];
  }

  /** Deletes a player with all that is theirs. The races, rounds and cup that they shared stay with the others. */
  deletePlayer(name: string): void {
    this.sql.transaction(() => {
      const player = this.players.require(name);
      this.rounds.withdraw(player);
      this.matches.withdraw(player);
      this.players.remove(name);
    });
  }

  close(): void {
    this.sql.connection.close();
  }
}
