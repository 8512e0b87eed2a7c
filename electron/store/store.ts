import type { Database } from 'better-sqlite3';
import { Boards } from './boards';
import { History } from './history';
import { Levels } from './levels';
import { Maps } from './maps';
import { Pars } from './pars';
import { Players } from './players';
import { Runs } from './runs';
import { StoredSettings } from './settings';
import { Sql } from './sql';
import { SuspendedRuns } from './suspended';

/** Everything in the database, table by table. */
export class Store {
  readonly sql: Sql;
  readonly settings: StoredSettings;
  readonly players: Players;
  readonly levels: Levels;
  readonly maps: Maps;
  readonly pars: Pars;
  readonly boards: Boards;
  readonly suspended: SuspendedRuns;
  readonly runs: Runs;
  readonly history: History;

  constructor(database: Database) {
    const sql = (this.sql = new Sql(database));
    this.settings = new StoredSettings(sql);
    this.players = new Players(sql, this.settings);
    this.levels = new Levels(sql);
    this.maps = new Maps(sql, this.levels);
    this.pars = new Pars(sql);
    this.boards = new Boards(sql, this.levels, this.players);
    this.suspended = new SuspendedRuns(sql);
    this.runs = new Runs(sql, this.players, this.boards, this.suspended);
    this.history = new History(sql);
  }

  close(): void {
    this.sql.database.close();
  }
}
