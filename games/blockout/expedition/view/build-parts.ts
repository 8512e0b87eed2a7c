import type { Texture } from 'pixi.js';
import { lerp } from '../../../core/numbers';
import type { DrawnFrame } from '../../shared/view/arena';
import { placeOf, type Spot } from '../../shared/view/layout';
import { AMBER, MAGNET, PEARL, type Rgb, WHITE } from '../../shared/view/palette';
import { oval, paintShapes, type Shape, star } from '../../shared/view/shapes';
import type { SpriteLayer } from '../../shared/view/sprite-layer';
import type { Sprites } from '../../shared/view/sprites';
import { touchesBoss } from '../rules/damage';
import { BRICK_HEIGHT, cellY, PADDLE_HEIGHT, PADDLE_TOP } from '../rules/field';
import { brickInBeam, DRONE_Y, droneX } from '../rules/gear';
import type { ExpeditionState } from '../rules/state';
import { paddleWidth } from '../rules/stats';
import { heldIn, type UpgradeId, UPGRADES } from '../rules/upgrades';
import { FAMILY_COLOURS, FIRE, GOLD, IRON, LEAF, STEEL } from './colours';

const DRONE: readonly Shape[] = [
  [STEEL, 'M-26-9H-8M8-9H26M-17-9V-2M17-9V-2', 3],
  [IRON, 'M-3-18H3V-4H-3Z'],
  [FAMILY_COLOURS.gun, 'M-20-3H20L10 9H-10Z'],
  [WHITE, oval(0, 2, 3), 'flat'],
];
const COIL: readonly Shape[] = [
  [STEEL, 'M0 10V-12M-8 4H8M-7-2H7M-5-8H5', 3],
  [FAMILY_COLOURS.spark, oval(0, -17, 6)],
];

/** What a keystone puts around each ball. None has red spikes, which mark what is harmful. */
const BALL_DRESS: Readonly<Partial<Record<UpgradeId, readonly Shape[]>>> = {
  'wrecking-ball': [
    [STEEL, star(10, 31, 20)],
    [IRON, oval(0, 0, 21)],
  ],
  hive: [[LEAF, oval(-15, -7, 11, 6) + oval(15, -7, 11, 6)]],
  tempest: [[MAGNET, star(5, 27, 8), 2.5]],
  volcano: [
    [IRON, oval(0, 0, 20)],
    [FIRE, 'M-19-4H-10M4-19 2-10M18 7 10 4M-7 18-4 10', 3],
  ],
  inferno: [
    [FAMILY_COLOURS.flame, oval(0, 0, 24, 18), 'flat'],
    [GOLD, oval(0, 0, 15, 20), 'flat'],
  ],
};

/** The colour of the keystone's family, or else of the deepest upgrade's. */
export function buildColour({ stacks }: ExpeditionState): Rgb {
  const weight = (id: UpgradeId): number => stacks[id] + (UPGRADES[id].shuts ? 9 : UPGRADES[id].parts ? 4 : 0);
  const [first] = heldIn(stacks).toSorted((one, other) => weight(other) - weight(one));
  return first ? FAMILY_COLOURS[UPGRADES[first].family] : AMBER;
}

/** What a build adds to the picture, under the balls: drones, a beam, strings, and a lamp for each upgrade. */
export class BuildParts {
  constructor(
    private readonly stamps: SpriteLayer,
    private readonly pieces: Sprites,
  ) {}

  draw(state: ExpeditionState, { fraction, timeMs }: DrawnFrame): void {
    const { stamps, pieces } = this;
    const { stacks, paddle, balls } = state;
    const x = lerp(paddle.previousX, paddle.x, fraction);
    const held = heldIn(stacks).slice(0, 8);
    held.forEach((id, place) => {
      const lamp = pieces.glow(FAMILY_COLOURS[UPGRADES[id].family], 0.009 + 0.002 * Math.min(4, stacks[id]));
      const across = (((place + 0.5) / held.length - 0.5) * paddleWidth(state)) / 1.2;
      stamps.put(lamp, x + across, PADDLE_TOP + PADDLE_HEIGHT + 0.006, 0.85 + 0.15 * Math.sin(timeMs / 90 + place));
    });
    for (let drone = 0; drone < stacks.drones; drone++)
      stamps.put(this.part('drone', DRONE), droneX(state, drone), DRONE_Y + 0.004 * Math.sin(timeMs / 200 + drone));
    for (let coil = 0; coil < stacks['tesla-coil']; coil++)
      stamps.put(this.part('coil', COIL), x + 0.05 * (coil - (stacks['tesla-coil'] - 1) / 2), PADDLE_TOP - 0.008);
    if (stacks['cutting-beam'] > 0 && state.phase === 'playing' && paddle.stunned === 0)
      this.drawBeam(state, x, timeMs);
    const keystone = held.at(-1);
    const dress = keystone && BALL_DRESS[keystone];
    for (const ball of balls) {
      const place = placeOf(ball, fraction);
      const turn = keystone === 'hive' ? Math.atan2(ball.dx, -ball.dy) : timeMs / 160;
      if (dress) stamps.put(this.part(keystone, dress), place.x, place.y, 1, 1, turn);
      if (stacks.puppeteer > 0 && ball.dy < 0) this.line({ x, y: PADDLE_TOP }, place, GOLD, 0.003, 0.55);
    }
  }

  private drawBeam(state: ExpeditionState, x: number, timeMs: number): void {
    const { boss, field, stacks } = state;
    const cell = brickInBeam(state);
    const bossBottom = boss && touchesBoss(boss, x, boss.y, 0) ? boss.y + boss.height / 2 : 0;
    const y = cell === null ? bossBottom : cellY(field, cell) + BRICK_HEIGHT / 2;
    this.line({ x, y: PADDLE_TOP }, { x, y }, FAMILY_COLOURS.gun, 0.008 + 0.004 * stacks['cutting-beam'], 0.45);
    this.line({ x, y: PADDLE_TOP }, { x, y }, PEARL, 0.004, 0.9);
    this.stamps.put(this.part('cut', [[WHITE, star(6, 24, 7), 'flat']]), x, y, 1, 1, timeMs / 60);
  }

  private line(from: Spot, to: Spot, colour: Rgb, width: number, alpha: number): void {
    const [across, down] = [to.x - from.x, to.y - from.y];
    const texture = this.pieces.plate(colour, 0.1, width);
    const sprite = this.stamps.put(texture, from.x + across / 2, from.y + down / 2, alpha, 1, Math.atan2(down, across));
    sprite.scale.x = Math.hypot(across, down) / 0.1;
  }

  private part(name: string, shapes: readonly Shape[]): Texture {
    return this.pieces.paint(`part ${name}`, 0.07, 0.07, (context) => paintShapes(context, shapes, 0.001, 3));
  }
}
