import { Container, type Texture } from 'pixi.js';
import { DIRECTION_NAMES } from '../../../core/direction';
import { clamp } from '../../../core/numbers';
import type { Runner } from '../../../core/playthrough';
import { ChunkLayer } from '../../../drawing/chunk-layer';
import { canvasResets } from '../../../drawing/resets';
import type { Frame, View, Viewport, ViewServices } from '../../../drawing/view';
import { type Event, type State, catcherOf } from '../rules/rules';
import type { Level } from '../rules/level';
import type { Leg } from '../rules/route';
import type { World } from '../../shared/worlds';
import { Effects } from './effects';
import { Enemies } from './enemies';
import { Floor } from './floor';
import { placeHint } from './hint';
import { Minimap } from './minimap';
import { Pose } from './pose';
import { frameAt, TILE } from '../../shared/view/sheet';
import { hasOwnGround, type Skin } from '../../shared/view/skin';
import { frameOnce, Stage } from '../../shared/view/stage';
import { Terrain } from '../../shared/view/terrain';
import { loadTextures, type Textures } from '../../shared/view/textures';
import { chooseZoom, SPARE_BORDER, viewStart } from './zoom';

const GHOST_ALPHA = 0.45;
const DOOR_MS = 360;
/** The scene that follows a fatal move. Its blow takes the first share of it. */
const CATCH_MS = 560;
const BLOW_SHARE = 0.45;
/** In tiles. */
const SHAKE = 0.06;
const KNOCKED_UP = 0.4;
const KNOCKED_ASIDE = 0.24;

function isCaught(state: State): boolean {
  return state.fate === 'caught' && state.wait === 0;
}

export class SoLongView implements View<Level, State, Event> {
  readonly container = new Container();
  /** The next moves of a hint. */
  hint: readonly Leg[] = [];
  private readonly stage: Stage;
  private readonly floor: Floor;
  private readonly enemies: Enemies;
  private readonly effects: Effects;
  private readonly hero = new Pose();
  private readonly ghost = new Pose();
  /** A skin's border is part of its picture, and is shown whole. */
  private readonly spareBorder: number;
  private terrain: ChunkLayer | null = null;
  private minimap: Minimap | null = null;
  private resets = 0;
  private zoomToggled = false;
  /** From 0, shut, to 1. */
  private openness = 0;
  /** From 0 to 1 through the scene of being caught. */
  private fall = 0;

  constructor(
    private readonly level: Level,
    private readonly services: ViewServices,
    textures: Textures,
    private readonly world: World,
    skin: Skin,
  ) {
    this.stage = new Stage(textures, skin);
    this.spareBorder = hasOwnGround(skin) ? 0 : SPARE_BORDER;
    this.floor = new Floor(level, this.stage, world);
    this.enemies = new Enemies(level, this.stage, this.floor);
    this.effects = new Effects(level, this.stage, services);
    this.container.addChild(this.stage.sprites.container);
  }

  resize(viewport: Viewport): void {
    const { level, world, stage } = this;
    const { scale, scrolls } = chooseZoom(level, viewport, this.zoomToggled, this.spareBorder);
    const tileSize = scale * TILE;
    if (!this.terrain || tileSize !== stage.tileSize || this.resets !== canvasResets()) {
      this.resets = canvasResets();
      stage.dropSkinTextures();
      this.terrain?.destroy();
      this.terrain = new ChunkLayer(
        tileSize,
        new Terrain(stage.textures.sheet, level, world, tileSize, stage.skin).paint,
      );
      this.container.addChildAt(this.terrain.container, 0);
    }
    stage.resize(viewport, tileSize);
    this.minimap?.destroy();
    this.minimap = scrolls ? new Minimap(level, world, viewport, tileSize) : null;
    if (this.minimap) this.container.addChild(this.minimap.container);
  }

  toggleZoom(): void {
    this.zoomToggled = !this.zoomToggled;
    this.resize(this.stage.viewport);
  }

  draw(runners: readonly Runner<Level, State, Event>[], frame: Frame): void {
    const { level, stage, hero, effects } = this;
    const { state, events } = runners[0]!;
    const calm = this.services.reducedMotion();
    const idleMs = calm ? 0 : frame.timeMs;
    hero.follow(state, level, frame.fraction);
    effects.advance(events, state, hero, frame.elapsedMs);
    // A still picture, as after a seek, shows the door and the hero at rest.
    const passedMs = frame.elapsedMs === 0 ? Infinity : frame.elapsedMs;
    const isOpen = state.gemsLeft === 0 && (hero.hasArrived || this.openness > 0);
    this.openness = clamp(this.openness + (isOpen ? passedMs : -passedMs) / DOOR_MS, 0, 1);
    this.fall = !isCaught(state) ? 0 : calm ? 1 : Math.min(1, this.fall + passedMs / CATCH_MS);
    this.aimCamera();

    stage.timeMs = idleMs;
    stage.sprites.begin();
    this.floor.draw(state, hero, this.openness, idleMs);
    effects.drawOnFloor();
    for (let index = 1; index < runners.length; index++) {
      const rival = runners[index]!.state;
      this.drawHero(rival, this.ghost.follow(rival, level, frame.fraction), frame.timeMs, GHOST_ALPHA);
    }
    this.enemies.draw(state, hero, Math.min(1, this.fall / BLOW_SHARE), idleMs);
    placeHint(stage, this.hint, level.width);
    if (isCaught(state)) this.drawCatch(state, idleMs);
    else this.drawHero(state, hero, frame.timeMs, 1);
    effects.drawInAir(hero);
    stage.sprites.end();
    this.minimap?.draw(state, hero, stage.left, stage.top);
  }

  destroy(): void {
    this.terrain?.destroy();
    this.minimap?.destroy();
    this.stage.destroy();
    this.container.destroy();
  }

  private aimCamera(): void {
    const { level, stage, hero } = this;
    const { tileSize, viewport } = stage;
    const blow = Math.min(1, this.fall / BLOW_SHARE);
    const shake = Math.round(Math.sin(blow * 6 * Math.PI) * (1 - blow) * SHAKE * tileSize);
    stage.left = viewStart(hero.focusX, level.width, tileSize, viewport.width, this.spareBorder) + shake;
    stage.top = viewStart(hero.focusY, level.height, tileSize, viewport.height, this.spareBorder);
    this.terrain?.show(stage.left, stage.top, viewport);
  }

  private heroTexture(state: State, pose: Pose, animation: string, index: number): Texture {
    const { stage } = this;
    const colour = pose === this.hero ? this.services.looks?.[0]?.colour : undefined;
    if (colour && !stage.skin.hero) return stage.dyed(animation, index, colour);
    const act = { facing: state.facing, side: pose.side, isMoving: pose.walks, isDead: isCaught(state) };
    return stage.part('hero', animation, index, act);
  }

  private drawHero(state: State, pose: Pose, timeMs: number, alpha: number): void {
    const { stage } = this;
    const texture = isCaught(state)
      ? this.heroTexture(state, pose, 'hero-caught', frameOnce(1))
      : this.heroTexture(
          state,
          pose,
          `${pose.walks ? 'hero' : 'hero-idle'}/${DIRECTION_NAMES[state.facing]}`,
          frameAt(timeMs),
        );
    stage.place(texture, pose.x + pose.leanX, pose.y + pose.leanY, alpha, pose.size);
  }

  /** A blow throws the hero up, and they land seated and seeing stars: beside an enemy, or in the trap. */
  private drawCatch(state: State, timeMs: number): void {
    const { level, stage, hero, fall } = this;
    const isTrapped = catcherOf(level, state) === 'trap';
    const flight = Math.min(1, fall / 0.7);
    const x = hero.x + (isTrapped ? 0 : KNOCKED_ASIDE * flight);
    const y = hero.y - 4 * flight * (1 - flight) * KNOCKED_UP - (isTrapped ? KNOCKED_ASIDE * flight : 0);
    stage.place(this.heroTexture(state, hero, 'hero-caught', frameOnce(fall)), x, y);
    if (fall < BLOW_SHARE) stage.place(stage.frame('impact', frameOnce(fall / BLOW_SHARE)), hero.x, hero.y);
    if (flight === 1) stage.place(stage.frame('dizziness', frameAt(timeMs)), x, y - 0.1);
  }
}

export async function createSoLongView(
  level: Level,
  services: ViewServices,
  world: World = 'forest',
  skin: Skin = {},
): Promise<SoLongView> {
  return new SoLongView(level, services, await loadTextures(), world, skin);
}
