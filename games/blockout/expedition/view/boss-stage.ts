import { Container, type Texture } from 'pixi.js';
import { lerp } from '../../../core/numbers';
import type { BossKind } from '../rules/catalogue';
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

const BAR = { y: 0.066, width: 0.6, height: 0.016 };
const FLINCH_MS = 160;
const LUNGE_MS = 320;
const DEATH_MS = 1100;
const HASTE = 3;
const BURST_MS = 110;
const COILS = 8;

/** The boss, its name and health, and its end. */
export class BossStage {
  readonly container = new Container();
  private readonly body: SpriteLayer;
  private readonly bar: SpriteLayer;
  private readonly name: Label;
  private flinchMs = 0;
  private flashes = false;
  private lungeMs = 0;
  /** The share of its health that the bar's pale part still shows. */
  private lagging = 0;
  private death: (Spot & { readonly kind: BossKind; ageMs: number }) | null = null;

  constructor(
    private readonly pieces: Sprites,
    private readonly debris: Debris,
    private readonly names: Readonly<Record<BossKind, string>>,
    private readonly shake: (reach: number) => void,
  ) {
    this.body = new SpriteLayer(pieces.side);
    this.bar = new SpriteLayer(pieces.side);
    this.name = new Label(pieces.side, BAR.width, 0.06);
    this.name.moveTo(0.5, BAR.y - 0.036);
    this.container.addChild(this.body.container, this.bar.container, this.name.sprite);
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

  die(kind: BossKind, { x, y }: Spot): void {
    this.death = { kind, x, y, ageMs: 0 };
  }

  clear(): void {
    this.death = null;
    this.flinchMs = this.lungeMs = this.lagging = 0;
  }

  draw(state: ExpeditionState, moment: DrawnFrame): void {
    const { boss } = state;
    this.flinchMs = Math.max(0, this.flinchMs - moment.elapsedMs);
    this.lungeMs = Math.max(0, this.lungeMs - moment.elapsedMs);
    this.name.sprite.visible = boss !== null;
    if (boss) {
      this.drawBoss(boss, moment);
      this.drawHealth(boss, moment.elapsedMs);
    }
    this.drawDeath(state, moment);
    bringForward(this.body.container, this.pieces.side, arrivalLeft(state, moment.fraction), moment.calm);
    this.body.finish();
    this.bar.finish();
  }

  destroy(): void {
    this.name.destroy();
  }

  private drawBoss(boss: Boss, { fraction, timeMs, calm }: DrawnFrame): void {
    const { body, pieces } = this;
    const { x, y } = placeOf(boss, fraction);
    if (boss.stance === 'hidden') {
      body.put(
        this.picture('mound', () => MOUND),
        x + 0.003 * Math.sin(timeMs / 35),
        y,
      );
      return;
    }
    if (boss.kind === 'engine') body.putCrisp(pieces.plate(IRON, 1, 0.008), 0.5, y + 0.062);
    for (let coil = COILS; boss.kind === 'wyrm' && coil > 0; coil--) {
      // The body is drawn behind the field, so that nobody expects a ball to hit it.
      const scale = 1 / (1 + 0.17 * coil);
      const wind = 0.03 * coil * Math.sin(boss.age / 60 - coil * 0.7);
      const look = pieces.paint('coil', 0.13, 0.13, (context) => paintShapes(context, WYRM_COIL, 0.001));
      body.put(look, projectX(x + wind, scale), projectY(y, scale), 1, scale);
    }
    const flinch = calm ? 0 : this.flinchMs / FLINCH_MS;
    const lunge = calm ? 0 : Math.sin((Math.PI * this.lungeMs) / LUNGE_MS);
    const height = y + 0.003 * Math.sin(timeMs / 300) - 0.008 * flinch;
    body.put(this.measure(boss.kind, 2 * boss.hits < boss.fullHits), x, height, 1, 1 + 0.1 * lunge);
    if (this.flashes && flinch > 0)
      body.put(this.silhouette(boss.kind), x, height, 0.6 * flinch * flinch, 1 + 0.1 * lunge);
    if (boss.stance === 'shielded')
      body.put(
        this.picture('shield', () => SHIELD),
        x,
        y,
      );
  }

  private drawHealth({ kind, hits, fullHits, stance }: Boss, elapsedMs: number): void {
    const share = hits / fullHits;
    this.lagging = Math.max(share, this.lagging - elapsedMs / 5000);
    this.name.write(this.names[kind], 0.05, PEARL);
    this.bar.put(this.pieces.plate(STEEL, BAR.width + 0.012, BAR.height + 0.012), 0.5, BAR.y);
    this.bar.put(this.pieces.plate(NIGHT, BAR.width + 0.007, BAR.height + 0.007), 0.5, BAR.y);
    for (const [colour, length] of [
      [PEARL, this.lagging],
      [stance === 'open' ? DANGER : shade(STEEL, -0.35), share],
    ] as const) {
      this.bar.put(
        this.pieces.plate(colour, BAR.width, BAR.height),
        0.5 - (BAR.width * (1 - length)) / 2,
        BAR.y,
      ).scale.x = length;
    }
  }

  /** It shudders and swells while bursts go off all over it, and then flies apart. */
  private drawDeath({ bricksLeft }: ExpeditionState, { elapsedMs, timeMs, calm }: DrawnFrame): void {
    const { death, debris, pieces } = this;
    if (!death) return;
    const ageBefore = death.ageMs;
    // The choice comes soon after the last brick has fallen, and the end must be seen before it.
    death.ageMs += elapsedMs * (bricksLeft > 0 ? 1 : HASTE);
    const burst = Math.floor(death.ageMs / BURST_MS);
    if (burst > Math.floor(ageBefore / BURST_MS)) {
      const spot = { x: death.x + 0.2 * (grain(burst) - 0.5), y: death.y + 0.12 * (grain(burst + 50) - 0.5) };
      debris.bloom(pieces.ring(FIRE), spot, 0.35, 0.1, 0.6);
      debris.scatter(pieces.shard(FIRE), { ...spot, width: 0.06, height: 0.04 }, 5);
      this.shake(0.008);
    }
    const share = death.ageMs / DEATH_MS;
    if (share < 1) {
      const [x, scale, tilt] = [
        death.x + 0.006 * Math.sin(timeMs / 20),
        calm ? 1 : lerp(1, 1.25, share),
        0.12 * share * Math.sin(timeMs / 70),
      ];
      this.body.put(this.measure(death.kind, true), x, death.y, calm ? 1 - share : 1, scale, tilt);
      if (!calm) this.body.put(this.silhouette(death.kind), x, death.y, 0.8 * share * share, scale, tilt);
      return;
    }
    const box = { ...death, width: 0.26, height: 0.16 };
    for (const [colour] of bossFigure(death.kind, true).slice(0, 5)) debris.scatter(pieces.shard(colour), box, 9, 1.8);
    debris.scatter(pieces.shard(GOLD), box, 24);
    debris.bloom(pieces.ring(GOLD), death, 0.6, 0.5, 3);
    this.shake(0.024);
    this.death = null;
  }

  private measure(kind: BossKind, enraged: boolean): Texture {
    return this.picture(`${kind} ${enraged}`, () => bossFigure(kind, enraged));
  }

  private silhouette(kind: BossKind): Texture {
    return this.pieces.paint(`${kind} silhouette`, FIGURE_SIDE / 1000, 0.23, (context) => {
      paintShapes(context, bossFigure(kind, false), 0.001);
      context.globalCompositeOperation = 'source-in';
      context.fillStyle = css(WHITE);
      context.fillRect(-1, -1, 2, 2);
    });
  }

  private picture(name: string, shapes: () => readonly Shape[]): Texture {
    return this.pieces.paint(name, FIGURE_SIDE / 1000, 0.23, (context) => paintShapes(context, shapes(), 0.001));
  }
}
