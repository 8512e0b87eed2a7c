import { DOWN, LEFT, UP, type Direction } from '../../../../core/direction';
import type { Point } from '../../rules/grid';
import type { FindKind } from '../../rules/state';
import { blankCanvas, box, type Context, disc, type Tint } from './canvas';
import { INKS, PIXELS, type SpriteName } from './pixels';

/** The colour of a find's glint, which tells from afar what it is. */
export const GLINTS: Readonly<Record<FindKind, Tint>> = {
  oil: '255 130 50',
  coins: '255 222 110',
  gem: '232 130 255',
  chest: '255 222 110',
  map: '125 240 176',
  compass: '125 240 176',
  pick: '125 240 176',
  lure: '125 240 176',
  pane: '156 235 247',
  seal: '235 245 255',
  prize: '255 220 130',
};

export function makeSprite(name: SpriteName, inks = INKS): OffscreenCanvas {
  const rows = PIXELS[name].split(' ');
  const context = blankCanvas(rows[0]!.length + 2, rows.length + 2);
  const dots = rows.flatMap((row, y) => [...row].flatMap((ink, x) => (ink === '.' ? [] : [{ ink, x, y }])));
  for (const { x, y } of dots) {
    box(context, INKS.k!, x, y + 1, 3, 1);
    box(context, INKS.k!, x + 1, y, 1, 3);
  }
  for (const { ink, x, y } of dots) box(context, inks[ink]!, x + 1, y + 1, 1, 1);
  return context.canvas;
}

export interface Pose {
  readonly facing: Direction;
  /** Steps walked, with the share of the one under way; null at rest. */
  readonly gait: number | null;
  readonly shuttered: boolean;
}

export class Sprites {
  private readonly made = new Map<SpriteName, OffscreenCanvas>();

  private readonly explorerInks: typeof INKS;

  constructor(cloak?: string) {
    const shade = (other: string): string => `color-mix(in srgb, ${cloak} 60%, ${other})`;
    this.explorerInks = cloak ? { ...INKS, c: cloak, C: shade('black'), l: shade('white') } : INKS;
  }

  /** Centred on `x` and `y`. */
  draw(context: Context, name: SpriteName, x: number, y: number): void {
    const isExplorer = name === 'front' || name === 'back' || name === 'side';
    if (!this.made.has(name)) this.made.set(name, makeSprite(name, isExplorer ? this.explorerInks : INKS));
    const sprite = this.made.get(name)!;
    context.drawImage(sprite, Math.round(x - sprite.width / 2), Math.round(y - sprite.height / 2));
  }

  drawExplorer(context: Context, { x, y }: Point, { facing, gait, shuttered }: Pose): void {
    const swing = gait === null ? 0 : Math.sin(gait * Math.PI);
    const crouch = shuttered ? 2 : -Math.round(Math.abs(swing));
    const isSideways = facing !== UP && facing !== DOWN;
    context.save();
    context.translate(x, y);
    if (facing === LEFT || facing === UP) context.scale(-1, 1);
    disc(context, 'rgb(0 0 0 / 0.4)', 0, 8, 7, 2.5);
    for (const foot of [-1, 1]) {
      const [across, lift] = isSideways
        ? [foot * swing * 3 + foot - 2, 0]
        : [foot * 2.5 - 2, Math.max(0, foot * swing * 2)];
      box(context, INKS.k!, across - 1, 4 - lift, 5, 5);
      box(context, INKS.b!, across, 5 - lift, 3, 3);
    }
    this.draw(context, isSideways ? 'side' : facing === UP ? 'back' : 'front', 0, crouch - 3);
    this.draw(context, shuttered ? 'shuttered' : 'lantern', 8 + swing, crouch + 2);
    context.restore();
  }
}
