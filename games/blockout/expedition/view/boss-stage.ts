import { Container, type Texture } from 'pixi.js';
import { lerp } from '../../../core/numbers';
import { bossScale, isEnraged } from '../rules/bosses';
import type { BossKind } from '../rules/catalogue';
import { BOSS_STAGES } from '../rules/damage';
import type { Boss, ExpeditionState } from '../rules/state';
import type { DrawnFrame } from '../../shared/view/arena';
import type { Debris } from '../../shared/view/debris';
import { Label } from '../../shared/view/label';
import { placeOf, projectX, projectY, type Spot } from '../../shared/view/layout';
import { css, grain, NIGHT, PEARL, shade, WHITE } from '../../shared/view/palette';
import type { Sprites } from '../../shared/view/sprites';
import { paintShapes, type Shape } from '../../shared/view/shapes';
import { SpriteLayer } from '../../shared/view/sprite-layer';
import { bossFigure, FIGURE_SIDE, MOUND, SHIELD, WYRM_COIL } from './boss-art';
import { DANGER, FIRE, GOLD, IRON, STEEL } from './colours';
import { arrivalLeft, bringForward } from './wall-layers';

const BAR = { y: 0.058, width: 0.8, height: 0.016 };
const FLINCH_MS = 160;
const LUNGE_MS = 320;
/** A revision with no scenes leaves only the short time. */
const DEATH_MS = { long: 1900, short: 600 };
const BURST_MS = 110;
const COILS = 8;

/** The boss, its name and health, and its end. */
export class BossStage {
  /** The boss stands behind the active wall, and its health before everything. */
  readonly container = new Container();
  readonly health = new Container();
  private readonly body: SpriteLayer;
  private readonly bar: SpriteLayer;
  private readonly name: Label;
  private flinchMs = 0;
  private flashes = false;
  private lungeMs = 0;
  /** The share of its health that the bar's pale part still shows. */
  private lagging = 0;
  private death: (Spot & { readonly kind: BossKind; readonly lastsMs: number; ageMs: number }) | null = null;
  /** How many times the size of its figure the boss is. */
  private size = 1;

  constructor(
    private readonly pieces: Sprites,
    private readonly debris: Debris,
    private readonly names: Readonly<Record<BossKind, string>>,
    private readonly shake: (reach: number) => void,
  ) {
    this.body = new SpriteLayer(pieces.side);
    this.bar = new SpriteLayer(pieces.side);
    this.name = new Label(pieces.side, BAR.width, 0.06);
    this.name.moveTo(0.5, BAR.y - 0.034);
    this.container.addChild(this.body.container);
    this.health.addChild(this.bar.container, this.name.sprite);
  }

  flinch(flashes: boolean): void {
    // A hit that the limiter keeps from flashing must not lengthen the flash before it.
    if (!flashes && this.flinchMs > 0) return;
    this.flinchMs = FLINCH_MS;
    this.flashes = flashes;
  }

  lunge(): void {
    this.lungeMs = LUNGE_MS;
  }

  die(kind: BossKind, { x, y }: Spot, isScene: boolean): void {
    this.death = { kind, x, y, ageMs: 0, lastsMs: isScene ? DEATH_MS.long : DEATH_MS.short };
  }

  clear(): void {
    this.death = null;
    this.flinchMs = this.lungeMs = this.lagging = 0;
  }

  draw(state: ExpeditionState, moment: DrawnFrame): void {
    const boss = state.phase === 'dying' ? null : state.boss;
    this.size = bossScale(state);
    this.flinchMs = Math.max(0, this.flinchMs - moment.elapsedMs);
    this.lungeMs = Math.max(0, this.lungeMs - moment.elapsedMs);
    this.name.sprite.visible = boss !== null;
    if (boss) {
      this.drawBoss(boss, moment);
      this.drawHealth(boss, state.revision.hasScenes ? BOSS_STAGES : 1, moment.elapsedMs);
    }
    this.drawDeath(moment);
    bringForward(this.body.container, this.pieces.side, arrivalLeft(state, moment.fraction), moment.calm);
    this.body.finish();
    this.bar.finish();
  }

  destroy(): void {
    this.name.destroy();
  }

  private drawBoss(boss: Boss, { fraction, timeMs, calm }: DrawnFrame): void {
    const { body, pieces, size } = this;
    const { x, y } = placeOf(boss, fraction);
    if (boss.stance === 'hidden') {
      body.put(
        this.picture('mound', () => MOUND),
        x + 0.003 * Math.sin(timeMs / 35),
        y,
      );
      return;
    }
    if (boss.kind === 'engine') body.putCrisp(pieces.plate(IRON, Math.min(1.5, size), 0.008), 0.5, y + 0.062 * size);
    if (boss.kind === 'weaver') body.put(pieces.plate(STEEL, 0.003, 0.3), x, y / 2).scale.y = y / 0.3;
    for (let coil = COILS; boss.kind === 'wyrm' && coil > 0; coil--) {
      // The body is drawn behind the field, so that nobody expects a ball to hit it.
      const scale = 1 / (1 + 0.17 * coil);
      const wind = 0.03 * size * coil * Math.sin(boss.age / 60 - coil * 0.7);
      const look = pieces.paint(`coil ${size} ${coil}`, 0.13 * size * scale, 0.13 * size * scale, (context) =>
        paintShapes(context, WYRM_COIL, 0.001 * size * scale),
      );
      body.putCrisp(look, projectX(x + wind, scale), projectY(y, scale));
    }
    const flinch = calm ? 0 : this.flinchMs / FLINCH_MS;
    const roar = boss.roar > 0 ? 1 + 0.4 * Math.sin(timeMs / 30) : 0;
    const lunge = calm ? 0 : Math.max(roar, 0.6 * Math.sin((Math.PI * this.lungeMs) / LUNGE_MS));
    const height = y + 0.003 * Math.sin(timeMs / 300) - 0.008 * flinch + 0.02 * lunge;
    // So large a picture is slow to draw in software unless it lies on whole pixels, at its own size.
    const figure = this.figure(boss.kind, isEnraged(boss));
    if (roar > 0 && !calm) body.put(figure, x, height, 1, 1 + 0.1 * lunge);
    else body.putCrisp(figure, x, height);
    // Wounds smoulder from its second stage on, and flames stand on it while it burns.
    for (let flame = 0; flame < 3 * boss.stage + (boss.ablaze > 0 ? 5 : 0); flame++) {
      const rise = (timeMs / 900 + grain(flame)) % 1;
      const across = (grain(flame + 20) - 0.5) * 0.8 * boss.width;
      body.put(pieces.glow(FIRE, 0.024), x + across, y + (0.3 - rise) * 0.6 * boss.height, 1 - rise, 1.3 - rise);
    }
    if (this.flashes && flinch > 0) body.putCrisp(this.silhouette(boss.kind), x, height, 0.6 * flinch * flinch);
    if (boss.stance === 'shielded')
      body.putCrisp(
        this.picture('shield', () => SHIELD),
        x,
        y,
      );
  }

  private drawHealth({ kind, hits, fullHits, stance, roar }: Boss, stages: number, elapsedMs: number): void {
    const share = hits / fullHits;
    this.lagging = Math.max(share, this.lagging - elapsedMs / 5000);
    this.name.write(this.names[kind], 0.05, PEARL);
    this.bar.putCrisp(this.pieces.plate(STEEL, BAR.width + 0.012, BAR.height + 0.012), 0.5, BAR.y);
    this.bar.putCrisp(this.pieces.plate(NIGHT, BAR.width + 0.007, BAR.height + 0.007), 0.5, BAR.y);
    for (const [colour, length] of [
      [PEARL, this.lagging],
      [stance === 'open' && roar === 0 ? DANGER : shade(STEEL, -0.35), share],
    ] as const) {
      const part = this.bar.putCrisp(this.pieces.plate(colour, BAR.width, BAR.height), 0.5, BAR.y);
      part.x -= (part.texture.width * (1 - length)) / 2;
      part.scale.x = length;
    }
    for (let stage = 1; stage < stages; stage++)
      this.bar.putCrisp(this.pieces.plate(NIGHT, 0.006, BAR.height), 0.5 + BAR.width * (stage / stages - 0.5), BAR.y);
  }

  /** It shudders and swells while bursts go off all over it, and then flies apart. */
  private drawDeath({ elapsedMs, timeMs, calm }: DrawnFrame): void {
    const { death, debris, pieces, size } = this;
    if (!death) return;
    const ageBefore = death.ageMs;
    death.ageMs += elapsedMs;
    const burst = Math.floor(death.ageMs / BURST_MS);
    if (burst > Math.floor(ageBefore / BURST_MS)) {
      const spot = {
        x: death.x + 0.2 * size * (grain(burst) - 0.5),
        y: death.y + 0.12 * size * (grain(burst + 50) - 0.5),
      };
      debris.bloom(pieces.ring(FIRE), spot, 0.35, 0.1, 0.6 * size);
      debris.scatter(pieces.shard(FIRE), { ...spot, width: 0.06, height: 0.04 }, 5);
      this.shake(0.008);
    }
    const share = death.ageMs / death.lastsMs;
    if (share < 1) {
      const [x, scale, tilt] = [
        death.x + 0.006 * Math.sin(timeMs / 20),
        calm ? 1 : lerp(1, 1.25, share),
        0.12 * share * Math.sin(timeMs / 70),
      ];
      for (let ray = 0; !calm && ray < 9 * share; ray++)
        this.body.put(this.ray(), death.x, death.y, 0.7, 0.5 + share, 2.4 * ray + 0.3 * share);
      this.body.put(this.figure(death.kind, true), x, death.y, calm ? 1 - share : 1, scale, tilt);
      if (!calm) this.body.put(this.silhouette(death.kind), x, death.y, 0.8 * share * share, scale, tilt);
      return;
    }
    const box = { ...death, width: 0.26 * size, height: 0.16 * size };
    for (const [colour] of bossFigure(death.kind, true).slice(0, 5))
      debris.scatter(pieces.shard(colour), box, 12, 1.8 * size);
    debris.scatter(pieces.shard(GOLD), box, 24);
    debris.bloom(pieces.ring(GOLD), death, 0.6, 0.5, 3 * size);
    this.shake(0.024);
    this.death = null;
  }

  private figure(kind: BossKind, enraged: boolean): Texture {
    return this.picture(`${kind} ${enraged}`, () => bossFigure(kind, enraged));
  }

  private ray(): Texture {
    return this.pieces.paint('ray', 0.08, 0.7, (context) =>
      paintShapes(context, [[shade(GOLD, 0.6), 'M0 0-34-345H34Z', 'flat']], 0.001),
    );
  }

  private silhouette(kind: BossKind): Texture {
    const { size } = this;
    return this.pieces.paint(`${kind} silhouette`, (FIGURE_SIDE / 1000) * size, 0.23 * size, (context) => {
      paintShapes(context, bossFigure(kind, false), 0.001 * size);
      context.globalCompositeOperation = 'source-in';
      context.fillStyle = css(WHITE);
      context.fillRect(-1, -1, 2, 2);
    });
  }

  private picture(name: string, shapes: () => readonly Shape[]): Texture {
    const { size } = this;
    return this.pieces.paint(`${name} ${size}`, (FIGURE_SIDE / 1000) * size, 0.23 * size, (context) =>
      paintShapes(context, shapes(), 0.001 * size),
    );
  }
}
