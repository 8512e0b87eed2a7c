import { Container, Sprite } from 'pixi.js';
import { STEP_X, STEP_Y } from '../../../core/direction';
import { clamp } from '../../../core/numbers';
import { Surface } from '../../../drawing/surface';
import type { Frame, Viewport } from '../../../drawing/view';
import { inSight, ON_TRAIL } from '../rules/marks';
import type { MazeEvent, MazeLevel, MazeState } from '../rules/state';
import { goalsOf } from '../rules/floor-plan';
import * as art from './runner-art';
import { glideX, glideY, stepShare } from './glide';
import { PALETTE } from './palette';

// In CSS pixels: the runner and the exit stay findable when the tiles are tiny.
const SMALLEST_FIGURE = 20;
const POINTER_UNIT = 18;
const BUMP_MS = 130;
const RIPPLE_MS = 550;
const GHOST_ALPHA = 0.65;

/** The tile where the painted trail ends. From there a sprite draws it, up to the gliding runner. */
export function trailEnd(state: MazeState): number {
  return state.marks[state.from]! & ON_TRAIL ? state.from : state.tile;
}

/** Everything that stands or moves on the tiles, at one tile size. Its container's origin is the maze's corner. */
export class Characters {
  readonly container = new Container();
  private readonly surfaces: Surface[] = [];
  private readonly unit: number;
  private readonly trailTip: Sprite;
  private readonly exit: Sprite;
  private readonly exitGlow = new Container();
  private readonly ghostLayer = new Container();
  private readonly ghostBody: Surface;
  private readonly runner: Sprite;
  private readonly eyes: Sprite;
  private readonly ripple: Sprite;
  private readonly pointer: Sprite;
  private bumpedAt = -Infinity;
  private rippledAt = -Infinity;

  constructor(
    private readonly level: MazeLevel,
    private readonly tileSize: number,
    private readonly trailWidth: number,
    private readonly viewport: Viewport,
    /** The runner's, as #rrggbb. */
    colour: string = PALETTE.runner,
  ) {
    this.unit = Math.max(tileSize, SMALLEST_FIGURE * viewport.pixelRatio);
    this.trailTip = this.swatch(PALETTE.trail);
    const start = this.placed(art.startFigure, [level.start]);
    this.exitGlow.addChild(...this.placed(art.exitGlowFigure, goalsOf(level)));
    const goals = this.placed(art.exitFigure, goalsOf(level));
    this.exit = goals[0]!;
    this.ghostBody = this.surface(art.ghostFigure);
    this.runner = this.surface(art.orb(colour)).sprite;
    this.eyes = this.surface(art.eyesFigure).sprite;
    this.ripple = this.surface(art.rippleFigure).sprite;
    this.pointer = this.surface(art.pointerFigure, POINTER_UNIT * viewport.pixelRatio).sprite;
    this.container.addChild(this.trailTip, ...start, this.exitGlow, ...goals, this.ghostLayer);
    this.container.addChild(this.runner, this.eyes, this.ripple, this.pointer);
  }

  react(event: MazeEvent, timeMs: number): void {
    if (event === 'bump') this.bumpedAt = timeMs;
    if (event === 'return' || event === 'escape') this.rippledAt = timeMs;
  }

  drawRunner(state: MazeState, { fraction, timeMs }: Frame, calm: boolean): void {
    const x = Math.round(glideX(state, this.level.width, fraction) * this.tileSize);
    const y = Math.round(glideY(state, this.level.width, fraction) * this.tileSize);
    const aheadX = STEP_X[state.facing] * this.unit;
    const aheadY = STEP_Y[state.facing] * this.unit;
    const lean = 0.25 * Math.sin(Math.PI * clamp((timeMs - this.bumpedAt) / BUMP_MS, 0, 1));
    this.runner.position.set(x + Math.round(aheadX * lean), y + Math.round(aheadY * lean));
    this.eyes.position.set(this.runner.x + Math.round(aheadX * 0.14), this.runner.y + Math.round(aheadY * 0.14));
    this.drawTrailTip(trailEnd(state), x, y);

    const age = (timeMs - this.rippledAt) / RIPPLE_MS;
    this.ripple.visible = age >= 0 && age < 1;
    if (this.ripple.visible) {
      this.ripple.position.set(x, y);
      this.ripple.scale.set(0.3 + 1.5 * Math.sqrt(age));
      this.ripple.alpha = 1 - age;
    }
    this.exitGlow.alpha = calm ? 0.8 : 0.72 + 0.28 * Math.sin(timeMs / 320);
  }

  /** Draws all but the first runner. Under fog they show only in its sight, until it is out. */
  drawGhosts(runners: readonly { readonly state: MazeState }[], fraction: number): void {
    const { level, ghostLayer } = this;
    const own = runners[0]!.state;
    while (ghostLayer.children.length < runners.length - 1) {
      ghostLayer.addChild(new Sprite({ texture: this.ghostBody.texture, anchor: 0.5, alpha: GHOST_ALPHA }));
    }
    for (let index = 0; index < ghostLayer.children.length; index++) {
      const sprite = ghostLayer.children[index]!;
      const ghost = runners[index + 1]?.state;
      sprite.visible = false;
      if (!ghost) continue;
      const nearestTile = stepShare(ghost, fraction) < 0.5 ? ghost.from : ghost.tile;
      sprite.visible = !level.fog || own.escaped || inSight(level, own.tile, nearestTile);
      sprite.x = Math.round(glideX(ghost, level.width, fraction) * this.tileSize);
      sprite.y = Math.round(glideY(ghost, level.width, fraction) * this.tileSize);
    }
  }

  /** Puts pixel (left, top) of the maze in the viewport's corner, and points at the exit if that leaves it out. */
  scrollTo(left: number, top: number): void {
    const { exit, pointer, runner } = this;
    const { width, height, pixelRatio } = this.viewport;
    this.container.position.set(-left, -top);
    pointer.visible = exit.x < left || exit.x > left + width || exit.y < top || exit.y > top + height;
    if (!pointer.visible) return;
    const inset = 1.4 * POINTER_UNIT * pixelRatio;
    const towardX = exit.x - runner.x;
    const towardY = exit.y - runner.y;
    const roomX = (towardX < 0 ? left + inset : left + width - inset) - runner.x;
    const roomY = (towardY < 0 ? top + inset : top + height - inset) - runner.y;
    const share = Math.min(towardX === 0 ? 1 : roomX / towardX, towardY === 0 ? 1 : roomY / towardY);
    pointer.position.set(runner.x + towardX * share, runner.y + towardY * share);
    pointer.rotation = Math.atan2(towardY, towardX);
  }

  destroy(): void {
    for (const surface of this.surfaces) surface.destroy();
    this.container.destroy({ children: true });
  }

  private drawTrailTip(end: number, x: number, y: number): void {
    const endX = this.middleX(end);
    const endY = this.middleY(end);
    const half = this.trailWidth / 2;
    this.trailTip.position.set(Math.floor(Math.min(x, endX) - half), Math.floor(Math.min(y, endY) - half));
    this.trailTip.scale.set(Math.abs(x - endX) + this.trailWidth, Math.abs(y - endY) + this.trailWidth);
  }

  private middleX(tile: number): number {
    return Math.round(((tile % this.level.width) + 0.5) * this.tileSize);
  }

  private middleY(tile: number): number {
    return Math.round((Math.floor(tile / this.level.width) + 0.5) * this.tileSize);
  }

  private placed(figure: art.Figure, tiles: readonly number[]): Sprite[] {
    const { texture } = this.surface(figure);
    return tiles.map((tile) => new Sprite({ texture, anchor: 0.5, x: this.middleX(tile), y: this.middleY(tile) }));
  }

  private surface(figure: art.Figure, unit = this.unit): Surface {
    const half = Math.ceil(art.FIGURE_REACH * unit);
    const surface = new Surface(2 * half, 2 * half);
    art.paintFigure(surface.context, figure, half, half, unit);
    // Unlike pixel art, these are turned and scaled.
    surface.texture.source.scaleMode = 'linear';
    surface.sprite.anchor.set(0.5);
    this.surfaces.push(surface);
    return surface;
  }

  private swatch(colour: string): Sprite {
    const surface = new Surface(1, 1);
    surface.context.fillStyle = colour;
    surface.context.fillRect(0, 0, 1, 1);
    this.surfaces.push(surface);
    return surface.sprite;
  }
}
