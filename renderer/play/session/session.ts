import { createStore } from 'zustand';
import { SINGLE_STEP } from '../../../games/core/input';
import type { Controller, PlayControls } from '../mode/controls';
import type { Launch } from '../mode/launch';
import { type FinishedRun, RunSaver, type RunStorage } from '../saving/run-saver';
import type { Person, Player } from './players';
import type { Policy } from './policy';

/** Time for the last step or the last ball to be seen, before the result. */
const ENDING_MS = 900;

export type Phase = 'waiting' | 'countdown' | 'playing' | 'paused' | 'over';

export interface SessionOptions {
  readonly launch: Launch;
  readonly policy: Policy;
  readonly players: readonly Player[];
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
  readonly saver: RunSaver;
}

/** The phases of one level, played by one or more players on one clock. It does not use the DOM. */
export class Session implements PlayControls {
  readonly phase = createStore<Phase>(() => 'paused');
  /** True while a restart awaits confirmation. The dialog calls `restartNow` if it is confirmed, and resets this. */
  readonly asksToRestart = createStore<boolean>(() => false);
  readonly policy: Policy;
  /** One for each run that is stored, in order. */
  readonly seats: readonly Seat[];
  /** One for each person, in order. They differ from the seats only in an arena, where people share a run. */
  readonly people: readonly Seat[];
  private closed = false;
  private hasReportedFault = false;

  constructor(private readonly options: SessionOptions) {
    const { launch, policy, players, storage, scene } = options;
    this.policy = policy;
    this.seats = players
      .filter((player) => 'connect' in player)
      .map((person) => ({
        person,
        controller: (person.playthrough.source = person.connect(this)),
        saver: new RunSaver(person, launch, storage, (error) => this.reportOnce(error)),
      }));
    this.people = this.seats.flatMap(
      (seat) => seat.controller.people?.map((controller) => ({ ...seat, controller })) ?? seat,
    );
    scene.subscribe(() => this.afterFrame());
  }

  isPaused(): boolean {
    return this.phase.getState() === 'paused';
  }

  pause(): void {
    for (const { controller } of this.people) controller.releaseAll();
    if (this.isPaused() || this.isOver()) return;
    this.enter('paused');
    this.checkpoint();
  }

  resume(): void {
    if (!this.isPaused() || this.seats.some(({ controller }) => controller.awaitsAnswer?.())) return;
    this.enter(this.policy.resumesInto(this.seats.some(({ person }) => person.playthrough.tick > 0)));
  }

  /** Ends the countdown, or the wait for the first move. */
  go(): void {
    if (['waiting', 'countdown'].includes(this.phase.getState())) this.enter('playing');
  }

  /** Ends one person's run where it is, and saves it. */
  stop(seat: number): void {
    const { playthrough } = this.seats[seat]!.person;
    playthrough.lastTick = playthrough.tick;
    this.options.scene.redraw();
  }

  hasEnded(seat: number): boolean {
    return this.seats[seat]!.person.playthrough.hasEnded;
  }

  singleStep(): void {
    for (const { person } of this.seats) person.playthrough.flagNextInput(SINGLE_STEP);
    this.options.scene.advance(1);
    this.options.scene.redraw();
  }

  restart(): void {
    if (!this.seats.some(({ controller, saver }) => !saver.isSettled && controller.asksBeforeRestart?.()))
      return this.restartNow();
    this.pause();
    this.asksToRestart.setState(true, true);
  }

  restartNow(): void {
    if (this.seats.every(({ saver }) => saver.isSettled)) return;
    const { launch, scene } = this.options;
    scene.stepping = false;
    const stored = this.seats.map(({ saver }) => saver.giveUp());
    const next = this.policy.restart?.(launch) ?? launch;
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
    for (const { saver } of this.seats) saver.checkpoint();
  }

  close(): void {
    this.closed = true;
    this.checkpoint();
    for (const { controller } of this.seats) controller.destroy?.();
  }

  private isOver(): boolean {
    return this.seats.every((_, seat) => this.hasEnded(seat));
  }

  private enter(phase: Phase): void {
    this.phase.setState(phase, true);
    this.options.scene.stepping = phase === 'playing';
    this.options.scene.setRunning(phase !== 'paused');
  }

  /** Reports only the first failure, since a full disk would fail every checkpoint. */
  private reportOnce(error: unknown): void {
    if (!this.hasReportedFault) this.options.onFault(error);
    this.hasReportedFault = true;
  }

  private afterFrame(): void {
    for (const { controller } of this.seats) controller.afterFrame?.();
    const playing = this.seats.filter(({ saver }) => !saver.isSettled);
    for (const { person, controller, saver } of playing) {
      person.playthrough.onHold = controller.sitsOut?.() ?? false;
      if (person.playthrough.hasEnded) void saver.save();
      else saver.checkpointIfDue();
    }
    if (playing.length > 0 && this.isOver()) void this.finish();
  }

  private async finish(): Promise<void> {
    this.enter('over');
    const ending = new Promise((resolve) => setTimeout(resolve, ENDING_MS));
    const [runs] = await Promise.all([Promise.all(this.seats.map(({ saver }) => saver.finished())), ending]);
    if (this.closed) return;
    if (this.options.launch.testPlay) this.options.exits.leave();
    else this.options.exits.finish(runs);
  }
}
