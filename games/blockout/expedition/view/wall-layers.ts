import { Container, type Texture } from 'pixi.js';
import { Surface } from '../../../drawing/surface';
import { zoneOf } from '../rules/catalogue';
import * as grid from '../rules/field';
import { HOP_TICKS } from '../rules/living-bricks';
import { ARRIVING_TICKS } from '../rules/rules';
import { activeCells, type Brick, type ExpeditionState, type Wall } from '../rules/state';
import type { DrawnFrame } from '../../shared/view/arena';
import { type Box, projectX, projectY, scaleAt, setBack, slideLeft } from '../../shared/view/layout';
import { type Context, css, grain, mix, NIGHT, type Rgb, shade } from '../../shared/view/palette';
import type { Sprites } from '../../shared/view/sprites';
import { paintShapes, star } from '../../shared/view/shapes';
import { FLANK_SHADES, paintFlanks } from '../../shared/view/solids';
import { SpriteLayer } from '../../shared/view/sprite-layer';
import { brickColour, paintBrick, wearOf } from './brick-art';
import { FIRE, GOLD, LEAF, ZONE_PALETTES } from './colours';

const { BRICK_WIDTH, BRICK_HEIGHT, cellX, cellY } = grid;
/** The walls stand apart, so that each shows above the one before it. */
const SPACING = 1.5;
/** Thin walls leave the gaps between their bricks plain to see. */
const THICKNESS = 0.45;
const JOINT = 0.0012;
/** Drills can change the queue in every frame, and it is the slowest thing to paint. */
const QUEUE_REPAINT_MS = 90;
const VEIN: Rgb = [232, 150, 30];
const SLIDE_TICKS = HOP_TICKS / 3;
const SPROUT_TICKS = grid.seconds(2.5);

function depthOf(place: number): number {
  return setBack(place) * SPACING;
}

/** Where a cell of the wall at a place in the queue is seen. */
export function boxOf(cell: number, place = 0): Box {
  const scale = scaleAt(depthOf(place));
  return {
    x: projectX(cellX(cell), scale),
    y: projectY(cellY(cell), scale),
    width: BRICK_WIDTH * scale,
    height: BRICK_HEIGHT * scale,
  };
}

/** How many places the block has yet to come forward. */
export function arrivalLeft({ phase, phaseTicks }: ExpeditionState, fraction: number): number {
  return phase === 'arriving' ? slideLeft(1 - (phaseTicks + fraction) / ARRIVING_TICKS) : 0;
}

/** Draws a layer of the active wall as far back as it still is. When `calm`, it fades in where it stands. */
export function bringForward(layer: Container, side: number, rest: number, calm: boolean): void {
  const scale = calm ? 1 : scaleAt(depthOf(rest));
  layer.scale.set(scale);
  layer.position.set(projectX(0, scale) * side, projectY(0, scale) * side);
  layer.alpha = 1 - rest;
}

function fillCell(context: Context, cell: number, place: number, inset = JOINT): void {
  const { x, y, width, height } = boxOf(cell, place);
  context.fillRect(x - width / 2 + inset, y - height / 2 + inset, width - 2 * inset, height - 2 * inset);
}

/** A wall that waits is flat, and has the colour of its zone's rock. */
function paintWaiting(context: Context, { cells }: Wall, wall: number, place: number): void {
  const { rock, light } = ZONE_PALETTES[zoneOf(wall).id];
  const stone = mix(shade(rock, -0.55), light, 0.03 * place);
  const [top, flank] = [css(mix(stone, light, 0.16)), css(shade(stone, -0.3))];
  const fronts = [0.07, 0.02, 0].map((amount) => css(mix(stone, light, amount)));
  paintFlanks(context, grid, cells, depthOf(place), (_, face) => (face === 'top' ? top : flank), THICKNESS);
  context.fillStyle = css(shade(stone, -0.45));
  cells.forEach((brick, cell) => brick && fillCell(context, cell, place, -JOINT / 2));
  context.strokeStyle = css(light, 0.45);
  cells.forEach((brick, cell) => {
    if (!brick) return;
    const wear = wearOf(brick);
    context.fillStyle = fronts[wear]!;
    fillCell(context, cell, place);
    if (wear === 0) return;
    const { x, y, width, height } = boxOf(cell, place);
    context.beginPath();
    context.moveTo(x - width * 0.3, y - height * 0.4);
    context.lineTo(x - width * 0.1, y + height * 0.15);
    context.lineTo(x + width * 0.1, y - height * 0.15);
    context.lineTo(x + width * 0.3, y + height * 0.4);
    context.stroke();
  });
}

/** The active wall, and those that wait behind it. */
export class WallLayers {
  readonly container = new Container();
  private readonly queue: Surface;
  private readonly flanks: Surface;
  private readonly active = new Container();
  private readonly bricks: SpriteLayer;
  private readonly glints: SpriteLayer;
  private shownQueue = '';
  private shownPlace = '';
  private shownFlanks = '';
  private queueAgeMs = 0;

  constructor(private readonly pieces: Sprites) {
    const { side } = pieces;
    const height = side * (grid.WALL_TOP + grid.ROWS * BRICK_HEIGHT) + 1;
    this.queue = new Surface(side, height);
    this.flanks = new Surface(side, height);
    this.bricks = new SpriteLayer(side);
    this.glints = new SpriteLayer(side);
    this.active.addChild(this.flanks.sprite, this.bricks.container);
    this.container.addChild(this.queue.sprite, this.active, this.glints.container);
  }

  draw(state: ExpeditionState, moment: DrawnFrame): void {
    const rest = arrivalLeft(state, moment.fraction);
    const slide = moment.calm ? 0 : rest;
    const { clay } = ZONE_PALETTES[zoneOf(state.wall).id];
    this.drawQueue(state, slide, moment.elapsedMs);
    this.drawFlanks(activeCells(state), clay);
    this.drawBricks(state, clay, moment);
    this.drawGlints(state, slide, moment.timeMs);
    bringForward(this.active, this.pieces.side, rest, moment.calm);
  }

  destroy(): void {
    this.queue.destroy();
    this.flanks.destroy();
  }

  private drawQueue({ wall, walls }: ExpeditionState, slide: number, elapsedMs: number): void {
    const place = `${wall} ${slide}`;
    this.queueAgeMs += elapsedMs;
    if (place === this.shownPlace && elapsedMs > 0 && this.queueAgeMs < QUEUE_REPAINT_MS) return;
    this.queueAgeMs = 0;
    const damage = walls
      .slice(1)
      .map(({ cells }) => cells.map((brick) => brick && wearOf(brick)))
      .join();
    if (place === this.shownPlace && damage === this.shownQueue) return;
    [this.shownPlace, this.shownQueue] = [place, damage];

    const context = this.wipe(this.queue);
    context.lineWidth = 0.0018;
    for (let depth = walls.length - 1; depth >= (slide > 0 ? 0 : 1); depth--) {
      context.globalAlpha = depth === walls.length - 1 ? 1 - slide : 1;
      paintWaiting(context, walls[depth]!, wall + depth, depth + slide);
    }
    // Ore shows through whatever waits in front of it.
    for (let depth = walls.length - 1; depth >= 1; depth--) {
      context.fillStyle = css(VEIN, 0.62 - 0.06 * depth);
      walls[depth]!.cells.forEach((brick, cell) => {
        if (brick?.kind === 'ore') fillCell(context, cell, depth + slide);
      });
    }
    this.queue.refresh();
  }

  private drawFlanks(cells: readonly (Brick | null)[], clay: Rgb): void {
    const solids = cells.map((brick) => (brick?.kind === 'cart' ? undefined : brick?.kind));
    const wanted = [clay, solids].join();
    if (wanted === this.shownFlanks) return;
    this.shownFlanks = wanted;
    const context = this.wipe(this.flanks);
    paintFlanks(
      context,
      grid,
      solids,
      0,
      (cell, face) => css(shade(brickColour(solids[cell]!, clay), FLANK_SHADES[face])),
      THICKNESS,
    );
    context.fillStyle = css(NIGHT);
    solids.forEach((kind, cell) => {
      if (kind)
        context.fillRect(cellX(cell) - BRICK_WIDTH / 2, cellY(cell) - BRICK_HEIGHT / 2, BRICK_WIDTH, BRICK_HEIGHT);
    });
    this.flanks.refresh();
  }

  private drawBricks(state: ExpeditionState, clay: Rgb, { fraction, timeMs, calm }: DrawnFrame): void {
    const { bricks, pieces } = this;
    const cavesIn = state.phase === 'collapsing';
    for (const { cell, ticks } of state.roots) {
      const growth = Math.min(1, Math.max(0, 1 - ticks / SPROUT_TICKS));
      bricks.put(this.sprout(), cellX(cell), cellY(cell), 0.6 + 0.4 * growth, 0.6 + 0.4 * growth);
    }
    activeCells(state).forEach((brick, cell) => {
      if (!brick) return;
      const { hoppedAt, heading = 0 } = brick;
      const sinceHop =
        hoppedAt === undefined || state.phase !== 'playing' ? Infinity : state.phaseTicks + fraction - hoppedAt;
      const behind = heading * BRICK_WIDTH * Math.max(0, 1 - sinceHop / SLIDE_TICKS) ** 2;
      const quiver = cavesIn && !calm ? 0.002 * Math.sin(timeMs / 22 + cell) : 0;
      bricks.putCrisp(this.front(brick, clay), cellX(cell) - behind + quiver, cellY(cell));
      if (cavesIn)
        bricks.putCrisp(pieces.plate(GOLD, BRICK_WIDTH, BRICK_HEIGHT), cellX(cell) + quiver, cellY(cell), 0.5);
    });
    for (const { cell } of state.fuses) bricks.put(pieces.glow(FIRE, 0.03), cellX(cell), cellY(cell));
    bricks.finish();
  }

  private drawGlints({ walls, wall }: ExpeditionState, slide: number, timeMs: number): void {
    const glint = this.pieces.paint('glint', 0.03, 0.03, (context) =>
      paintShapes(
        context,
        [
          [GOLD, star(4, 14, 4), 'flat'],
          [shade(GOLD, 0.85), star(4, 9, 2.5), 'flat'],
        ],
        0.001,
      ),
    );
    for (let depth = 1; depth < walls.length; depth++) {
      walls[depth]!.cells.forEach((brick, cell) => {
        if (brick?.kind !== 'ore') return;
        const { x, y, width } = boxOf(cell, depth + slide);
        const twinkle = Math.sin(timeMs / 420 + 7 * grain(cell + grid.CELLS * (wall + depth)));
        if (twinkle > 0) this.glints.put(glint, x, y, 0.9, (twinkle * width) / BRICK_WIDTH);
      });
    }
    this.glints.finish();
  }

  private front(brick: Brick, clay: Rgb): Texture {
    const wear = wearOf(brick);
    const gap = 1.5 / this.pieces.side;
    const name = `brick ${brick.kind} ${wear} ${clay.join()}`;
    return this.pieces.paint(name, BRICK_WIDTH - gap, BRICK_HEIGHT - gap, (context) => {
      context.resetTransform();
      paintBrick(context, brick.kind, clay, wear, context.canvas.width, context.canvas.height);
    });
  }

  private sprout(): Texture {
    return this.pieces.paint('sprout', BRICK_WIDTH, BRICK_HEIGHT, (context) =>
      paintShapes(
        context,
        [[LEAF, 'M0 15V4Q-16 4-16-8-2-8 0 2 2-12 16-10 16 2 0 4M-34-8V-16H-26M34-8V-16H26M-34 8V16H-26M34 8V16H26', 3]],
        0.001,
      ),
    );
  }

  private wipe({ context }: Surface): Context {
    context.setTransform(this.pieces.side, 0, 0, this.pieces.side, 0, 0);
    context.clearRect(0, 0, 1, 1);
    return context;
  }
}
