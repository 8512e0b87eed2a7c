import { Container, type Texture } from 'pixi.js';
import { Surface } from '../../../drawing/surface';
import { type Route, zoneOf } from '../rules/catalogue';
import { BRICK_HEIGHT, BRICK_WIDTH, cellX, cellY, type Field, ROWS, WALL_BOTTOM, WALL_TOP } from '../rules/field';
import { HOP_TICKS } from '../rules/living-bricks';
import { ARRIVING_TICKS } from '../rules/rules';
import { activeCells, type Brick, type ExpeditionState, type Wall } from '../rules/state';
import type { DrawnFrame } from '../../shared/view/arena';
import { type Box, projectX, projectY, scaleAt, setBack, slideLeft } from '../../shared/view/layout';
import { type Context, css, grain, mix, NIGHT, type Rgb, shade } from '../../shared/view/palette';
import type { Sprites } from '../../shared/view/sprites';
import { paintShapes, type Shape, star } from '../../shared/view/shapes';
import { FLANK_SHADES, type Grid, paintFlanks } from '../../shared/view/solids';
import { SpriteLayer } from '../../shared/view/sprite-layer';
import { HEART } from '../../shared/view/brick-painter';
import { brickColour, paintBrick, wearOf } from './brick-art';
import { FIRE, GOLD, LEAF, ROUTE_COLOURS, ZONE_PALETTES } from './colours';
import { seconds } from '../../../core/game';

/** The walls stand apart, so that each shows above the one before it. */
const SPACING = 1.5;
/** Thin walls leave the gaps between their bricks plain to see. */
const THICKNESS = 0.45;
const JOINT = 0.0012;
/** Drills can change the queue in every frame, and it is the slowest thing to paint. */
const QUEUE_REPAINT_MS = 200;
const VEIN: Rgb = [232, 150, 30];
const SLIDE_TICKS = HOP_TICKS / 3;
const SPROUT_TICKS = seconds(2.5);

const FLAME: readonly Shape[] = [
  [FIRE, 'M0-26Q6-12 14-6 22 12 8 16H-8Q-22 12-14-8L-8-2Q-9-16 0-26Z', 'flat'],
  [GOLD, 'M0-8Q12 6 5 15H-5Q-12 6 0-8Z', 'flat'],
];
/** In a box of 18 by 18 around the origin. */
const ROUTE_SIGNS: Readonly<Record<Route, string>> = {
  vein: 'M-5-7H5L9-2 0 8-9-2Z',
  bedrock: 'M-9 7-3-7 1 0 4-4 9 7Z',
  rest: HEART,
};

function gridOf({ columns, wallLeft }: Field): Grid {
  return { COLUMNS: columns, ROWS, BRICK_WIDTH, BRICK_HEIGHT, WALL_LEFT: wallLeft, WALL_TOP };
}

function depthOf(place: number): number {
  return setBack(place) * SPACING;
}

/** Where a cell of the wall at a place in the queue is seen. */
export function boxOf(field: Field, cell: number, place = 0): Box {
  const scale = scaleAt(depthOf(place));
  return {
    x: projectX(cellX(field, cell), scale),
    y: projectY(cellY(field, cell), scale),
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

function fillCell(context: Context, field: Field, cell: number, place: number, inset = JOINT): void {
  const { x, y, width, height } = boxOf(field, cell, place);
  context.fillRect(x - width / 2 + inset, y - height / 2 + inset, width - 2 * inset, height - 2 * inset);
}

/** A wall that waits is flat, and has the colour of its zone's rock, or of the route that leads to it. */
function paintWaiting(context: Context, field: Field, { cells, route }: Wall, wall: number, place: number): void {
  const { rock, light } = ZONE_PALETTES[zoneOf(wall).id];
  const stone = route ? shade(ROUTE_COLOURS[route], -0.76) : mix(shade(rock, -0.55), light, 0.03 * place);
  const [top, flank] = [css(mix(stone, light, 0.16)), css(shade(stone, -0.3))];
  const fronts = [0.07, 0.02, 0].map((amount) => css(mix(stone, light, amount)));
  paintFlanks(context, gridOf(field), cells, depthOf(place), (_, face) => (face === 'top' ? top : flank), THICKNESS);
  context.fillStyle = css(shade(stone, -0.45));
  cells.forEach((brick, cell) => brick && fillCell(context, field, cell, place, -JOINT / 2));
  context.strokeStyle = css(light, 0.2);
  cells.forEach((brick, cell) => {
    if (!brick) return;
    const wear = wearOf(brick);
    context.fillStyle = fronts[wear]!;
    fillCell(context, field, cell, place);
    if (wear === 0) return;
    const { x, y, width, height } = boxOf(field, cell, place);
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
  /** A boss stands between the two. */
  readonly behind = new Container();
  readonly active = new Container();
  private readonly queue: Surface;
  private readonly flanks: Surface;
  private readonly bricks: SpriteLayer;
  private readonly glints: SpriteLayer;
  private shownQueue = '';
  private shownPlace = '';
  private shownFlanks = '';
  private queueAgeMs = 0;

  constructor(
    private readonly pieces: Sprites,
    private readonly field: Field,
  ) {
    const { side } = pieces;
    const height = side * WALL_BOTTOM + 1;
    this.queue = new Surface(Math.ceil(side * field.width), height);
    this.flanks = new Surface(Math.ceil(side * field.width), height);
    this.bricks = new SpriteLayer(side);
    this.glints = new SpriteLayer(side);
    this.active.addChild(this.flanks.sprite, this.bricks.container);
    this.queue.sprite.x = this.flanks.sprite.x = Math.round(side * field.left);
    this.behind.addChild(this.queue.sprite, this.glints.container);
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
    const { field } = this;
    const place = `${wall} ${slide} ${walls.map(({ route }) => route).join()}`;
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
      paintWaiting(context, field, walls[depth]!, wall + depth, depth + slide);
    }
    // Ore shows through whatever waits in front of it.
    for (let depth = walls.length - 1; depth >= 1; depth--) {
      context.fillStyle = css(VEIN, 0.46 - 0.05 * depth);
      walls[depth]!.cells.forEach((brick, cell) => {
        if (brick?.kind === 'ore') fillCell(context, field, cell, depth + slide);
      });
    }
    this.queue.refresh();
  }

  private drawFlanks(cells: readonly (Brick | null)[], clay: Rgb): void {
    const { field } = this;
    const solids = cells.map((brick) => (brick?.kind === 'cart' ? undefined : brick?.kind));
    const wanted = [clay, solids].join();
    if (wanted === this.shownFlanks) return;
    this.shownFlanks = wanted;
    const context = this.wipe(this.flanks);
    paintFlanks(
      context,
      gridOf(field),
      solids,
      0,
      (cell, face) => css(shade(brickColour(solids[cell]!, clay), FLANK_SHADES[face])),
      THICKNESS,
    );
    context.fillStyle = css(NIGHT);
    solids.forEach((kind, cell) => {
      if (kind)
        context.fillRect(
          cellX(field, cell) - BRICK_WIDTH / 2,
          cellY(field, cell) - BRICK_HEIGHT / 2,
          BRICK_WIDTH,
          BRICK_HEIGHT,
        );
    });
    this.flanks.refresh();
  }

  private drawBricks(state: ExpeditionState, clay: Rgb, { fraction, timeMs, calm }: DrawnFrame): void {
    const { bricks, pieces, field } = this;
    const cavesIn = state.phase === 'collapsing';
    for (const { cell, ticks } of state.roots) {
      const growth = Math.min(1, Math.max(0, 1 - ticks / SPROUT_TICKS));
      bricks.put(this.sprout(), cellX(field, cell), cellY(field, cell), 0.6 + 0.4 * growth, 0.6 + 0.4 * growth);
    }
    activeCells(state).forEach((brick, cell) => {
      if (!brick) return;
      const { hoppedAt, heading = 0 } = brick;
      const sinceHop =
        hoppedAt === undefined || state.phase !== 'playing' ? Infinity : state.phaseTicks + fraction - hoppedAt;
      const behind = heading * BRICK_WIDTH * Math.max(0, 1 - sinceHop / SLIDE_TICKS) ** 2;
      const quiver = cavesIn && !calm ? 0.002 * Math.sin(timeMs / 22 + cell) : 0;
      bricks.putCrisp(this.front(brick, clay), cellX(field, cell) - behind + quiver, cellY(field, cell));
      if (cavesIn)
        bricks.putCrisp(
          pieces.plate(GOLD, BRICK_WIDTH, BRICK_HEIGHT),
          cellX(field, cell) + quiver,
          cellY(field, cell),
          0.5,
        );
    });
    const flame = pieces.paint('flame', 0.05, 0.056, (context) => paintShapes(context, FLAME, 0.001));
    activeCells(state).forEach((brick, cell) => {
      if (!brick?.burning) return;
      const flicker = Math.sin(timeMs / 70 + 2 * cell);
      bricks.put(flame, cellX(field, cell), cellY(field, cell) - 0.004, 0.92, 0.95 + 0.12 * flicker, 0.1 * flicker);
    });
    for (const { cell } of state.fuses) bricks.put(pieces.glow(FIRE, 0.03), cellX(field, cell), cellY(field, cell));
    bricks.finish();
  }

  private drawGlints({ walls, wall }: ExpeditionState, slide: number, timeMs: number): void {
    const { field } = this;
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
      const { route, cells } = walls[depth]!;
      for (const corner of route ? [0, field.columns - 1] : []) {
        const { x, y, width } = boxOf(field, corner, depth + slide);
        this.glints.put(this.sign(route!), x, y - 0.02 + 0.004 * Math.sin(timeMs / 300), 1, width / BRICK_WIDTH);
      }
      cells.forEach((brick, cell) => {
        if (brick?.kind !== 'ore') return;
        const { x, y, width } = boxOf(field, cell, depth + slide);
        const twinkle = Math.sin(timeMs / 420 + 7 * grain(cell + 200 * (wall + depth)));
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

  private sign(route: Route): Texture {
    const shapes: Shape[] = [
      [ROUTE_COLOURS[route], 'M-12-12H12V8L0 16-12 8Z'],
      [NIGHT, ROUTE_SIGNS[route], 'flat'],
    ];
    return this.pieces.paint(`sign ${route}`, 0.1, 0.12, (context) => paintShapes(context, shapes, 0.0034, 2));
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
    context.setTransform(this.pieces.side, 0, 0, this.pieces.side, -this.queue.sprite.x, 0);
    context.clearRect(-1, 0, 3, 1);
    return context;
  }
}
