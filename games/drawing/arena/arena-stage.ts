import { Container, Sprite, type Texture } from 'pixi.js';
import { Surface } from '../surface';
import { PIXEL_FONT, type Viewport } from '../view';
import { type Context, INK } from './seat-look';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** An arena's world, fitted to one viewport. Lengths are in the world's units. Pictures are painted once, at their size on screen. */
export class ArenaStage {
  readonly container = new Container();
  /** Device pixels to a unit, and the pixel of the world's top left corner. */
  readonly unit: number;
  private readonly left: number;
  private readonly top: number;
  private readonly ground: Surface;
  private readonly pictures = new Map<string, Surface>();
  private readonly sprites: Sprite[] = [];
  private used = 0;

  constructor(viewport: Viewport, world: Size, paintGround: (context: Context, unit: number) => void) {
    this.unit = Math.max(1, Math.floor(Math.min(viewport.width / world.width, viewport.height / world.height)));
    this.left = Math.round((viewport.width - world.width * this.unit) / 2);
    this.top = Math.round((viewport.height - world.height * this.unit) / 2);
    this.ground = new Surface(viewport.width, viewport.height, { opaque: true });
    this.ground.context.setTransform(this.unit, 0, 0, this.unit, this.left, this.top);
    paintGround(this.ground.context, this.unit);
    this.container.addChild(this.ground.sprite);
  }

  /** `paint` draws around the origin, and is called once for each `name`. */
  picture(name: string, width: number, height: number, paint: (context: Context) => void): Texture {
    let surface = this.pictures.get(name);
    if (!surface) {
      surface = new Surface(Math.round(width * this.unit), Math.round(height * this.unit));
      surface.context.setTransform(this.unit, 0, 0, this.unit, surface.width / 2, surface.height / 2);
      paint(surface.context);
      this.pictures.set(name, surface);
    }
    return surface.texture;
  }

  text(words: string, colour: string, size: number): Texture {
    return this.picture(`text ${words} ${colour} ${size}`, size * (0.6 * words.length + 0.5), size * 1.3, (context) => {
      // A font's size is rounded to whole units, so it is set in pixels.
      context.scale(1 / this.unit, 1 / this.unit);
      context.font = `${Math.round(size * this.unit)}px ${PIXEL_FONT}`;
      Object.assign(context, {
        textAlign: 'center',
        textBaseline: 'middle',
        lineJoin: 'round',
        strokeStyle: INK,
        fillStyle: colour,
      });
      context.lineWidth = 0.18 * size * this.unit;
      context.strokeText(words, 0, 0);
      context.fillText(words, 0, 0);
    });
  }

  /** Centres a picture on a place, on whole pixels, which is crisp and quick in software. Later ones cover earlier ones. */
  put(texture: Texture, x: number, y: number, alpha = 1, scale = 1): void {
    const sprite = (this.sprites[this.used++] ??= this.container.addChild(new Sprite()));
    sprite.texture = texture;
    sprite.visible = true;
    sprite.alpha = alpha;
    sprite.scale.set(scale);
    sprite.position.set(
      Math.round(this.left + x * this.unit - (texture.width * scale) / 2),
      Math.round(this.top + y * this.unit - (texture.height * scale) / 2),
    );
  }

  endFrame(): void {
    for (let index = this.used; this.sprites[index]?.visible; index++) this.sprites[index]!.visible = false;
    this.used = 0;
  }

  destroy(): void {
    for (const surface of [this.ground, ...this.pictures.values()]) surface.destroy();
    this.container.destroy({ children: true });
  }
}
