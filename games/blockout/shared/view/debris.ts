import { Container, type Sprite, type Texture } from 'pixi.js';
import { nextFloat, seedRandom } from '../../../core/random';
import type { Box, Spot } from './layout';
import { PEARL, type Rgb, WHITE } from './palette';
import type { Sprites } from './sprites';
import { addSprites } from './sprite-layer';

const POOL = 200;
const SPARK_RADIUS = 0.006;
/** In fields a second, each second. */
const GRAVITY = 1.7;

interface Particle {
  readonly sprite: Sprite;
  speedX: number;
  speedY: number;
  spin: number;
  /** The scale that it gains in a second. */
  growth: number;
  falls: boolean;
  /** Seconds left to live, and seconds over which it fades at the end. */
  life: number;
  fade: number;
}

/** Shards, sparks and flashes, from a pool in which the oldest gives way. */
export class Debris {
  readonly container = new Container();
  private readonly particles: Particle[];
  private readonly random = seedRandom('debris');
  private next = 0;

  constructor(
    private readonly side: number,
    private readonly pieces: Sprites,
  ) {
    this.particles = addSprites(this.container, pieces.glow(PEARL, SPARK_RADIUS), POOL).map((sprite) => ({
      sprite,
      speedX: 0,
      speedY: 0,
      spin: 0,
      growth: 0,
      falls: false,
      life: 0,
      fade: 1,
    }));
  }

  /** Throws copies of a picture out of a box. */
  scatter(texture: Texture, box: Box, count: number, scale = 1): void {
    for (let index = 0; index < count; index++) {
      const x = this.spread(box.width / 2);
      const y = this.spread(box.height / 2);
      const shard = this.emit(texture, box.x + x, box.y + y, 0.7 + this.spread(0.2));
      shard.speedX = x * 5 + this.spread(0.1);
      shard.speedY = y * 8 - 0.16 + this.spread(0.12);
      shard.spin = this.spread(9);
      shard.falls = true;
      shard.fade = 0.35;
      shard.sprite.rotation = this.spread(Math.PI);
      shard.sprite.scale.set(scale * (0.85 + this.spread(0.35)));
    }
  }

  flash({ x, y, width, height }: Box): void {
    this.emit(this.pieces.plate(WHITE, 0.05, 0.05), x, y, 0.12).sprite.scale.set(width / 0.05, height / 0.05);
  }

  /** Shows a picture that fades where it is, as its scale goes from `from` to `to`. */
  bloom(texture: Texture, { x, y }: Spot, seconds: number, from = 1, to = from): Sprite {
    const particle = this.emit(texture, x, y, seconds);
    particle.sprite.scale.set(from);
    particle.growth = (to - from) / seconds;
    return particle.sprite;
  }

  sparks(x: number, y: number, count: number, colour: Rgb = PEARL): void {
    for (let index = 0; index < count; index++) {
      const spark = this.emit(this.pieces.glow(colour, SPARK_RADIUS), x, y, 0.3 + this.spread(0.1));
      spark.speedX = this.spread(0.3);
      spark.speedY = this.spread(0.2) - 0.08;
    }
  }

  clear(): void {
    for (const particle of this.particles) particle.life = 0;
  }

  draw(elapsedMs: number): void {
    const seconds = elapsedMs / 1000;
    for (const particle of this.particles) {
      const { sprite } = particle;
      particle.life -= seconds;
      sprite.visible = particle.life > 0;
      if (!sprite.visible) continue;
      if (particle.falls) particle.speedY += GRAVITY * seconds;
      sprite.x += particle.speedX * seconds * this.side;
      sprite.y += particle.speedY * seconds * this.side;
      sprite.rotation += particle.spin * seconds;
      if (particle.growth) sprite.scale.set(sprite.scale.x + particle.growth * seconds);
      sprite.alpha = Math.min(1, particle.life / particle.fade);
    }
  }

  private spread(most: number): number {
    return (nextFloat(this.random) * 2 - 1) * most;
  }

  private emit(texture: Texture, x: number, y: number, life: number): Particle {
    const particle = this.particles[this.next]!;
    this.next = (this.next + 1) % POOL;
    particle.speedX = particle.speedY = particle.spin = particle.growth = particle.sprite.rotation = 0;
    particle.life = particle.fade = life;
    particle.falls = false;
    particle.sprite.texture = texture;
    particle.sprite.scale.set(1);
    particle.sprite.position.set(x * this.side, y * this.side);
    return particle;
  }
}
