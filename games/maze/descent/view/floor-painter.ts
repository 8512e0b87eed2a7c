import { clamp } from '../../../core/numbers';
import { LOW_OIL, PHASE_TICKS } from '../rules/constants';
import { centreOf, crowFlies, hasArrived, placeOf, type Point } from '../rules/grid';
import { earshot, lightReach } from '../rules/relics';
import { isCharging, isHeard } from '../rules/senses';
import { isEscaping } from '../rules/rules';
import type { DescentState } from '../rules/state';
import { box, type Context, glow, inPixels, noise, TILE } from './art/canvas';
import { Ambience } from './ambience';
import { paintCreature, paintFootfall, paintLane } from './creatures/creatures';
import { paintFeatures, paintLure } from './art/features';
import { paintFinds, paintNeedle, paintStairs } from './art/landmarks';
import { Lighting, type Window } from './lighting';
import { type Pose, Sprites } from './art/sprites';
import { FACE, hasOrnament, Terrain } from './terrain';
import { THEMES } from './art/themes';

const MOTES = 46;

export interface Moment {
  /** Drives whatever moves by itself. It stands still where motion is to be reduced. */
  readonly seconds: number;
  readonly fraction: number;
  /** In tiles, before flicker. */
  readonly reach: number;
  /** In pixels: where the camera looks, from the player. */
  readonly glance: Point;
}

export function reachOf(state: DescentState): number {
  const { phase, phaseTicks } = state;
  const dying = phase === 'over' ? 0 : phase === 'fading' ? 1 - phaseTicks / PHASE_TICKS.fading : 1;
  return Math.max(0.01, lightReach(state) * dying);
}

function poseOf({ player, steps, shuttered, oil }: DescentState): Pose {
  const gait = hasArrived(player) ? null : steps + player.stride / player.pace;
  return { facing: player.facing, gait, shuttered: shuttered || oil <= 0 };
}

/** Paints a floor and all on it, by the light of the lantern. It needs no Pixi, so pages use it for pictures too. */
export class FloorPainter {
  readonly sprites: Sprites;
  private readonly ambience: Ambience;
  private readonly lighting: Lighting;
  private terrain: Terrain | null = null;

  /** `cloak` is the explorer's colour in a match, as #rrggbb. */
  constructor(
    private readonly context: Context,
    cloak?: string,
  ) {
    this.sprites = new Sprites(cloak);
    this.ambience = new Ambience(context.canvas.width, context.canvas.height);
    this.lighting = new Lighting(context.canvas.width, context.canvas.height);
  }

  /** Leaves the context in the floor's own pixels, and returns what of the floor is on screen. */
  paint(state: DescentState, ghosts: readonly DescentState[], moment: Moment): Window {
    const { context } = this;
    const { floor, player, oil } = state;
    const { seconds, fraction, glance } = moment;
    const { width, height } = context.canvas;
    const place = placeOf(floor, player, fraction);
    const at = inPixels(place);
    const [left, top] = [Math.round(at.x + glance.x - width / 2), Math.round(at.y + glance.y - height / 2)];
    const window: Window = {
      left,
      top,
      firstColumn: Math.floor(left / TILE) - 1,
      firstRow: Math.floor(top / TILE) - 1,
      columns: Math.ceil(width / TILE) + 3,
      rows: Math.ceil(height / TILE) + 3,
    };
    const tiles = tilesIn(state, window);

    if (this.terrain?.depth !== floor.depth) {
      this.terrain?.destroy();
      this.terrain = new Terrain(floor);
    }
    for (const tile of tiles) this.terrain.update(floor, tile);
    context.resetTransform();
    box(context, '#000', 0, 0, width, height);
    context.translate(-left, -top);
    context.drawImage(this.terrain.canvas, 0, 0);

    const gutter = oil < LOW_OIL ? 0.09 : 0.025;
    const flicker = 1 + gutter * (Math.sin(seconds * 11) * Math.sin(seconds * 4.3) + 0.5 * Math.sin(seconds * 17));
    const reach = moment.reach * flicker;
    this.lighting.darken(context, state, { ...place, reach }, window, Math.min(1, moment.reach / 2));
    this.ambience.paintHaze(context, state, window, seconds);
    glow(context, '255 170 70', at, reach * 11 + 1, 0.05 * reach);

    context.globalAlpha = Math.min(1, moment.reach / 2);
    this.paintOrnaments(state, tiles, seconds);
    this.paintMotes(state, window, seconds);
    this.ambience.paintLife(context, state, window, seconds);
    context.globalAlpha = 1;
    paintFeatures(context, state, tiles, seconds);
    paintStairs(context, state, seconds);
    if (state.compass) paintNeedle(context, state, seconds);
    paintFinds(context, this.sprites, state, seconds);
    paintLure(context, this.sprites, state, seconds);
    context.globalAlpha = 0.4;
    for (const ghost of ghosts) {
      if (ghost.floor.depth !== floor.depth) continue;
      this.sprites.drawExplorer(context, inPixels(placeOf(floor, ghost.player, fraction)), poseOf(ghost));
    }
    context.globalAlpha = 1;
    this.sprites.drawExplorer(context, at, poseOf(state));
    if (isEscaping(state)) {
      glow(context, '255 220 130', at, 60, 0.4);
      this.sprites.draw(context, 'prize', at.x, at.y - 21 + Math.sin(seconds * 5));
    }
    this.paintHunters(state, moment);
    return window;
  }

  destroy(): void {
    this.terrain?.destroy();
  }

  private paintOrnaments({ floor, seen }: DescentState, tiles: number[], seconds: number): void {
    const { context } = this;
    const { tint, paintOrnament } = THEMES[floor.algorithm];
    for (const tile of tiles) {
      if (!seen[tile + floor.width] || !hasOrnament(floor, tile)) continue;
      const { x, y } = inPixels(centreOf(floor, tile));
      context.save();
      context.translate(x - 5, y + TILE / 2 - FACE);
      paintOrnament(context);
      glow(context, tint, { x: 5, y: 5 }, 32, 0.3 + 0.05 * Math.sin(seconds * 3 + tile));
      context.restore();
    }
  }

  /** Motes of dust, which scroll with the floor and show only in the light. */
  private paintMotes({ floor }: DescentState, { left, top }: Window, seconds: number): void {
    const { tint, drift } = THEMES[floor.algorithm];
    const { width, height } = this.context.canvas;
    const span = 12 * TILE;
    const wrap = (value: number, centre: number): number =>
      centre - span / 2 + ((((value - centre) % span) + span) % span);
    for (let mote = 0; mote < MOTES; mote++) {
      const x = wrap(noise(mote) * span + Math.sin(seconds * 0.7 + mote) * 6, left + width / 2);
      const y = wrap(noise(mote, 1) * span + seconds * drift * (1 + noise(mote, 2)), top + height / 2);
      const lit = this.lighting.brightnessAt(Math.floor(y / TILE) * floor.width + Math.floor(x / TILE));
      if (lit > 0 && x > 0 && x < floor.width * TILE) box(this.context, `rgb(${tint} / ${lit + 0.3})`, x, y, 1, 1);
    }
  }

  private paintHunters(state: DescentState, { fraction, seconds }: Moment): void {
    const { floor, player, seen } = state;
    for (const hunter of state.hunters) {
      const at = inPixels(placeOf(floor, hunter, fraction));
      const { species, tile, from, mood } = hunter;
      const isStill = species === 'snapper' || mood === 'dormant';
      // Moths and the warden shine, and what cannot move is remembered.
      const shows = species === 'warden' || (isStill ? seen[tile] === 1 : species === 'moth' && isHeard(state, hunter));
      const presence = Math.max(
        this.lighting.brightnessAt(tile),
        this.lighting.brightnessAt(from),
        shows || isCharging(hunter) ? 0.3 : 0,
      );
      const loudness = clamp(1 - crowFlies(floor, tile, player.tile) / earshot(state), 0, 1);
      if (isCharging(hunter)) paintLane(this.context, floor, hunter, seconds);
      if (!isStill && species !== 'moth' && isHeard(state, hunter))
        paintFootfall(this.context, hunter, at, loudness, seconds);
      if (presence > 0) paintCreature(this.context, hunter, at, presence, seconds);
    }
  }
}

function tilesIn({ floor }: DescentState, { firstColumn, firstRow, columns, rows }: Window): number[] {
  const tiles: number[] = [];
  const end = Math.min(floor.height, firstRow + rows) * floor.width;
  for (let tile = Math.max(0, firstRow) * floor.width; tile < end; tile++) {
    const column = tile % floor.width;
    if (column >= firstColumn && column < firstColumn + columns) tiles.push(tile);
  }
  return tiles;
}
