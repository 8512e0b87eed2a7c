import { clamp } from '../../../core/numbers';
import type { Runner } from '../../../core/playthrough';
import {
  type BossKind,
  isBossWall,
  type PickUpKind,
  type Route,
  WALLS_PER_ZONE,
  type Zone,
  zoneOf,
} from '../rules/catalogue';
import { BRICK_HEIGHT, BRICK_WIDTH, type Field, PADDLE_TOP } from '../rules/field';
import { awaitsChoice } from '../rules/rules';
import type { ExpeditionEvent, ExpeditionLevel, ExpeditionState } from '../rules/state';
import { Arena, type DrawnFrame } from '../../shared/view/arena';
import { Captions } from '../../shared/view/captions';
import { Label } from '../../shared/view/label';
import type { Box, Layout, Spot } from '../../shared/view/layout';
import { AMBER, MAGNET, type Rgb, WHITE } from '../../shared/view/palette';
import { RING_RADIUS } from '../../shared/view/sprites';
import { oval, paintShapes } from '../../shared/view/shapes';
import { BossStage } from './boss-stage';
import { brickColour } from './brick-art';
import { Cave } from './cave';
import { DANGER, FIRE, GOLD, LEAF, ROUTE_COLOURS, STEEL, WOOD, ZONE_PALETTES } from './colours';
import { ascentOf, Daylight } from './daylight';
import { PICK_UP_LOOKS } from './falling-art';
import { MovingParts } from './moving-parts';
import { boxOf, WallLayers } from './wall-layers';
import { seconds } from '../../../core/game';

export interface ExpeditionTexts {
  readonly zones: Readonly<Record<Zone['id'], string>>;
  readonly bosses: Readonly<Record<BossKind, string>>;
  readonly pickUps: Readonly<Record<PickUpKind, string>>;
  readonly extraLife: string;
  readonly caveIn: string;
  readonly beaten: Readonly<Record<BossKind, string>>;
  readonly routes: Readonly<Record<Route, string>>;
  readonly daylight: string;
}

type ExpeditionRunner = Runner<ExpeditionLevel, ExpeditionState, ExpeditionEvent>;

const TITLE_TICKS = seconds(2.2);
const TITLE_FADE_TICKS = seconds(0.5);
/** Floating scores that came more often than this would cover each other. */
const SCORE_GAP_MS = 130;
const LIGHTNING_LENGTH = 0.16;
/** Texts that show during play stand here, above all that falls. */
const TEXT_Y = 0.05;

/** Expedition's stage. */
export class Playfield extends Arena<ExpeditionLevel, ExpeditionState, ExpeditionEvent> {
  private readonly cave = new Cave(this.layout, this.pieces);
  private readonly wallLayers: WallLayers;
  private readonly daylight: Daylight;
  private readonly movingParts: MovingParts;
  private readonly title = new Label(this.layout.side, 0.94, 0.15);
  private readonly notices = new Captions(this.layout.side, {
    count: 1,
    width: 0.4,
    height: 0.06,
    rise: 0.01,
    lifeMs: 1100,
  });
  private readonly boss: BossStage;
  private sinceScoreMs = Infinity;

  constructor(
    layout: Layout,
    private readonly grid: Field,
    private readonly texts: ExpeditionTexts,
    /** The player's colour, in a match. */
    seatColour: Rgb | null,
  ) {
    super(layout);
    this.wallLayers = new WallLayers(this.pieces, grid);
    this.daylight = new Daylight(layout, this.pieces, this.debris, texts.daylight);
    this.movingParts = new MovingParts(this.front, this.pieces, this.paddle, seatColour);
    this.boss = new BossStage(this.pieces, this.debris, texts.bosses, (reach) => this.shake(reach));
    this.title.moveTo(0.5, TEXT_Y + 0.01);
    this.background.addChild(this.cave.container, this.daylight.container);
    const { wallLayers, boss, title, notices } = this;
    this.walls.addChild(
      wallLayers.behind,
      boss.container,
      wallLayers.active,
      boss.health,
      title.sprite,
      notices.container,
    );
  }

  override destroy(): void {
    for (const part of [this.cave, this.daylight, this.wallLayers, this.boss, this.title, this.notices]) part.destroy();
    super.destroy();
  }

  protected override clearEffects(): void {
    super.clearEffects();
    this.boss.clear();
    this.notices.clear();
  }

  protected tally(): null {
    return null;
  }

  protected drawState({ state }: ExpeditionRunner, moment: DrawnFrame): void {
    // A choice is made in a pause, where the effects would freeze on screen.
    if (awaitsChoice(state)) this.clearEffects();
    this.sinceScoreMs += moment.elapsedMs;
    this.cave.draw(zoneOf(state.wall).id, moment.timeMs);
    const ascent = ascentOf(state, moment.fraction);
    this.daylight.draw(ascent, state, moment);
    this.cave.container.y = this.daylight.container.y + this.layout.height;
    this.walls.visible = this.paddle.sprite.visible = ascent === null;
    if (ascent !== null) return;
    this.wallLayers.draw(state, moment);
    this.boss.draw(state, moment);
    this.movingParts.draw(state, moment);
    this.drawTitle(state, moment);
    this.notices.draw(moment.elapsedMs);
    this.notices.container.visible = moment.elapsedMs > 0;
  }

  protected react(event: ExpeditionEvent, { state }: ExpeditionRunner, { calm }: DrawnFrame): void {
    const { debris, pieces, texts, grid } = this;
    switch (event.type) {
      case 'edge':
        return debris.sparks(event.x, event.y, 2);
      case 'paddle':
        this.paddle.recoil();
        return debris.sparks(event.x, PADDLE_TOP, 5);
      case 'net':
      case 'ball-out':
        return this.ripple(MAGNET, event, 0.4);
      case 'clang':
        debris.sparks(event.x, event.y, 5, WHITE);
        return this.ripple(STEEL, event, 0.2);
      case 'ball-gone':
        return debris.sparks(event.x, event.y, 6, DANGER);
      case 'stunned':
        this.shake(0.014);
        return this.ripple(DANGER, event, 0.7);
      case 'hit':
        if (event.depth > 0) return this.markDeepHit(event.cell, event.depth);
        this.shake(0.0015);
        return debris.sparks(boxOf(grid, event.cell).x, boxOf(grid, event.cell).y, 3);
      case 'broken':
        return this.showBreak(event, state);
      case 'blast':
        return this.showBlast(boxOf(grid, event.cell), event.reach, calm);
      case 'lightning':
        return this.showLightning(boxOf(grid, event.from), boxOf(grid, event.to));
      case 'arc':
        return this.showLightning(event, event.target);
      case 'grown':
        return debris.scatter(pieces.shard(LEAF), boxOf(grid, event.cell), 4, 0.5);
      case 'tremor':
        this.shake(0.01);
        return debris.scatter(pieces.shard(WOOD), { ...boxOf(grid, event.cell), y: 0.02 }, 10, 0.7);
      case 'picked': {
        const { colour } = PICK_UP_LOOKS[event.kind];
        this.notices.show(texts.pickUps[event.kind], grid.right - 0.18, TEXT_Y, 0.05, colour);
        return this.ripple(colour, event, 0.6);
      }
      case 'life':
        this.notices.show(texts.extraLife, grid.right - 0.18, TEXT_Y, 0.05, LEAF);
        return this.ripple(LEAF, { x: state.paddle.x, y: PADDLE_TOP }, 1.6);
      case 'boss-hit':
        this.boss.flinch(this.mayFlash());
        this.shake(0.005);
        return debris.sparks(event.x, event.y + 0.05, 4, GOLD);
      case 'boss-attack':
        return this.boss.lunge();
      case 'boss-roar':
        this.shake(0.022);
        return this.ripple(DANGER, event, 4);
      case 'boss-beaten':
        this.banners.show(texts.beaten[event.kind], 0.5, 0.68, 0.1, GOLD);
        return this.boss.die(event.kind, event, state.revision.hasScenes);
      case 'collapse':
        this.shake(0.016);
        return isBossWall(state.wall) ? undefined : this.banners.show(texts.caveIn, 0.5, 0.62, 0.11, GOLD);
      case 'upgraded':
        return this.ripple(GOLD, { x: state.paddle.x, y: PADDLE_TOP }, 1.6);
      case 'lost':
        // The game pauses here, and the effects would freeze on screen.
        return this.clearEffects();
      default:
    }
  }

  private drawTitle({ wall, walls, phase, phaseTicks }: ExpeditionState, { elapsedMs }: DrawnFrame): void {
    const { id } = zoneOf(wall);
    const ticksLeft = phase === 'arriving' ? TITLE_TICKS : phase === 'playing' ? TITLE_TICKS - phaseTicks : 0;
    const { sprite } = this.title;
    const { route } = walls[0]!;
    // In a pause, the panel's heading stands here.
    sprite.visible = (wall % WALLS_PER_ZONE === 0 || route !== undefined) && ticksLeft > 0 && elapsedMs > 0;
    sprite.alpha = clamp(ticksLeft / TITLE_FADE_TICKS, 0, 1);
    if (!sprite.visible) return;
    if (route) this.title.write(this.texts.routes[route], 0.1, ROUTE_COLOURS[route]);
    else this.title.write(this.texts.zones[id], 0.1, ZONE_PALETTES[id].light);
  }

  private ripple(colour: Rgb, spot: Spot, scale: number): void {
    this.debris.bloom(this.pieces.ring(colour), spot, 0.3, scale / 4, scale);
  }

  /** Its outline shows through the walls before it, at the size that it has back there. */
  private markDeepHit(cell: number, depth: number): void {
    const box = boxOf(this.grid, cell, depth);
    const outline = this.pieces.paint('deep hit', BRICK_WIDTH, BRICK_HEIGHT, (context) =>
      paintShapes(context, [[AMBER, 'M-35-17H35V17H-35Z', 3]], 0.001),
    );
    this.debris.bloom(outline, box, 0.35, box.width / BRICK_WIDTH);
    if (this.mayFlash()) this.debris.flash(box);
  }

  private showBreak(
    { cell, depth, kind, points, combo }: ExpeditionEvent & { type: 'broken' },
    state: ExpeditionState,
  ): void {
    const { debris, pieces } = this;
    const box = boxOf(this.grid, cell, depth);
    const colour = brickColour(kind, ZONE_PALETTES[zoneOf(state.wall).id].clay);
    const isRich = kind === 'ore' || state.phase === 'collapsing';
    if (isRich) {
      const coin = pieces.paint('coin', 0.022, 0.022, (context) =>
        paintShapes(
          context,
          [
            [GOLD, oval(0, 0, 7, 9)],
            [WHITE, 'M0-4V4', 2],
          ],
          0.001,
          2,
        ),
      );
      debris.scatter(coin, box, depth > 0 ? 2 : 5, box.width / BRICK_WIDTH);
    }
    if (depth > 0) return this.markDeepHit(cell, depth);
    const heat = Math.min(1, combo / 30);
    // A cave-in shows gold and does not flash, so that a dying boss may.
    if (state.phase === 'playing' && this.mayFlash()) debris.flash(box);
    debris.scatter(pieces.shard(colour), box, 6, 0.8);
    this.shake(0.002 + 0.003 * heat);
    // Nothing harmful falls during a cave-in, so only then may points float in the field.
    if (state.phase !== 'collapsing' || this.sinceScoreMs < SCORE_GAP_MS) return;
    this.sinceScoreMs = 0;
    this.scores.show(`+${points}`, box.x, box.y, 0.055, GOLD);
  }

  private showBlast(box: Box, reach: number, calm: boolean): void {
    const { debris, pieces } = this;
    const scale = ((reach + 0.5) * BRICK_WIDTH) / RING_RADIUS;
    debris.bloom(pieces.ring(FIRE), box, 0.32, calm ? scale : 0.3 * scale, scale);
    debris.scatter(pieces.glow(FIRE, 0.014), { ...box, width: 0.12, height: 0.08 }, 8);
    if (this.mayFlash()) debris.bloom(pieces.glow(GOLD, RING_RADIUS), box, 0.18, 0.8 * scale);
    this.shake(0.008 + 0.002 * reach);
  }

  private showLightning(from: Spot, to: Spot): void {
    const zigzag = 'M-80 0-52-11-40 8-12-9 2 11 30-10 46 7 80 0';
    const look = this.pieces.paint('lightning', LIGHTNING_LENGTH, 0.032, (context) =>
      paintShapes(
        context,
        [
          [MAGNET, zigzag, 7],
          [WHITE, zigzag, 3],
        ],
        0.001,
      ),
    );
    const [across, down] = [to.x - from.x, to.y - from.y];
    const length = Math.hypot(across, down);
    const links = Math.max(1, Math.round(length / LIGHTNING_LENGTH));
    for (let link = 0.5; link < links; link++) {
      const sprite = this.debris.bloom(
        look,
        { x: from.x + (across * link) / links, y: from.y + (down * link) / links },
        0.4,
      );
      sprite.scale.x = length / links / LIGHTNING_LENGTH;
      sprite.rotation = Math.atan2(down, across);
    }
  }
}
