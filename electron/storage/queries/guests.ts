import { foldName } from '../../../games/core/player-name';
import { rulesFor } from '../../../games/core/registry';
import type { Sql } from '../sql';
import type { GuestBook } from '../../contract/replies';
import type { Boards } from './boards';
import type { Claims } from './claims';

type Guest = GuestBook['guests'][number];

/** The people whose runs and claims came from other computers. Names that differ only in case are one guest. */
export class Guests {
  constructor(
    private readonly sql: Sql,
    private readonly boards: Boards,
    private readonly claims: Claims,
  ) {}

  book(): GuestBook {
    const guests = new Map<string, Guest>();
    for (const { name, runs } of this.spellings()) {
      const known = guests.get(foldName(name)) ?? { name, runs: 0 };
      guests.set(foldName(name), { ...known, runs: known.runs + runs });
    }
    const claims = Array.from(this.claims.each(), ({ setup, title, ...claim }) => {
      const { game, rulesVersion } = setup;
      const board = { ...rulesFor(setup).board(setup), id: this.boards.idOf(setup), game, rulesVersion, title };
      return { ...claim, board };
    });
    return { guests: [...guests.values()], claims: claims.toReversed() };
  }

  remove(guest: string): void {
    const isTheirs = (name: string): boolean => foldName(name) === foldName(guest);
    const runs = 'FROM runs WHERE player_id IS NULL AND guest_name = ?';
    this.sql.transaction(() => {
      for (const { id, player } of this.claims.each()) if (isTheirs(player)) this.claims.remove(id);
      for (const { name } of this.spellings().filter((spelling) => isTheirs(spelling.name))) {
        // A claim that its run was hiding would otherwise show again.
        this.sql.run(`DELETE FROM claims WHERE id IN (SELECT id ${runs})`, name);
        this.sql.run(`DELETE ${runs}`, name);
      }
    });
  }

  private spellings(): Guest[] {
    return this.sql.all(
      `SELECT guest_name AS name, count(*) AS runs FROM runs WHERE player_id IS NULL
       GROUP BY guest_name ORDER BY guest_name COLLATE NOCASE`,
    );
  }
}
