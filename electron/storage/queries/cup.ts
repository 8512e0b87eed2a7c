import { fixturesOf } from '../../../games/core/cup';
import type { Side } from '../../../games/core/match';
import { gameIds } from '../../../games/core/registry';
import type { StoredCup } from '../../contract/match-channels';
import type { Matches } from './matches';
import type { Player, Players } from './players';
import type { StoredSettings } from './settings';

/** A cup with names in place of players' ids, as an archive holds it. */
export interface CupEntry {
  /** `leftAfter` is set for a player who was deleted: how many of the cup's matches had been played by then. */
  readonly players: readonly { readonly name: string; readonly leftAfter?: number }[];
  readonly matchIds: readonly string[];
}

/** The one cup in progress. It outlasts the deletion of a player, whose remaining matches go to their opponents. */
export class Cup {
  constructor(
    private readonly settings: StoredSettings,
    private readonly players: Players,
    private readonly matches: Matches,
  ) {}

  entry(): CupEntry | null {
    const { playerIds, matchIds, deleted } = this.settings.get('cup');
    const everyone = this.players.all();
    const players = playerIds.flatMap((id, place) => {
      const player = everyone.find((each) => each.id === id);
      return deleted[place] ?? (player ? { name: player.name } : []);
    });
    // 1.2.0 kept nothing of a deleted player.
    if (players.length === 0 || players.length < playerIds.length) return null;
    return { players, matchIds: matchIds.filter((id) => this.matches.entry(id)) };
  }

  /** An empty list of players ends the cup. */
  set({ players, matchIds }: CupEntry): void {
    const playerIds = players.map(({ name, leftAfter }) =>
      leftAfter === undefined ? this.players.ensure(name).id : null,
    );
    const deleted = players.map(({ name, leftAfter }) => (leftAfter === undefined ? null : { name, leftAfter }));
    this.settings.set('cup', { playerIds, matchIds, deleted });
  }

  addMatch(id: string): void {
    const cup = this.entry();
    if (cup) this.set({ ...cup, matchIds: [...cup.matchIds, id] });
  }

  /** Call this before the player is deleted. */
  withdraw({ name }: Player): void {
    const cup = this.entry();
    if (!cup) return;
    const leftAfter = this.played(cup).length;
    const players = cup.players.map((player) => (player.name === name ? { leftAfter, ...player } : player));
    this.set(
      players.some((player) => player.leftAfter === undefined) ? { ...cup, players } : { players: [], matchIds: [] },
    );
  }

  progress(): StoredCup | null {
    const cup = this.entry();
    if (!cup) return null;
    const played = this.played(cup);
    const winners: (Side | null)[] = [];
    let next = 0;
    for (const { pair } of fixturesOf(cup.players.length, gameIds())) {
      const [left, right] = pair.map((place) => next < (cup.players[place]!.leftAfter ?? Infinity));
      if (!left || !right) winners.push(left ? 0 : right ? 1 : null);
      else if (next < played.length) winners.push(played[next++] ?? null);
      else break;
    }
    const matches = cup.matchIds.map((id) => ({ id, isWaiting: this.matches.find(id)?.verdict === null }));
    return { players: cup.players.map(({ name }) => name), winners, matches };
  }

  private played({ matchIds }: CupEntry): (Side | null)[] {
    return matchIds.flatMap((id) => this.matches.entry(id)?.verdict ?? []).map(({ winner }) => winner);
  }
}
