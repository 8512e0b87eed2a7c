import { placeOf, type Walker } from '../../../core/arena/walker';
import { DIRECTION_NAMES } from '../../../core/direction';
import { lerp } from '../../../core/numbers';
import type { ArenaStage } from '../../../drawing/arena/arena-stage';
import { ArenaView } from '../../../drawing/arena/arena-view';
import type { Spot } from '../../../drawing/arena/effects';
import { type Context, paintGlow } from '../../../drawing/arena/seat-look';
import type { Frame, Sound, ViewServices } from '../../../drawing/view';
import { PIECE_LETTERS } from '../../shared/pieces';
import { dyeHood } from '../../shared/view/hero-colour';
import { drawFrame, frameAt, FRAMES_PER_ANIMATION } from '../../shared/view/sheet';
import { frameOnce } from '../../shared/view/stage';
import { Terrain } from '../../shared/view/terrain';
import { HEIGHT, opposite, type RushLevel, tilesOf, VAULT, WIDTH } from '../rules/level';
import { holdsKey, type RushEvent, type RushState } from '../rules/state';

const SOUNDS: Readonly<Record<Exclude<RushEvent['type'], 'appear'>, Sound>> = {
  gem: [0.3, 0, 988, 0, 0.04, 0.16, 1, 1.4, 0, 0, 331, 0.05],
  key: [0.36, 0, 1568, 0, 0.09, 0.18, 1, 2.2, 0, 0, 392, 0.035, 0.045],
  vault: [0.55, 0, 523, 0.01, 0.26, 0.4, 1, 1.2, 0, 0, 196, 0.06, 0.07],
  kick: [0.4, 0.1, 90, 0, 0.05, 0.1, 2, 0.8, 3, 0, 0, 0, 0, 2],
  smash: [0.45, 0.1, 160, 0, 0.03, 0.18, 4, 1.5, 0, 0, 0, 0, 0, 1.4],
  portal: [0.28, 0, 280, 0.02, 0.12, 0.2, 0, 1, 12, 0, 0, 0, 0.09],
  shove: [0.22, 0.1, 300, 0.01, 0.03, 0.08, 0, 1, -12, 0, 0, 0, 0, 2],
  daze: [0.35, 0, 620, 0, 0.06, 0.16, 1, 1, -5, 0, 0, 0, 0.06],
  hit: [0.75, 0.05, 130, 0, 0.07, 0.28, 2, 2, -2, 0, 620, 0.06, 0, 0.8],
};
const GOLD = '#ffd75e';
const SCATTER_MS = 380;

function centreOf(tile: number): Spot {
  return { x: (tile % WIDTH) + 0.5, y: Math.floor(tile / WIDTH) + 0.5 };
}

function spotOf(walker: Walker, fraction: number): Spot {
  const { x, y } = placeOf(walker, WIDTH, walker.stride >= walker.pace ? 0 : fraction - 1);
  return { x: x + 0.5, y: y + 0.5 };
}

export class RushView extends ArenaView<RushLevel, RushState, RushEvent> {
  private readonly portals = tilesOf(this.level.letters, PIECE_LETTERS.portal);
  private readonly traps = tilesOf(this.level.letters, PIECE_LETTERS.trap);
  private readonly gates = tilesOf(this.level.letters, PIECE_LETTERS.gate);
  /** By tile: for how long a dropped gem is still in the air. */
  private readonly flying = new Map<number, number>();

  constructor(
    level: RushLevel,
    services: ViewServices,
    private readonly sheet: ImageBitmap,
  ) {
    super(level, services, { width: WIDTH, height: HEIGHT });
  }

  protected paintGround(context: Context, unit: number): void {
    const { walls, ground, world } = this.level;
    const { e: left, f: top } = context.getTransform();
    const { paint } = new Terrain(this.sheet, { width: WIDTH, height: HEIGHT, walls, ground }, world, unit);
    const [marginX, marginY] = [Math.ceil(left / unit), Math.ceil(top / unit)];
    context.resetTransform();
    for (let y = -marginY; y < HEIGHT + marginY; y++)
      for (let x = -marginX; x < WIDTH + marginX; x++) paint(context, x, y, left + x * unit, top + y * unit);
  }

  protected placeOfSeat({ heroes }: RushState, seat: number): Spot {
    return spotOf(heroes[seat]!, 1);
  }

  protected drawState(state: RushState, { timeMs, elapsedMs, fraction }: Frame): void {
    const { stage, level } = this;
    const frame = frameAt(timeMs);
    const gem = `${level.world}/gem`;
    for (const tile of this.portals) this.putFrame(stage, `portal/${frame}`, centreOf(tile));
    for (const tile of this.traps) this.putFrame(stage, `trap/${frame}`, centreOf(tile));
    for (const tile of this.gates) {
      const isOpen = state.heroes.some((hero) => hero.tile === tile || hero.from === tile);
      this.putFrame(stage, isOpen ? `gate-opening/${FRAMES_PER_ANIMATION - 2}` : `gate/${frame}`, centreOf(tile));
    }
    if (!('due' in state.key)) {
      const { x, y } = centreOf(VAULT);
      stage.put(
        stage.picture('vault', 2, 2, (context) => paintGlow(context, GOLD, 1, 85)),
        x,
        y,
      );
      for (const [across, down] of [
        [0, -0.2],
        [-0.2, 0.1],
        [0.2, 0.1],
      ] as const)
        this.putFrame(stage, `${gem}/${frame}`, { x: x + across, y: y + down });
    }
    if ('tile' in state.key) this.putFrame(stage, `key/${frame}`, centreOf(state.key.tile));
    for (const [tile, ms] of this.flying) {
      if (ms > elapsedMs && elapsedMs > 0) this.flying.set(tile, ms - elapsedMs);
      else this.flying.delete(tile);
    }
    for (const tile of state.gems)
      if (!this.flying.has(tile)) this.putFrame(stage, `${gem}/${frameAt(timeMs, tile)}`, centreOf(tile));
    for (const box of state.boxes) if (!box.broken) this.putFrame(stage, 'box/0', spotOf(box, fraction));
    for (const enemy of state.enemies) {
      const spot = spotOf(enemy, enemy.daze > 0 ? 1 : fraction);
      this.putFrame(
        stage,
        `${enemy.kind}/${DIRECTION_NAMES[enemy.facing]}/${enemy.daze > 0 ? 0 : frame}`,
        spot,
        enemy.daze > 0 ? 0.6 : 1,
      );
      if (enemy.daze > 0) this.putFrame(stage, `dizziness/${frame}`, spot);
    }
    for (const seat of state.heroes.keys()) this.drawHero(state, seat, timeMs, fraction);
  }

  protected react(event: RushEvent, state: RushState): void {
    const { effects } = this;
    if (event.type === 'appear') return this.animate('sparkle', centreOf(event.tile));
    const [place, { colour }] = [this.placeOfSeat(state, event.seat), this.looks[event.seat]!];
    this.play(SOUNDS[event.type], event.type === 'gem' ? 1 + event.seat / 8 : 1);
    switch (event.type) {
      case 'gem':
      case 'key':
        return effects.sparks(place, event.type === 'key' ? GOLD : colour, 5, 0.9);
      case 'vault':
        effects.sparks(place, GOLD, 24, 3);
        return effects.caption(place, `+${this.level.revision.vault.worth}`, colour, 1);
      case 'smash':
        return effects.sparks(centreOf(event.tile), '#b9773f', 12, 1.3);
      case 'kick':
      case 'daze':
        return this.animate(event.type === 'kick' ? 'dust' : 'impact', centreOf(event.tile));
      case 'portal':
        for (const tile of [event.tile, opposite(event.tile)]) this.animate('warp', centreOf(tile));
        return effects.ring(place, '#c9a0ff', 1.2);
      case 'shove':
        return effects.ring(place, colour, this.level.revision.shove.reach);
      case 'hit':
        this.animate('impact', place);
        effects.shake(event.cause === 'shove' ? 0.04 : 0.1);
        if (event.dropped.length > 0) effects.caption(place, `-${event.dropped.length}`, '#ff7b7b', 0.8);
        for (const tile of event.dropped) this.scatter(place, tile);
    }
  }

  private putFrame(stage: ArenaStage, name: string, { x, y }: Spot, alpha = 1, seat?: number): void {
    const picture = stage.picture(`${name} ${seat}`, 1, 1, (context) => {
      drawFrame(context, this.sheet, name, -0.5, -0.5, 1);
      if (seat !== undefined) dyeHood(context, this.looks[seat]!.colour);
    });
    stage.put(picture, x, y, alpha);
  }

  private animate(animation: string, spot: Spot): void {
    this.effects.add(380, (stage, share) => this.putFrame(stage, `${animation}/${frameOnce(share)}`, spot));
  }

  private scatter(from: Spot, tile: number): void {
    const to = centreOf(tile);
    this.flying.set(tile, SCATTER_MS);
    this.effects.add(SCATTER_MS, (stage, share) => {
      const spot = { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) - 4 * share * (1 - share) };
      this.putFrame(stage, `${this.level.world}/gem/0`, spot);
    });
  }

  private drawHero(state: RushState, seat: number, timeMs: number, fraction: number): void {
    const { stage } = this;
    const hero = state.heroes[seat]!;
    const spot = spotOf(hero, hero.stun > 0 ? 1 : fraction);
    const { x, y } = spot;
    const [{ colour }, frame] = [this.looks[seat]!, frameAt(timeMs)];
    const ring = stage.picture(`foot ring ${seat}`, 1, 0.6, (context) => {
      Object.assign(context, { strokeStyle: colour, lineWidth: 0.08 });
      context.ellipse(0, 0, 0.42, 0.22, 0, 0, 2 * Math.PI);
      context.stroke();
    });
    // The ring dims while the shove recharges.
    stage.put(ring, x, y + 0.34, hero.recharge > 0 ? 0.3 : 1);
    const walks = hero.from !== hero.tile && !hero.sliding;
    const name =
      hero.stun > 0
        ? `hero-caught/${frameOnce(1)}`
        : `${walks ? 'hero' : 'hero-idle'}/${DIRECTION_NAMES[hero.facing]}/${frame}`;
    this.putFrame(stage, name, spot, hero.shield > 0 && hero.stun === 0 ? 0.6 : 1, seat);
    if (hero.stun > 0) this.putFrame(stage, `dizziness/${frame}`, spot);
    this.putBadge(seat, { x, y: y - 0.72 }, 0.25);
    this.putCrown(state, seat, { x, y: y - 1.08 });
    if (holdsKey(state, seat)) this.putFrame(stage, `key/${frame}`, { x: x + 0.55, y: y - 0.6 });
  }
}
