import type { MatchTerms } from '../../../../electron/contract/schemas';
import { TICKS_PER_SECOND } from '../../../../games/core/game';
import { compareRanks, otherSide, type Pair, perSide, type Side, SIDES } from '../../../../games/core/match';
import type { Playthrough } from '../../../../games/core/playthrough';
import { Session, type SessionOptions } from '../../../play/session/session';
import { isPerson, type Seating } from '../seats/seating';
import type { FinishedSide } from '../seats/places';
import type { FinishedRun } from '../../../play/saving/run-saver';
import { MATCH_POLICY } from '../../../play/session/policy';
import type { Player } from '../../../play/session/players';
import { Countdown } from '../clock/countdown';

/** Once the people are done, a bot plays on this many ticks a frame, for at most half an hour of its own time. */
const FAST_FORWARD_TICKS = 10 * TICKS_PER_SECOND;
const BOT_LIMIT_TICKS = 30 * 60 * TICKS_PER_SECOND;

export interface MatchOptions extends Pick<SessionOptions, 'launch' | 'storage' | 'scene' | 'onFault'> {
  readonly seats: Pair<Seating>;
  readonly players: Pair<Player>;
  readonly limitTicks?: number;
  readonly conceded?: Side;
  readonly keep: (terms: MatchTerms) => void;
  readonly leave: () => void;
  readonly finish: (sides: Pair<FinishedSide>, conceded: Side | null) => void;
}

/** A race of two sides: its countdown, who conceded, and when both are done. It does not use the DOM. */
export class Match {
  readonly session: Session;
  readonly countdown: Countdown;
  conceded: Side | undefined;
  /** False until the first countdown has ended. Before that there is nothing to concede. */
  hasBegun: boolean;
  /** The results of the human sides, kept while a bot is still finishing. */
  private runs: readonly FinishedRun[] | undefined;

  constructor(private readonly options: MatchOptions) {
    const { limitTicks, players, leave, scene } = options;
    this.conceded = options.conceded;
    this.hasBegun = players.some(({ playthrough }) => playthrough.tick > 0);
    for (const { playthrough } of players) playthrough.lastTick = limitTicks ?? playthrough.lastTick;
    this.session = new Session({
      ...options,
      policy: MATCH_POLICY,
      exits: { relaunch: () => undefined, leave, finish: (runs) => (this.runs = runs) },
    });
    this.countdown = new Countdown(this.session, () => this.beforeGo());
    scene.subscribe(() => this.afterFrame());
  }

  playthroughOf(side: Side): Playthrough {
    return this.options.players[side].playthrough;
  }

  /** A side's index among the session's people, or -1 for a bot. */
  seatOf(side: Side): number {
    return this.session.seats.findIndex(({ person }) => person === this.options.players[side]);
  }

  hasEnded(side: Side): boolean {
    const { over, tick } = this.playthroughOf(side);
    if (this.seatOf(side) >= 0) return this.session.hasEnded(this.seatOf(side));
    return over || tick >= (this.options.limitTicks ?? BOT_LIMIT_TICKS) || this.conceded !== undefined;
  }

  /** Whether a side has won already, and plays on only for its score. */
  hasWon(side: Side): boolean {
    if (this.conceded !== undefined) return this.conceded !== side;
    const [own, other] = [side, otherSide(side)].map((each) => this.playthroughOf(each).outcome().rank);
    return this.hasEnded(otherSide(side)) && compareRanks(own ?? null, other ?? null) < 0;
  }

  /** Ends a person's run where it is. Unless they have won already, that concedes the match. */
  stop(side: Side): void {
    if (this.hasEnded(side)) return;
    if (!this.hasWon(side)) this.conceded = side;
    this.keep();
    this.session.stop(this.seatOf(side));
  }

  /** For the side that has most left. */
  ticksLeft(): number {
    const limit = this.options.limitTicks ?? Infinity;
    return Math.max(0, ...SIDES.map((side) => (this.hasEnded(side) ? 0 : limit - this.playthroughOf(side).tick)));
  }

  private beforeGo(): void {
    this.hasBegun = true;
    this.keep();
    // A match can be continued only with both its runs, even one that has yet to move.
    for (const { person, saver } of this.session.seats)
      if (person.playthrough.tick === 0) saver.checkpoint({ always: true });
  }

  private keep(): void {
    const { seats, limitTicks, keep } = this.options;
    const termsOf = (side: Side): MatchTerms['seats'][Side] => {
      const seat = seats[side];
      if (!isPerson(seat)) return seat;
      return { runId: this.session.seats[this.seatOf(side)]!.person.runId, mouse: seat.mouse };
    };
    keep({ seats: perSide(termsOf), limitTicks, conceded: this.conceded });
  }

  private afterFrame(): void {
    const { runs } = this;
    if (this.session.phase.getState() !== 'over') return;
    const busy = SIDES.find((side) => !this.hasEnded(side));
    if (busy !== undefined) return this.playthroughOf(busy).skipTo(this.playthroughOf(busy).tick + FAST_FORWARD_TICKS);
    if (!runs) return;
    this.runs = undefined;
    const finished = (side: Side): FinishedSide => {
      const [playthrough, own] = [this.playthroughOf(side), runs[this.seatOf(side)]];
      const inputs = playthrough.log.toBytes();
      return { outcome: playthrough.outcome(), inputs, runId: own?.run.id ?? null, saved: own?.saved ?? null };
    };
    this.options.finish(perSide(finished), this.conceded ?? null);
  }
}
