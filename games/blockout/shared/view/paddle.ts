import { Sprite, type Texture } from 'pixi.js';
import { PADDLE_HEIGHT, PADDLE_TOP } from '../rules/sizes';

const RECOIL_MS = 160;

/** The paddle, which dips under a ball. */
export class Paddle {
  readonly sprite = new Sprite({ anchor: 0.5, label: 'paddle' });
  private recoilMs = 0;

  constructor(private readonly side: number) {}

  recoil(): void {
    this.recoilMs = RECOIL_MS;
  }

  draw(texture: Texture, x: number, elapsedMs: number): void {
    this.recoilMs = Math.max(0, this.recoilMs - elapsedMs);
    const dip = 0.006 * Math.sin((Math.PI * this.recoilMs) / RECOIL_MS);
    this.sprite.texture = texture;
    this.sprite.position.set(x * this.side, (PADDLE_TOP + PADDLE_HEIGHT / 2 + dip) * this.side);
  }
}
