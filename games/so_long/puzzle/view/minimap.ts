import { Container } from 'pixi.js';
import { Surface } from '../../../drawing/surface';
import type { Viewport } from '../../../drawing/view';
import type { State } from '../rules/rules';
import type { Level } from '../rules/level';
import { THING } from '../../shared/pieces';
import type { World } from '../../shared/worlds';
import { dotColour, drawPlan, INK } from './plan';
import type { Pose } from './pose';

/** The most of the viewport's width and height that the minimap takes. */
const WIDTH_SHARE = 0.22;
const HEIGHT_SHARE = 0.26;
/** In CSS pixels. */
const MARGIN = 14;
const BORDER = 4;
const MARKER = 7;
/** Where tiles are smaller than dots, more gems than this would bury the map, and each gets a mere speck. */
const MOST_DOTS = 300;

/** The whole map in a corner: what is left to take or open, the ways out, the hero, and the part that is in view. */
export class Minimap {
  readonly container = new Container();
  /** Device pixels to a tile. */
  private readonly cell: number;
  private readonly border: number;
  private readonly plan: Surface;
  private readonly picture: Surface;
  private readonly window: Surface;
  private readonly marker: Surface;
  /** The tiles that began with a key or a gate. */
  private readonly locks: number[] = [];
  private paintedState: State | null = null;
  private paintedGems = 0;
  private paintedKeys = 0;
  private onLeft = false;

  constructor(
    private readonly level: Level,
    private readonly world: World,
    private readonly viewport: Viewport,
    private readonly tileSize: number,
  ) {
    const { pixelRatio } = viewport;
    const room = Math.min(
      (viewport.width * WIDTH_SHARE) / level.width,
      (viewport.height * HEIGHT_SHARE) / level.height,
    );
    this.cell = room >= 2 ? Math.floor(room) : room;
    this.border = Math.round(BORDER * pixelRatio);
    const width = Math.ceil(level.width * this.cell);
    const height = Math.ceil(level.height * this.cell);

    this.plan = new Surface(width, height, { opaque: true });
    this.plan.context.imageSmoothingEnabled = room < 2;
    this.plan.context.imageSmoothingQuality = 'high';
    this.plan.context.drawImage(drawPlan(level, world), 0, 0, width, height);

    this.picture = new Surface(width + 2 * this.border, height + 2 * this.border, { opaque: true });
    outline(this.picture, INK, this.border);
    outline(this.picture, '#a9afbc', Math.round(pixelRatio));

    const inView = (pixels: number, most: number): number => Math.min(most, Math.ceil((pixels / tileSize) * this.cell));
    this.window = new Surface(inView(viewport.width, width), inView(viewport.height, height));
    outline(this.window, '#ffffff', Math.round(pixelRatio));

    const side = Math.round(MARKER * pixelRatio);
    this.marker = new Surface(side, side);
    outline(this.marker, dotColour('hero', world), side);
    outline(this.marker, '#ffffff', Math.round(pixelRatio));

    level.things.forEach((thing, tile) => (thing === THING.key || thing === THING.gate) && this.locks.push(tile));
    this.container.addChild(this.picture.sprite, this.window.sprite, this.marker.sprite);
  }

  /** (left, top) is the map's pixel at the viewport's corner. */
  draw(state: State, hero: Pose, left: number, top: number): void {
    const { cell, border, tileSize, marker } = this;
    const keys = state.keys;
    if (state !== this.paintedState || state.gemsLeft !== this.paintedGems || keys !== this.paintedKeys)
      this.paint(state);
    this.paintedKeys = keys;
    this.window.sprite.position.set(
      border + Math.floor((Math.max(0, left) / tileSize) * cell),
      border + Math.floor((Math.max(0, top) / tileSize) * cell),
    );
    marker.sprite.position.set(
      border + Math.round((hero.x + 0.5) * cell - marker.width / 2),
      border + Math.round((hero.y + 0.5) * cell - marker.height / 2),
    );
    this.keepClearOf((hero.x + 0.5) * tileSize - left, hero.y * tileSize - top);
  }

  destroy(): void {
    for (const surface of [this.plan, this.picture, this.window, this.marker]) surface.destroy();
    this.container.destroy();
  }

  /** Changes corners when the hero comes near. */
  private keepClearOf(heroX: number, heroY: number): void {
    const { viewport, picture, tileSize } = this;
    const margin = Math.round(MARGIN * viewport.pixelRatio);
    const reach = margin + picture.width + 2 * tileSize;
    if (heroY < margin + picture.height + tileSize) {
      if (heroX > Math.max(viewport.width - reach, viewport.width / 2)) this.onLeft = true;
      else if (heroX < reach) this.onLeft = false;
    }
    this.container.position.set(this.onLeft ? margin : viewport.width - picture.width - margin, margin);
  }

  private paint(state: State): void {
    const { level, world, picture, cell, border } = this;
    const { context } = picture;
    this.paintedState = state;
    this.paintedGems = state.gemsLeft;
    context.drawImage(this.plan.context.canvas, border, border);
    for (const tile of this.locks) {
      const thing = state.things[tile];
      context.fillStyle = dotColour(thing === THING.key ? 'key' : 'gate', world);
      if (thing === THING.key || thing === THING.gate) this.dot(tile, 2);
    }
    context.fillStyle = dotColour('gem', world);
    if (cell >= 2 || state.gemsLeft <= MOST_DOTS) {
      for (const tile of level.gems) if (state.things[tile] === THING.gem) this.dot(tile, 3);
    } else {
      this.speckle(state);
    }
    context.fillStyle = dotColour('portal', world);
    for (const portal of level.portals) this.dot(portal, MARKER - 2);
    context.fillStyle = dotColour('exit', world);
    for (const exit of level.exits) this.dot(exit, MARKER - 2);
    picture.refresh();
  }

  /** Paints each pixel that holds a gem once, and a row of them at a stroke, since there may be a million. */
  private speckle(state: State): void {
    const { level, cell, border } = this;
    const stride = this.plan.width + 1;
    const lit = new Uint8Array(stride * this.plan.height);
    for (const tile of level.gems) {
      if (state.things[tile] !== THING.gem) continue;
      lit[Math.floor(Math.floor(tile / level.width) * cell) * stride + Math.floor((tile % level.width) * cell)] = 1;
    }
    for (let start = lit.indexOf(1); start >= 0;) {
      const end = lit.indexOf(0, start);
      this.picture.context.fillRect(border + (start % stride), border + Math.floor(start / stride), end - start, 1);
      start = lit.indexOf(1, end);
    }
  }

  private dot(tile: number, leastSide: number): void {
    const { cell, border, level } = this;
    const side = Math.round(Math.max(cell, leastSide * this.viewport.pixelRatio));
    const left = border + Math.round(((tile % level.width) + 0.5) * cell - side / 2);
    const top = border + Math.round((Math.floor(tile / level.width) + 0.5) * cell - side / 2);
    this.picture.context.fillRect(left, top, side, side);
  }
}

function outline({ context, width, height }: Surface, colour: string, thickness: number): void {
  context.strokeStyle = colour;
  // Half of the stroke falls outside the surface.
  context.lineWidth = 2 * thickness;
  context.strokeRect(0, 0, width, height);
}
