import { createStore } from 'zustand';
import type { Setup } from '../../../../games/core/game';
import type { ViewServices } from '../../../../games/drawing/view';
import { Race, type Racer } from '../../../../games/maze/races/race';
import { MazeView } from '../../../../games/maze/escape/view/maze-view';
import { revealToBot } from '../../../../games/maze/escape/view/tile-styles';
import { SOUNDS } from '../../../../games/maze/escape/view/sounds';
import { Scene } from '../../../platform/stage/scene';
import { audibleServices } from '../../../platform/stage/services';
import { getStage } from '../../../platform/stage/stage';

export const RACE_SPEEDS = [1, 2, 4, 8, 16, 32, 64] as const;

/** Time for the ripple at the exit to fade, before the picture stands still. */
const ENDING_MS = 700;

/** Plays back a race of two bots, one pane each. It stores nothing. */
export class RacePlayback {
  readonly controls = createStore(() => ({ playing: true, speed: 1, closeUp: false }));
  private ending: ReturnType<typeof setTimeout> | undefined;

  private constructor(
    readonly race: Race,
    readonly scene: Scene,
    private readonly views: readonly MazeView[],
  ) {
    // Both panes begin with the whole maze, so that they can be compared.
    for (const view of views) view.toggleOverview();
    scene.subscribe(() => this.afterFrame());
    scene.setRunning(true);
  }

  static async open(setup: Setup, racers: readonly Racer[]): Promise<RacePlayback> {
    const [app, audible] = await Promise.all([getStage(), audibleServices()]);
    // Muted: the footsteps of two bots are just noise at any speed.
    const services: ViewServices = { ...audible, play: (sound) => sound === SOUNDS.escape && audible.play(sound) };
    const race = new Race(setup, racers);
    const panes = race.playthroughs.map((runner) => ({
      view: new MazeView(race.level, services, revealToBot),
      runners: [runner],
    }));
    const views = panes.map(({ view }) => view);
    return new RacePlayback(race, new Scene(app, panes), views);
  }

  setPlaying(playing: boolean): void {
    if (this.race.isOver()) return;
    this.controls.setState({ playing });
    this.scene.setRunning(playing);
  }

  setSpeed(speed: number): void {
    this.scene.clock.speed = speed;
    this.controls.setState({ speed });
  }

  toggleCloseUp(): void {
    for (const view of this.views) view.toggleOverview();
    this.controls.setState(({ closeUp }) => ({ closeUp: !closeUp }));
    this.scene.redraw();
  }

  singleStep(): void {
    this.setPlaying(false);
    this.race.playTurn();
    // Draws the bots on their tiles, and not a part of a tick short of them.
    this.scene.clock.fraction = 1;
    this.scene.redraw();
  }

  skipToEnd(): void {
    this.race.playToEnd();
    this.scene.redraw();
  }

  destroy(): void {
    clearTimeout(this.ending);
    this.scene.destroy();
  }

  private afterFrame(): void {
    if (this.ending === undefined && this.race.isOver()) {
      this.scene.stepping = false;
      this.scene.setRunning(true);
      this.ending = setTimeout(() => this.scene.setRunning(false), ENDING_MS);
    }
  }
}
