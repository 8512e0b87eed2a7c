import { Container, type Texture } from 'pixi.js';
import { DIRECTION_NAMES, DIRECTIONS, neighbour, STEP_X, STEP_Y } from '../../core/direction';
import { clamp } from '../../core/numbers';
import type { Runner } from '../../core/playthrough';
import { ChunkLayer } from '../../drawing/chunk-layer';
import type { Frame, View, Viewport, ViewServices } from '../../drawing/view';
import { type AnyLevel, isBonus, type Leg } from '../play';
import { type Level, NO_GEM } from '../rules/v1/level';
import type { Event, State } from '../rules/v1/rules';
import type { World } from '../worlds';
import { Minimap } from './minimap';
import { Pose } from './pose';
import { frameAt, FRAMES_PER_ANIMATION, TILE } from './sheet';
import type { Skin } from './skin';
import { SOUNDS } from './sounds';
import { SpritePool } from './sprite-pool';
import { Terrain, tileNoise } from './terrain';
import { loadTextures, type Textures } from './textures';
import { chooseZoom, viewStart } from './zoom';

type Animation = readonly Texture[];

/** One floor tile in this many has grass on it. */
const GRASS_RARITY = 6;
const GHOST_ALPHA = 0.45;
const HINT_OFFSET = 5 / 8;
const HINT_FADE = 0.05;
const DOOR_MS = 360;
const SPARKLE_MS = 420;
/** The gem's chime rises by this share from the first gem to the last. */
const CHIME_RISE = 0.5;

export class SoLongView implements View<Level, State, Event> {
  readonly container = new Container();
  /** The next moves of a hint. */
  hint: readonly Leg[] = [];
  private readonly sprites = new SpritePool();
  private readonly hero = new Pose();
  private readonly ghost = new Pose();
  private readonly walking: Animation[];
  private readonly standing: Animation[];
  private readonly gem: Animation;
  private readonly grass: Animation;
  private readonly exit: Animation;
  private readonly sparkle: Animation;
  private readonly sparkles: { tile: number; ageMs: number }[] = [];
  private viewport: Viewport = { width: 1, height: 1, pixelRatio: 1 };
  private terrain: ChunkLayer | null = null;
  private minimap: Minimap | null = null;
  private zoomToggled = false;
  private tileSize = TILE;
  /** The map's pixel at the viewport's top left corner. */
  private left = 0;
  private top = 0;
  /** From 0, shut, to 1. */
  private openness = 0;

  constructor(
    private readonly level: Level,
    private readonly services: ViewServices,
    private readonly textures: Textures,
    private readonly world: World,
    private readonly skin: Skin,
  ) {
    this.walking = DIRECTION_NAMES.map((name) => textures.animation(`hero/${name}`));
    this.standing = DIRECTION_NAMES.map((name) => textures.animation(`hero-idle/${name}`));
    this.gem = textures.animation(`${world}/gem`);
    this.grass = textures.animation(`${world}/grass`);
    this.exit = textures.animation(`${world}/${level.hatch ? 'hatch' : 'door'}`);
    this.sparkle = textures.animation('sparkle');
    this.container.addChild(this.sprites.container);
  }

  resize(viewport: Viewport): void {
    const { level, world } = this;
    const { scale, scrolls } = chooseZoom(level, viewport, this.zoomToggled);
    this.viewport = viewport;
    if (!this.terrain || scale * TILE !== this.tileSize) {
      this.tileSize = scale * TILE;
      this.terrain?.destroy();
      this.terrain = new ChunkLayer(
        this.tileSize,
        new Terrain(this.textures.sheet, level, world, this.tileSize, this.skin).paint,
      );
      this.container.addChildAt(this.terrain.container, 0);
    }
    this.minimap?.destroy();
    this.minimap = scrolls ? new Minimap(level, world, viewport, this.tileSize) : null;
    if (this.minimap) this.container.addChild(this.minimap.container);
  }

  toggleZoom(): void {
    this.zoomToggled = !this.zoomToggled;
    this.resize(this.viewport);
  }

  draw(runners: readonly Runner<Level, State, Event>[], frame: Frame): void {
    const { level, viewport, tileSize, hero } = this;
    const { state, events } = runners[0]!;
    for (const event of events) this.react(event, state);

    hero.follow(state, level.width, frame.fraction);
    this.left = viewStart(hero.x, level.width, tileSize, viewport.width);
    this.top = viewStart(hero.y, level.height, tileSize, viewport.height);
    this.terrain?.show(this.left, this.top, viewport);

    this.sprites.begin(tileSize / TILE);
    this.drawFloor(state, this.services.reducedMotion() ? 0 : frame.timeMs);
    this.drawExit(state, frame.elapsedMs);
    for (let index = 1; index < runners.length; index++) {
      const rival = runners[index]!.state;
      this.drawHero(rival, this.ghost.follow(rival, level.width, frame.fraction), frame.timeMs, GHOST_ALPHA);
    }
    this.drawHint();
    this.drawHero(state, hero, frame.timeMs, 1);
    this.drawSparkles(frame.elapsedMs);
    this.sprites.end();
    this.minimap?.draw(state, hero, this.left, this.top);
  }

  destroy(): void {
    this.terrain?.destroy();
    this.minimap?.destroy();
    this.container.destroy({ children: true });
  }

  private react(event: Event, state: State): void {
    const collected = 1 - state.gemsLeft / this.level.gems.length;
    this.services.play(SOUNDS[event.type], event.type === 'gem' ? 1 + CHIME_RISE * collected : 1);
    if (event.type === 'gem') this.sparkles.push({ tile: event.tile, ageMs: 0 });
    else if (event.type === 'open' || event.type === 'win') this.sparkles.push({ tile: this.level.exit, ageMs: 0 });
  }

  private place(texture: Texture, x: number, y: number, alpha = 1): void {
    const { tileSize } = this;
    this.sprites.place(texture, Math.round(x * tileSize - this.left), Math.round(y * tileSize - this.top), alpha);
  }

  /** Plays `animation` once, as `progress` goes from 0 to 1. */
  private placeOnce(animation: Animation, progress: number, tile: number): void {
    const texture = animation[Math.min(FRAMES_PER_ANIMATION - 1, Math.floor(progress * FRAMES_PER_ANIMATION))]!;
    this.place(texture, tile % this.level.width, Math.floor(tile / this.level.width));
  }

  /** Looks only at the tiles in view, so that the size of the map costs nothing. */
  private drawFloor(state: State, timeMs: number): void {
    const { level, viewport, tileSize, left, top } = this;
    const endX = Math.min(level.width, Math.ceil((left + viewport.width) / tileSize));
    const endY = Math.min(level.height, Math.ceil((top + viewport.height) / tileSize));
    for (let y = Math.max(0, Math.floor(top / tileSize)); y < endY; y++) {
      for (let x = Math.max(0, Math.floor(left / tileSize)); x < endX; x++) {
        const tile = y * level.width + x;
        if (level.walls[tile] || tile === level.exit) continue;
        const gem = level.gemAt[tile]!;
        const noise = tileNoise(x, y) >> 6;
        if (gem === NO_GEM) {
          // The phase follows x, so that a gust seems to cross the map.
          if (noise % GRASS_RARITY === 0) this.place(this.grass[frameAt(timeMs, level.width - x)]!, x, y);
        } else if (!state.taken[gem]) {
          this.place(this.gem[frameAt(timeMs, noise)]!, x, y);
        }
      }
    }
  }

  private drawExit(state: State, elapsedMs: number): void {
    // A still picture, as after a seek, shows the door at rest.
    const swing = elapsedMs === 0 ? 1 : elapsedMs / DOOR_MS;
    this.openness = clamp(this.openness + (state.gemsLeft === 0 ? swing : -swing), 0, 1);
    this.placeOnce(this.exit, this.openness, this.level.exit);
  }

  /** Later steps are fainter, which gives their order where the route crosses itself. */
  private drawHint(): void {
    const { hint, level } = this;
    for (let step = hint.length - 1; step >= 0; step--) {
      const { from: tile, entered } = hint[step]!;
      const direction = DIRECTIONS.find((way) => neighbour(tile, way, level.width) === entered);
      if (direction === undefined) continue;
      const x = (tile % level.width) + STEP_X[direction] * HINT_OFFSET;
      const y = Math.floor(tile / level.width) + STEP_Y[direction] * HINT_OFFSET;
      this.place(this.textures.hintArrows[direction]!, x, y, 1 - step * HINT_FADE);
    }
  }

  private drawHero(state: State, pose: Pose, timeMs: number, alpha: number): void {
    const animation = (state.wait > 0 ? this.walking : this.standing)[state.facing]!;
    this.place(animation[frameAt(timeMs)]!, pose.x + pose.leanX, pose.y + pose.leanY, alpha);
  }

  private drawSparkles(elapsedMs: number): void {
    for (const sparkle of this.sparkles) {
      this.placeOnce(this.sparkle, sparkle.ageMs / SPARKLE_MS, sparkle.tile);
      sparkle.ageMs += elapsedMs;
    }
    while ((this.sparkles[0]?.ageMs ?? 0) >= SPARKLE_MS) this.sparkles.shift();
  }
}

export async function createSoLongView(
  level: AnyLevel,
  services: ViewServices,
  world: World = 'forest',
  skin: Skin = {},
): Promise<SoLongView> {
  return new SoLongView(
    isBonus(level) ? { ...level, exit: level.exits[0]! } : level,
    services,
    await loadTextures(),
    world,
    skin,
  );
}
