import { Container } from 'pixi.js';
import { clamp, lerp } from '../../../core/numbers';
import { Surface } from '../../../drawing/surface';
import type { DrawnFrame } from '../../shared/view/arena';
import type { Debris } from '../../shared/view/debris';
import { Label } from '../../shared/view/label';
import type { Layout } from '../../shared/view/layout';
import {
  type Context,
  css,
  grain,
  mix,
  NIGHT,
  PEARL,
  type Rgb,
  shade,
  WHITE,
  withStops,
} from '../../shared/view/palette';
import { oval, paintShapes, type Shape } from '../../shared/view/shapes';
import { SpriteLayer } from '../../shared/view/sprite-layer';
import type { Sprites } from '../../shared/view/sprites';
import { WALLS_TO_ENDING } from '../rules/catalogue';
import { SURFACING_TICKS } from '../rules/rules';
import type { ExpeditionState } from '../rules/state';
import { buildColour } from './build-parts';
import { FAMILY_COLOURS, GOLD, IRON, LEAF, STEEL, WOOD } from './colours';

const GROUND_Y = 0.8;
/** The share of the scene that the lift takes to reach the ground. */
const CLIMB = 0.45;
const FIREWORK_MS = 320;
const HAZE: Rgb = [255, 214, 170];
const SPARK_COLOURS = Object.values(FAMILY_COLOURS);

/** In hundredths of the field, from the middle of the shaft's mouth. */
const PITHEAD: readonly Shape[] = [
  [shade(WOOD, -0.45), 'M-200 0H200V60H-200Z', 'flat'],
  [shade(WOOD, -0.6), 'M-200 9H200M-200 16H200', 1.2],
  [shade(LEAF, -0.15), 'M-200-1H200V3H-200Z', 'flat'],
  [NIGHT, 'M-18-1H18V60H-18Z', 'flat'],
  [WOOD, 'M-22 0-12-40M22 0 12-40M-15-40H15M-15-30H15M-15-30 12-40M15-30-12-40', 1.8],
  [IRON, oval(0, -44, 6), 1.4],
  [STEEL, 'M-6-44H6M0-50V-38M-4-48 4-40M4-48-4-40', 0.5],
  ...[-88, -70, -52, 46, 66, 90].flatMap((x, tree): Shape[] => {
    const height = 16 + 10 * grain(tree);
    return [
      [shade(WOOD, -0.2), `M${x} 0v-5`, 1.6],
      [
        shade(LEAF, -0.5 + 0.2 * grain(tree + 9)),
        `M${x - 7}-4l4 ${-height / 2}h-2l5 ${-height / 2} 5 ${height / 2}h-2l4 ${height / 2}Z`,
        'flat',
      ],
    ];
  }),
];

const HAUL: readonly Shape[] = [
  [GOLD, 'M-110 0-84-34-56-26-30-66 4-52 30-74 62-36 86-40 112 0Z'],
  [WHITE, 'M-34-44-26-52M28-54 36-46M-78-18-70-22M70-20 78-24', 5],
];

/** How far the ending has played, from 0 to 1, or null at any other time. */
export function ascentOf({ phase, phaseTicks, wallsCleared, wall }: ExpeditionState, fraction: number): number | null {
  if (phase === 'surfacing') return Math.min(1, (phaseTicks + fraction) / SURFACING_TICKS);
  return phase === 'ending' || (phase === 'over' && wallsCleared === WALLS_TO_ENDING && wall < wallsCleared) ? 1 : null;
}

function paintDawn(context: Context, { left, top, side }: Layout): void {
  context.setTransform(side, 0, 0, side, left, top);
  context.fillStyle = withStops(
    context.createLinearGradient(0, 0, 0, GROUND_Y),
    [0, '#2f6fc0'],
    [0.55, '#8fc4ec'],
    [1, css(HAZE)],
  );
  context.fillRect(-9, -9, 18, 18);
  context.fillStyle = withStops(
    context.createRadialGradient(0.98, 0.5, 0, 0.98, 0.5, 0.5),
    [0.16, css(WHITE)],
    [0.18, css(PEARL, 0.7)],
    [1, css(HAZE, 0)],
  );
  context.fillRect(-9, -9, 18, 18);
  context.translate(0.5, GROUND_Y);
  const clouds = [-80, -44, 38, 84].map((x, cloud) => {
    const y = -66 + 18 * grain(cloud + 3);
    return oval(x, y, 13, 2.6) + oval(x - 3, y - 2, 6, 3.4) + oval(x + 4, y - 1.5, 5, 2.6);
  });
  const ranges = [0, 1, 2].map((range): Shape => {
    const peaks = Array.from(
      { length: 33 },
      (_, peak) => `${-200 + 12.5 * peak} ${(range - 3) * (5 + 5 * grain(40 * range + peak))}`,
    );
    return [mix(HAZE, [52, 116, 110], 0.35 + 0.25 * range), `M-200 1L${peaks.join(' ')} 200 1Z`, 'flat'];
  });
  paintShapes(context, [[WHITE, clouds.join(''), 'flat'], ...ranges, ...PITHEAD], 0.01);
}

/** The ending: the paddle carries its haul up the shaft, and out into the morning. */
export class Daylight {
  /** It comes down from above the stage. */
  readonly container = new Container();
  private readonly lift: SpriteLayer;
  private readonly title: Label;
  private sky: Surface | null = null;
  private fireworks = 0;

  constructor(
    private readonly layout: Layout,
    private readonly pieces: Sprites,
    private readonly debris: Debris,
    private readonly heading: string,
  ) {
    this.lift = new SpriteLayer(layout.side);
    this.title = new Label(layout.side, 0.96 * layout.span, 0.17);
    this.title.moveTo(0.5, 0.14);
    this.lift.container.addChild(this.title.sprite);
    this.container.addChild(this.lift.container);
  }

  draw(ascent: number | null, state: ExpeditionState, { timeMs, calm }: DrawnFrame): void {
    const { layout, lift, pieces, container } = this;
    const straight = calm && ascent !== null ? 1 : Math.min(1, (ascent ?? 0) / CLIMB);
    const climb = straight * straight * (3 - 2 * straight);
    container.visible = ascent !== null;
    container.y = Math.round(layout.height * (climb - 1));
    if (ascent === null) return;
    if (!this.sky) {
      this.sky = new Surface(layout.width, layout.height, { opaque: true });
      paintDawn(this.sky.context, layout);
      this.sky.refresh();
      container.addChildAt(this.sky.sprite, 0);
    }
    lift.container.position.set(layout.left, layout.top);
    const y = lerp(0.93, GROUND_Y - 0.01, climb) - container.y / layout.side;
    const wheel = GROUND_Y - 0.4;
    lift.put(pieces.plate(STEEL, 0.004, 0.1), 0.5, (y + wheel) / 2).scale.y = (y - wheel) / 0.1;
    lift.put(
      pieces.paint('haul', 0.24, 0.16, (context) => paintShapes(context, HAUL, 0.001)),
      0.5,
      y - 0.01,
    );
    lift.put(pieces.paddle(0.3, buildColour(state), false), 0.5, y);
    lift.finish();
    this.title.write(this.heading, 0.13, GOLD);
    // The question that follows has a heading of its own.
    this.title.sprite.alpha = ascent === 1 ? 0 : clamp((ascent - CLIMB) * 10, 0, 1);
    const firework = Math.floor(timeMs / FIREWORK_MS);
    if (climb === 1 && ascent < 1 && firework !== this.fireworks) this.burst(firework);
    this.fireworks = firework;
  }

  destroy(): void {
    this.sky?.destroy();
    this.title.destroy();
  }

  private burst(firework: number): void {
    const colour = SPARK_COLOURS[firework % SPARK_COLOURS.length]!;
    const spot = { x: 0.5 + (grain(firework) - 0.5) * 0.9 * this.layout.span, y: 0.28 + 0.2 * grain(firework + 7) };
    this.debris.bloom(this.pieces.ring(colour), spot, 0.6, 0.1, 1.2);
    this.debris.scatter(this.pieces.shard(colour), { ...spot, width: 0.12, height: 0.08 }, 22);
  }
}
