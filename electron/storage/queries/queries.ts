import type { Database as Connection } from 'better-sqlite3';
import { Sql } from '../sql';
import { Boards } from './boards';
import { Claims } from './claims';
import { Cup } from './cup';
import { History } from './history';
import { Levels } from './levels';
import { Matches } from './matches';
import { LevelScores } from './level-scores';
import { Players } from './players';
import { Runs } from './runs';
import { StoredSettings } from './settings';
import { SuspendedRuns } from './suspended';
import { Trophies } from './trophies';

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
  readonly cup: Cup;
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
    this.cup = new Cup(this.settings, this.players, this.matches);
    this.trophies = new Trophies(sql);
  }

  /** Deletes a player with all that is theirs. The matches and the cup that they shared stay with the others. */
  deletePlayer(name: string): void {
    this.sql.transaction(() => {
      const player = this.players.require(name);
      this.cup.withdraw(player);
      this.matches.withdraw(player, this.cup.entry()?.matchIds ?? []);
      this.players.remove(name);
    });
  }

  close(): void {
    this.sql.connection.close();
  }
}
