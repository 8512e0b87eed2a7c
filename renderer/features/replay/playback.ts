import { createStore } from 'zustand';
import { Timeline } from '../../../games/core/timeline';
import { arenaFrontendOf, loadModule } from '../../play/mode/frontend';
import type { ArenaModule, ModeModule } from '../../play/mode/mode-module';
import { inSlices } from '../../platform/stage/catch-up';
import { Scene } from '../../platform/stage/scene';
import { audibleServices } from '../../platform/stage/services';
import { getStage } from '../../platform/stage/stage';
import type { ReplayPlace } from '../../play/places';
import { isRound } from '../../../games/core/registry';
import { seatsShown } from '../versus/seats/looks';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8] as const;

/** A recorded run being watched, or the two of a match. It stores, logs and prints nothing. */
export class Playback {
  /** `sought` is the target of a seek that the background simulation has not reached yet. */
  readonly controls = createStore(() => ({ playing: true, speed: 1, sought: undefined as number | undefined }));
  private closed = false;

  private constructor(
    readonly module: ModeModule | ArenaModule,
    readonly timelines: readonly Timeline[],
    readonly scene: Scene,
  ) {
    scene.subscribe(() => this.atEnd() && this.controls.getState().playing && this.setPlaying(false));
    // The scene stands still during a seek, so that the simulation need not share the thread with its frames.
    this.controls.subscribe(({ playing, sought }) => scene.setRunning(playing && sought === undefined));
    scene.setRunning(true);
    void inSlices(() => this.simulateAhead());
  }

  static async open({ launch, inputs, contenders, rightInputs }: ReplayPlace): Promise<Playback> {
    const loading = isRound(launch.setup) ? arenaFrontendOf(launch.setup).load() : loadModule(launch.setup);
    const [module, app, services] = await Promise.all([loading, getStage(), audibleServices()]);
    const logs = rightInputs ? [inputs, rightInputs] : [inputs];
    const looks = contenders && seatsShown(contenders).map(({ look }) => look);
    const timelines = logs.map((log) => new Timeline(module.rules, launch.setup, log));
    const panes = await Promise.all(
      timelines.map(async ({ playthrough }, side) => ({
        view: await module.view.create(
          playthrough.level,
          { ...services, looks: rightInputs ? looks?.slice(side, side + 1) : looks },
          launch,
        ),
        runners: [playthrough],
      })),
    );
    return new Playback(module, timelines, new Scene(app, panes));
  }

  get tick(): number {
    return this.controls.getState().sought ?? Math.max(...this.timelines.map(({ playthrough }) => playthrough.tick));
  }

  get ticks(): number {
    return Math.max(...this.timelines.map(({ ticks }) => ticks));
  }

  atEnd(): boolean {
    return this.controls.getState().sought === undefined && this.tick >= this.ticks;
  }

  setPlaying(playing: boolean): void {
    if (playing && this.atEnd()) this.seek(0);
    this.controls.setState({ playing });
  }

  setSpeed(speed: number): void {
    this.scene.clock.speed = speed;
    this.controls.setState({ speed });
  }

  seek(tick: number): void {
    const isReady = this.canReach(tick);
    if (isReady) for (const timeline of this.timelines) timeline.seek(Math.max(0, tick));
    this.controls.setState({ sought: isReady ? undefined : Math.min(tick, this.ticks) });
  }

  destroy(): void {
    this.closed = true;
    this.scene.destroy();
  }

  private canReach(tick: number): boolean {
    return this.timelines.every((timeline) => timeline.hasScouted(tick));
  }

  private simulateAhead(): boolean {
    if (this.closed) return false;
    const hasMore = this.timelines.filter((timeline) => timeline.scoutAhead()).length > 0;
    const { sought } = this.controls.getState();
    if (sought !== undefined && this.canReach(sought)) this.seek(sought);
    return hasMore;
  }
}
