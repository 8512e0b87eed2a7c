import { Container } from 'pixi.js';
import { Surface } from '../../drawing/surface';
import type { Viewport } from '../../drawing/view';
import type { Level } from '../rules/v1/level';
import type { State } from '../rules/v1/rules';
import type { World } from '../worlds';
import { drawPlan, EXIT_COLOUR, gemColour, HERO_COLOUR, INK } from './plan';
import type { Pose } from './pose';

/** The most of the viewport's width and height that the minimap takes. */
const WIDTH_SHARE = 0.22;
const HEIGHT_SHARE = 0.26;
/** In CSS pixels. */
const MARGIN = 14;
const BORDER = 4;
const MARKER = 7;
/** Where tiles are smaller than dots, more gems than this would bury the map. */
const MOST_DOTS = 300;

/** The whole map in a corner: its gems, its exit, the hero, and the part that is in view. */
export class Minimap {
  readonly container = new Container();
  /** Device pixels to a tile. */
  private readonly cell: number;
  private readonly border: number;
  private readonly plan: Surface;
  private readonly picture: Surface;
  private readonly window: Surface;
  private readonly marker: Surface;
  private paintedState: State | null = null;
  private paintedGems = 0;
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
    outline(this.marker, HERO_COLOUR, side);
    outline(this.marker, '#ffffff', Math.round(pixelRatio));

    this.container.addChild(this.picture.sprite, this.window.sprite, this.marker.sprite);
  }

  /** (left, top) is the map's pixel at the viewport's corner. */
  draw(state: State, hero: Pose, left: number, top: number): void {
    const { cell, border, tileSize, marker } = this;
    if (state !== this.paintedState || state.gemsLeft !== this.paintedGems) this.paint(state);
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
    const { level, picture, cell, border } = this;
    this.paintedState = state;
    this.paintedGems = state.gemsLeft;
    picture.context.drawImage(this.plan.context.canvas, border, border);
    if (cell >= 2 || state.gemsLeft <= MOST_DOTS) {
      picture.context.fillStyle = gemColour(this.world);
      level.gems.forEach((tile, gem) => state.taken[gem] || this.dot(tile, 2));
    }
    picture.context.fillStyle = EXIT_COLOUR;
    this.dot(level.exit, MARKER - 2);
    picture.refresh();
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
