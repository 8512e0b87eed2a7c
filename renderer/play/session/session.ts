import { createStore } from 'zustand';
import type { SavedRun } from '../../../electron/contract/replies';
import type { Opponent } from '../../../electron/contract/schemas';
import { MAX_TICKS, TICKS_PER_SECOND } from '../../../games/core/game';
import { SINGLE_STEP } from '../../../games/core/input';
import { Playthrough } from '../../../games/core/playthrough';
import type { Recording, Run } from '../../../games/core/run';
import type { Controller, GameModule, Launch, PlayControls } from '../mode/game-module';
import { type Action, actionDirection } from '../../platform/input/actions';

/** Well inside the five seconds that a crash may cost. */
const CHECKPOINT_TICKS = 3 * TICKS_PER_SECOND;
/** Time for the last step or the last ball to be seen, before the result. */
const ENDING_MS = 900;

const NOT_IN_A_MATCH: ReadonlySet<Action> = new Set(['hint', 'restart']);

export type Phase = 'waiting' | 'countdown' | 'playing' | 'paused' | 'over';

export interface RunEntry {
  readonly player: string;
  readonly recording: Recording;
  readonly title: string;
}

/** Someone at the controls. Their run is stored. */
export interface Person {
  readonly name: string;
  readonly runId: string;
  readonly playthrough: Playthrough;
  /** Gives the playthrough's source of input. */
  connect(controls: PlayControls): Controller;
}

/** A ghost or a bot has its source of input already, and leaves nothing behind. */
export type Player = Person | { readonly name: string; readonly playthrough: Playthrough };

export interface RunStorage {
  /** Never rejects. Null for a run that could not be saved. */
  save(entry: RunEntry): Promise<SavedRun | null>;
  suspend(entry: RunEntry, opponent: Opponent | undefined): Promise<void>;
  abandon(runId: string): Promise<void>;
}

export interface FinishedRun {
  readonly run: Run;
  readonly saved: SavedRun | null;
}

export interface SessionOptions {
  readonly launch: Launch;
  readonly style: Pick<GameModule, 'starts' | 'escape' | 'restartsRun' | 'again'>;
  readonly players: readonly Player[];
  /** Makes it a match: play begins and resumes with `go`, after a countdown, and nobody gets help. */
  readonly match?: { readonly limitTicks?: number };
  readonly storage: RunStorage;
  /** Steps every player's playthrough. */
  readonly scene: {
    stepping: boolean;
    setRunning(running: boolean): void;
    advance(ticks: number): void;
    redraw(): void;
    subscribe(afterFrame: () => void): unknown;
  };
  readonly exits: {
    relaunch(launch: Launch): void;
    leave(): void;
    /** With one for each person, in order. */
    finish(runs: readonly FinishedRun[]): void;
  };
  readonly onFault: (error: unknown) => void;
}

interface Seat {
  readonly person: Person;
  readonly controller: Controller;
  /** The tick of the last checkpoint that was begun, and whether that one failed. */
  checkpointTick: number;
  checkpointFailed?: boolean;
  /** Its run counts as it stands. */
  stopped?: boolean;
  /** Set once the run is being saved or given up, and so is no longer suspended. */
  settled?: Promise<SavedRun | null>;
}

/** One level played by some players on one clock: its phases, and what is stored when. It knows no window. */
export class Session implements PlayControls {
  readonly phase = createStore<Phase>(() => 'paused');
  /** A restart waits for the player's word. Whoever asks them calls `restartNow`, or not, and sets this back. */
  readonly asksToRestart = createStore<boolean>(() => false);
  /** One for each person, in order. */
  readonly seats: readonly Seat[];
  private closed = false;
  private warnedOfCheckpoints = false;

  constructor(private readonly options: SessionOptions) {
    this.seats = options.players
      .filter((player) => 'connect' in player)
      .map((person) => {
        const controller = (person.playthrough.source = person.connect(this));
        return { person, controller, checkpointTick: person.playthrough.tick };
      });
    options.scene.subscribe(() => this.afterFrame());
  }

  isPaused(): boolean {
    return this.phase.getState() === 'paused';
  }

  press(action: Action, seat = 0): void {
    const phase = this.phase.getState();
    if (phase === 'over' || (this.options.match && NOT_IN_A_MATCH.has(action))) return;
    if (action === 'pause') return this.isPaused() ? this.resume() : this.pause();
    if (action === 'quit') return this.leave();
    if (action === 'restart' && this.options.style.restartsRun) return this.restart();
    if (phase === 'paused' || phase === 'countdown' || this.seats[seat]?.settled) return;
    const controller = this.seats[seat]?.controller;
    const isMove = actionDirection(action) !== undefined || controller?.startsClock?.(action);
    if (phase === 'waiting' && isMove) this.enter('playing');
    controller?.press(action);
  }

  release(action: Action, seat = 0): void {
    this.seats[seat]?.controller.release(action);
  }

  escape(): void {
    if (this.phase.getState() === 'over') return;
    if (this.options.style.escape === 'leave') this.leave();
    else this.press('pause');
  }

  pause(): void {
    for (const { controller } of this.seats) controller.releaseAll();
    if (this.isPaused() || this.isOver()) return;
    this.enter('paused');
    this.checkpoint();
  }

  resume(): void {
    if (!this.isPaused() || this.seats.some(({ controller }) => controller.awaitsAnswer?.())) return;
    if (this.options.match) return this.enter('countdown');
    const begun = this.seats.some(({ person }) => person.playthrough.tick > 0);
    this.enter(this.options.style.starts === 'on-move' && !begun ? 'waiting' : 'playing');
  }

  /** Ends the countdown. */
  go(): void {
    if (this.phase.getState() !== 'countdown') return;
    // A match can be continued only with both its runs, even one that has yet to move.
    for (const seat of this.seats) if (seat.person.playthrough.tick === 0) this.storeCheckpoint(seat);
    this.enter('playing');
  }

  /** Ends one person's run where it is, and saves it. */
  stop(seat: number): void {
    const stopping = this.seats[seat]!;
    stopping.stopped = true;
    this.holdBack(stopping);
    this.options.scene.redraw();
  }

  hasEnded(seat: number): boolean {
    const { stopped = false, person } = this.seats[seat]!;
    return (
      stopped || person.playthrough.over || person.playthrough.tick >= (this.options.match?.limitTicks ?? Infinity)
    );
  }

  singleStep(): void {
    for (const { person } of this.seats) person.playthrough.flagNextInput(SINGLE_STEP);
    this.options.scene.advance(1);
    this.options.scene.redraw();
  }

  restart(): void {
    if (!this.seats.some(({ controller, settled }) => !settled && controller.asksBeforeRestart?.()))
      return this.restartNow();
    this.pause();
    this.asksToRestart.setState(true, true);
  }

  restartNow(): void {
    if (this.seats.every(({ settled }) => settled)) return;
    const { launch, scene, style } = this.options;
    scene.stepping = false;
    const stored = this.seats.map((seat) => (seat.settled ??= this.giveUp(seat)));
    // The walls of a random key are known now, so playing them again would not be fair on the random board.
    const next = launch.setup.level === null && !launch.setup.keyChosen ? style.again(launch) : launch;
    void Promise.all(stored).then(() => this.closed || this.relaunch(next));
  }

  relaunch(launch: Launch): void {
    this.options.exits.relaunch(launch);
  }

  leave(): void {
    this.checkpoint();
    this.options.exits.leave();
  }

  checkpoint(): void {
    for (const seat of this.seats) this.suspend(seat);
  }

  close(): void {
    this.closed = true;
    this.checkpoint();
    for (const { controller } of this.seats) controller.destroy?.();
  }

  private isOver(): boolean {
    return this.seats.every((_, seat) => this.hasEnded(seat));
  }

  /** The clock is shared, so a run that must stand still is held at its tick. */
  private holdBack({ person: { playthrough }, controller, stopped }: Seat): void {
    const limit = this.options.match?.limitTicks ?? MAX_TICKS;
    playthrough.lastTick = stopped || controller.sitsOut?.() ? playthrough.tick : limit;
  }

  private enter(phase: Phase): void {
    this.phase.setState(phase, true);
    this.options.scene.stepping = phase === 'playing';
    this.options.scene.setRunning(phase !== 'paused');
  }

  private entryOf({ name, runId, playthrough }: Person): RunEntry {
    const recording = { id: runId, setup: playthrough.setup, inputs: playthrough.log.toBytes() };
    return { player: name, recording, title: this.options.launch.title ?? '' };
  }

  private suspend(seat: Seat): void {
    if (seat.person.playthrough.tick !== seat.checkpointTick || seat.checkpointFailed) this.storeCheckpoint(seat);
  }

  private storeCheckpoint(seat: Seat): void {
    const { launch, storage, onFault } = this.options;
    if (seat.settled || launch.trial) return;
    seat.checkpointTick = seat.person.playthrough.tick;
    seat.checkpointFailed = false;
    storage.suspend(this.entryOf(seat.person), launch.opponent).catch((error: unknown) => {
      seat.checkpointFailed = true;
      if (!this.warnedOfCheckpoints) onFault(error);
      this.warnedOfCheckpoints = true;
    });
  }

  private async save({ person }: Seat): Promise<SavedRun | null> {
    return this.options.launch.trial ? null : this.options.storage.save(this.entryOf(person));
  }

  /** A run that has earned a rank is recorded with it. */
  private async giveUp(seat: Seat): Promise<SavedRun | null> {
    if (seat.person.playthrough.outcome().rank !== null) return this.save(seat);
    await this.options.storage.abandon(seat.person.runId).catch(this.options.onFault);
    return null;
  }

  private afterFrame(): void {
    for (const { controller } of this.seats) controller.afterFrame?.();
    const playing = this.seats.filter(({ settled }) => !settled);
    for (const seat of playing) {
      this.holdBack(seat);
      if (this.hasEnded(this.seats.indexOf(seat))) seat.settled = this.save(seat);
      else if (seat.person.playthrough.tick - seat.checkpointTick >= CHECKPOINT_TICKS) this.suspend(seat);
    }
    if (playing.length > 0 && this.isOver()) void this.finish();
  }

  private async finish(): Promise<void> {
    this.enter('over');
    const ending = new Promise((resolve) => setTimeout(resolve, ENDING_MS));
    const [runs] = await Promise.all([Promise.all(this.seats.map((seat) => this.finishedRun(seat))), ending]);
    if (this.closed) return;
    if (this.options.launch.trial) this.options.exits.leave();
    else this.options.exits.finish(runs);
  }

  private async finishedRun({ person, settled }: Seat): Promise<FinishedRun> {
    const saved = (await settled) ?? null;
    const { recording, player, title } = this.entryOf(person);
    const outcome = person.playthrough.outcome();
    return { saved, run: saved?.run ?? { ...recording, origin: 'own', player, title, playedAt: Date.now(), outcome } };
  }
}
