import { Container } from 'pixi.js';
import { Surface } from '../../../drawing/surface';
import { type Brick, colourOf } from '../../shared/rules/colours';
import * as grid from '../rules/field';
import { BRICK_HEIGHT, BRICK_WIDTH, cellLeft, cellTop, WALL_BOTTOM } from '../rules/field';
import { SLIDE_TICKS } from '../rules/rules';
import type { ClassicLevel, ClassicState } from '../rules/state';
import { generateWall, QUEUE_LENGTH, type Wall } from '../rules/walls';
import { paintBrick } from '../../shared/view/brick-painter';
import { projectX, projectY, scaleAt, setBack, slideLeft } from '../../shared/view/layout';
import { paintMarble } from './waiting-walls';
import { BRICK_COLOURS, css, shade } from '../../shared/view/palette';
import { FLANK_SHADES, paintFlanks } from '../../shared/view/solids';

function sameBricks(one: Wall, other: Wall): boolean {
  for (let cell = 0; cell < one.length; cell++) if (one[cell] !== other[cell]) return false;
  return true;
}

/** The active wall and the queue behind it: two pictures, each painted again only when it changes. */
export class Block {
  readonly container = new Container();
  private readonly queue: Surface;
  private readonly active: Surface;
  private readonly fronts = new Map<Brick, Surface>();
  /** The walls from the active one back, as they were generated. */
  private walls: Wall[] = [];
  private shownKey = '';
  private shownWall = -1;
  private shownDepth = -1;
  private shownBricks: Wall = [];

  constructor(private readonly side: number) {
    this.queue = new Surface(side, side * WALL_BOTTOM + 1);
    this.active = new Surface(side, side * WALL_BOTTOM + 1);
    this.container.addChild(this.queue.sprite, this.active.sprite);
  }

  /** When `calm`, a new wall fades in where it stands. */
  draw(level: ClassicLevel, state: ClassicState, fraction: number, calm: boolean): void {
    const { key } = level;
    const rest = slideLeft((state.slide - fraction) / SLIDE_TICKS);
    const depth = calm ? 0 : rest;
    const moved = key !== this.shownKey || state.wall !== this.shownWall;
    if (moved)
      this.walls = Array.from({ length: QUEUE_LENGTH + 1 }, (_, place) => generateWall(level, state.wall + place));
    if (moved || depth !== this.shownDepth) this.paintQueue(state, depth);
    if (!sameBricks(state.bricks, this.shownBricks)) this.paintActive(state.bricks);
    this.shownKey = key;
    this.shownWall = state.wall;
    this.shownDepth = depth;

    // The arriving wall takes on its colours as it leaves the marble.
    const scale = scaleAt(setBack(depth));
    this.active.sprite.scale.set(scale);
    this.active.sprite.position.set(projectX(0, scale) * this.side, projectY(0, scale) * this.side);
    this.active.sprite.alpha = 1 - rest;
  }

  destroy(): void {
    for (const surface of [this.queue, this.active, ...this.fronts.values()]) surface.destroy();
    this.container.destroy();
  }

  private paintQueue({ wall, bricks }: ClassicState, depth: number): void {
    const { context } = this.queue;
    context.setTransform(this.side, 0, 0, this.side, 0, 0);
    context.clearRect(0, 0, 1, 1);
    context.lineWidth = 1 / this.side;
    for (let place = QUEUE_LENGTH; place >= 1; place--) {
      context.globalAlpha = place === QUEUE_LENGTH ? 1 - depth : 1;
      paintMarble(
        context,
        this.walls[place]!,
        place > 1 ? this.walls[place - 1]! : null,
        wall + place,
        setBack(place + depth),
      );
    }
    if (depth > 0) paintMarble(context, bricks, null, wall, setBack(depth));
    this.queue.refresh();
  }

  private paintActive(bricks: Wall): void {
    const { context } = this.active;
    context.setTransform(this.side, 0, 0, this.side, 0, 0);
    context.clearRect(0, 0, 1, 1);
    paintFlanks(context, grid, bricks, 0, (cell, face) =>
      css(shade(BRICK_COLOURS[colourOf(bricks[cell]!)], FLANK_SHADES[face])),
    );
    context.resetTransform();
    context.fillStyle = '#140f1e';
    bricks.forEach((brick, cell) => {
      if (!brick) return;
      const left = Math.round(cellLeft(cell) * this.side);
      const top = Math.round(cellTop(cell) * this.side);
      context.fillRect(left, top, Math.ceil(BRICK_WIDTH * this.side), Math.ceil(BRICK_HEIGHT * this.side));
      context.drawImage(this.frontOf(brick).context.canvas, left, top);
    });
    this.active.refresh();
    this.shownBricks = [...bricks];
  }

  private frontOf(brick: Brick): Surface {
    let front = this.fronts.get(brick);
    if (!front) {
      front = new Surface(Math.round(BRICK_WIDTH * this.side) - 1, Math.round(BRICK_HEIGHT * this.side) - 1);
      paintBrick(front.context, brick, front.width, front.height);
      this.fronts.set(brick, front);
    }
    return front;
  }
}
