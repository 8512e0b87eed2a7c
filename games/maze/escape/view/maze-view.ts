import { Container } from 'pixi.js';
import { lerp } from '../../../core/numbers';
import type { Runner } from '../../../core/playthrough';
import { cameraStart } from '../../../drawing/camera';
import { ChunkLayer } from '../../../drawing/chunk-layer';
import type { Frame, View, Viewport, ViewServices } from '../../../drawing/view';
import type { MazeEvent, MazeLevel, MazeState } from '../rules/state';
import { Characters, trailEnd } from './characters';
import { glideX, glideY } from './glide';
import { MARGIN, playingTile, wholeMazeTile } from './layout';
import { OUTSIDE, Picture } from './picture';
import { SOUNDS } from './sounds';
import { Surroundings } from './surroundings';
import { TileBrush } from './tile-brush';
import { TileStyles, type Reveal } from './tile-styles';

const CAMERA_LAG_MS = 110;
/** When the runner is more tiles away than this, the camera cuts to it. */
const CAMERA_LEASH = 6;
/** In device pixels. The landscape is painted tile by tile, which takes too long with smaller ones. */
const SMALLEST_LANDSCAPE_TILE = 10;

/** All that depends on the size of a tile. */
interface Scene {
  readonly viewport: Viewport;
  readonly brush: TileBrush;
  readonly ground: ChunkLayer;
  readonly characters: Characters;
}

export class MazeView implements View<MazeLevel, MazeState, MazeEvent> {
  readonly container = new Container();
  private readonly picture: Picture;
  private readonly styles: TileStyles;
  private layers: Scene | null = null;
  private overview = false;
  private onOutrun: (() => void) | null = null;
  private focusX = -Infinity;
  private focusY = -Infinity;

  constructor(
    private readonly level: MazeLevel,
    private readonly services: ViewServices,
    reveal?: Reveal,
    /** Shown around the maze. Without one, that is dark. */
    private readonly landscape?: ImageBitmap,
  ) {
    this.picture = new Picture(level.width, level.height);
    this.styles = new TileStyles(level, reveal);
  }

  /** Switches between following the runner and showing the whole maze. */
  toggleOverview(): void {
    this.overview = !this.overview;
    if (this.layers) this.resize(this.layers.viewport);
  }

  /** Calls `listener` once, when a rival is seen to be out before the runner. Returns how to stop waiting. */
  whenOutrun(listener: () => void): () => void {
    this.onOutrun = listener;
    return () => (this.onOutrun = null);
  }

  resize(viewport: Viewport): void {
    this.clearScene();
    const size = (this.overview ? wholeMazeTile : playingTile)(this.level, viewport);
    const brush = new TileBrush(this.picture, size);
    const around =
      this.landscape && size >= SMALLEST_LANDSCAPE_TILE
        ? new Surroundings(this.landscape, this.level, size, viewport)
        : brush;
    const ground = new ChunkLayer(size, (context, x, y, left, top) =>
      (this.picture.at(x, y) & OUTSIDE ? around : brush).paint(context, x, y, left, top),
    );
    const characters = new Characters(this.level, size, brush.trailWidth, viewport, this.services.looks?.[0]?.colour);
    this.container.addChild(ground.container, characters.container);
    this.layers = { viewport, brush, ground, characters };
  }

  draw(runners: readonly Runner<MazeLevel, MazeState, MazeEvent>[], frame: Frame): void {
    const runner = runners[0];
    if (!runner || !this.layers) return;
    const { viewport, brush, ground, characters } = this.layers;
    const calm = this.services.reducedMotion();
    this.picture.update(this.styles.in(runner.state, trailEnd(runner.state)), this.repaint);

    runner.events.forEach((event, index) => {
      // A fast replay has many steps in one frame, which would sound as one loud click.
      if (runner.events.indexOf(event) < index) return;
      this.services.play(SOUNDS[event], event === 'step' && runner.state.steps % 2 === 0 ? 1.12 : 1);
      if (!calm) characters.react(event, frame.timeMs);
    });
    characters.drawRunner(runner.state, frame, calm);
    characters.drawGhosts(runners, frame.fraction);
    if (runners[1]?.state.escaped && !runner.state.escaped) {
      this.onOutrun?.();
      this.onOutrun = null;
    }

    this.follow(runner.state, frame);
    const left = scrollStart(this.focusX, this.level.width, brush.size, viewport.width);
    const top = scrollStart(this.focusY, this.level.height, brush.size, viewport.height);
    ground.show(left, top, viewport);
    characters.scrollTo(left, top);
  }

  destroy(): void {
    this.clearScene();
    this.container.destroy();
  }

  private readonly repaint = (x: number, y: number): void => this.layers?.ground.repaint(x, y);

  private follow(state: MazeState, { fraction, elapsedMs }: Frame): void {
    const x = glideX(state, this.level.width, fraction);
    const y = glideY(state, this.level.width, fraction);
    if (Math.abs(x - this.focusX) + Math.abs(y - this.focusY) > CAMERA_LEASH) {
      this.focusX = x;
      this.focusY = y;
    }
    const share = 1 - Math.exp(-elapsedMs / CAMERA_LAG_MS);
    this.focusX = lerp(this.focusX, x, share);
    this.focusY = lerp(this.focusY, y, share);
  }

  private clearScene(): void {
    this.layers?.ground.destroy();
    this.layers?.characters.destroy();
    this.layers?.brush.destroy();
    this.layers = null;
  }
}

/** The pixel of the maze at which the view begins, along one axis. `focus` and `tiles` are in tiles. */
function scrollStart(focus: number, tiles: number, tileSize: number, viewSize: number): number {
  const margin = Math.floor(MARGIN * tileSize);
  return cameraStart(focus * tileSize + margin, tiles * tileSize + 2 * margin, viewSize) - margin;
}
