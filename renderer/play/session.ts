import { createStore } from 'zustand';
import { TICKS_PER_SECOND } from '../../games/core/game';
import { type InputSource, SINGLE_STEP } from '../../games/core/input';
import { Playthrough, playLog } from '../../games/core/playthrough';
import type { Run } from '../../games/core/run';
import type { View } from '../../games/drawing/view';
import { rulesFor } from '../../games/registry';
import type { Controller, GameModule, Launch, LiveRun, PlayControls } from '../games/game-module';
import { loadGame } from '../games/registry';
import { Scene } from '../host/scene';
import { audibleServices } from '../host/services';
import { getStage } from '../host/stage';
import type { Action } from '../input/actions';
import { actionDirection } from '../input/direction-pad';
import { useArcade } from '../state/arcade';
import { reportFault } from '../state/faults';
import { ask } from '../state/ipc';
import { goBack, type PlayPlace, replaceWith } from '../state/navigation';
import { type RunEntry, saveRun } from '../state/saving';
import { refresh } from '../state/use-reply';
import { judgeRace } from './race-result';
import { type Rival, summonRival } from './rival';

/** Well inside the five seconds that a crash may cost. */
const CHECKPOINT_TICKS = 3 * TICKS_PER_SECOND;
/** Time for the last step or the last ball to be seen, before the result. */
const ENDING_MS = 900;
const NO_INPUT: InputSource = { next: () => 0 };

export type Phase = 'waiting' | 'playing' | 'paused' | 'over';

/** One run played by a person: its phases, and what is stored when. */
export class Session implements PlayControls, LiveRun<unknown, unknown, unknown, View> {
  readonly phase = createStore<Phase>(() => 'paused');
  readonly controls: PlayControls = this;
  readonly controller: Controller;
  private readonly player = useArcade.getState().player ?? '';
  private storedTick: number;
  /** Once true, the run has been saved or given up, and is no longer suspended. */
  private settled = false;
  private closed = false;
  private warnedOfCheckpoints = false;

  private constructor(
    readonly module: GameModule,
    readonly launch: Launch,
    readonly playthrough: Playthrough,
    readonly view: View,
    readonly scene: Scene,
    readonly best: Run | null,
    readonly rival: Rival | null,
    private readonly id: string,
  ) {
    this.storedTick = playthrough.tick;
    this.controller = playthrough.source = module.createController(this);
    scene.subscribe(() => this.afterFrame());
  }

  static async open({ launch, resume }: PlayPlace): Promise<Session> {
    const { setup } = launch;
    const [module, app, services, best] = await Promise.all([
      loadGame(setup.game),
      getStage(),
      audibleServices(),
      ask('runs.best', { setup }),
    ]);
    const playthrough = resume
      ? playLog(rulesFor(setup), setup, resume.inputs)
      : new Playthrough(rulesFor(setup), setup, NO_INPUT);
    const view = await module.createView(playthrough.level, services, launch);
    const rival = await summonRival(module, launch, playthrough, best);
    rival?.playthrough.skipTo(playthrough.tick);
    const everyone = rival ? [playthrough, rival.playthrough] : [playthrough];
    const scene = new Scene(app, [{ view, runners: module.drawsGhosts ? everyone : [playthrough] }], everyone);
    const id = resume?.id ?? crypto.randomUUID();
    const session = new Session(module, launch, playthrough, view, scene, best, rival, id);
    if (!resume && module.starts !== 'paused') session.resume();
    void ask('report.playing');
    return session;
  }

  isPaused(): boolean {
    return this.phase.getState() === 'paused';
  }

  press(action: Action): void {
    const phase = this.phase.getState();
    if (phase === 'over') return;
    if (action === 'pause') return this.isPaused() ? this.resume() : this.pause();
    if (action === 'quit') return this.leave();
    if (action === 'restart' && this.module.restartsRun) return this.restart();
    if (phase === 'paused') return;
    if (phase === 'waiting' && (actionDirection(action) !== undefined || action === 'hint')) this.enter('playing');
    this.controller.press(action);
  }

  escape(): void {
    if (this.phase.getState() === 'over') return;
    if (this.module.escape === 'leave') this.leave();
    else this.press('pause');
  }

  pause(): void {
    this.controller.releaseAll();
    if (this.isPaused() || this.playthrough.over) return;
    this.enter('paused');
    this.checkpoint();
  }

  resume(): void {
    if (!this.isPaused()) return;
    this.enter(this.module.starts === 'on-move' && this.playthrough.tick === 0 ? 'waiting' : 'playing');
  }

  singleStep(): void {
    this.playthrough.flagNextInput(SINGLE_STEP);
    this.scene.advance(1);
    this.scene.redraw();
  }

  restart(): void {
    if (this.settled) return;
    this.settled = true;
    this.scene.stepping = false;
    const earnedRank = !this.launch.trial && this.playthrough.outcome().rank !== null;
    const stored = earnedRank ? saveRun(this.entry()) : ask('runs.abandon', { id: this.id });
    const { setup } = this.launch;
    // The walls of a random key are known now, so playing them again would not be fair on the random board.
    const next = setup.level === null && !setup.keyChosen ? this.module.again(this.launch) : this.launch;
    void stored.finally(() => this.closed || this.relaunch(next));
  }

  relaunch(launch: Launch): void {
    replaceWith({ screen: 'play', launch });
  }

  leave(): void {
    this.checkpoint();
    goBack();
  }

  checkpoint(): void {
    if (this.settled || this.launch.trial || this.playthrough.tick === this.storedTick) return;
    this.storedTick = this.playthrough.tick;
    ask('runs.suspend', { ...this.entry(), opponent: this.launch.opponent }).then(
      () => this.closed && refresh(),
      (error: unknown) => {
        if (!this.warnedOfCheckpoints) reportFault(error);
        this.warnedOfCheckpoints = true;
      },
    );
  }

  destroy(): void {
    this.closed = true;
    this.checkpoint();
    this.controller.destroy?.();
    this.scene.destroy();
  }

  private enter(phase: Phase): void {
    this.phase.setState(phase, true);
    this.scene.stepping = phase === 'playing';
    this.scene.setRunning(phase !== 'paused');
  }

  private entry(): RunEntry {
    const recording = { id: this.id, setup: this.launch.setup, inputs: this.playthrough.log.toBytes() };
    return { player: this.player, recording, title: this.launch.title ?? '' };
  }

  private afterFrame(): void {
    this.controller.afterFrame?.();
    if (this.settled) return;
    if (this.playthrough.over) void this.finish();
    else if (this.playthrough.tick - this.storedTick >= CHECKPOINT_TICKS) this.checkpoint();
  }

  private async finish(): Promise<void> {
    this.settled = true;
    this.enter('over');
    const { launch, rival } = this;
    const entry = this.entry();
    const ending = new Promise((resolve) => setTimeout(resolve, ENDING_MS));
    const [saved] = await Promise.all([launch.trial ? null : saveRun(entry), ending]);
    if (this.closed) return;
    if (launch.trial) return goBack();
    const { recording, player, title } = entry;
    const outcome = this.playthrough.outcome();
    const run: Run = saved?.run ?? { ...recording, origin: 'own', player, title, playedAt: Date.now(), outcome };
    const theirs = rival?.outcome ?? rival?.playthrough.outcome();
    const race = launch.opponent && rival && theirs ? judgeRace(rival.name, outcome, theirs) : null;
    replaceWith({ screen: 'result', launch, run, saved, earlierBest: this.best, race });
  }
}
