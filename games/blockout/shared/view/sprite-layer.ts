import { Container, Sprite, type Texture } from 'pixi.js';

export function addSprites(container: Container, texture: Texture, count: number): Sprite[] {
  return Array.from({ length: count }, () => container.addChild(new Sprite({ texture, anchor: 0.5 })));
}

/** A layer that is drawn afresh in each frame, with sprites that it keeps. Later stamps cover earlier ones. */
export class SpriteLayer {
  readonly container = new Container();
  private readonly sprites: Sprite[] = [];
  private used = 0;

  constructor(private readonly side: number) {}

  /** Centres a picture on a place in the field. */
  put(texture: Texture, x: number, y: number, alpha = 1, scale = 1, rotation = 0): Sprite {
    const sprite = (this.sprites[this.used++] ??= addSprites(this.container, texture, 1)[0]!);
    sprite.texture = texture;
    sprite.visible = true;
    sprite.alpha = alpha;
    sprite.rotation = rotation;
    sprite.scale.set(scale);
    sprite.position.set(x * this.side, y * this.side);
    return sprite;
  }

  /** The same on whole pixels, which is crisp, and quicker in software. */
  putCrisp(texture: Texture, x: number, y: number, alpha = 1): Sprite {
    const { width, height } = texture;
    const sprite = this.put(texture, x, y, alpha);
    sprite.position.set(
      Math.round(x * this.side - width / 2) + width / 2,
      Math.round(y * this.side - height / 2) + height / 2,
    );
    return sprite;
  }

  /** Ends the frame. */
  finish(): void {
    for (let index = this.used; index < this.sprites.length; index++) this.sprites[index]!.visible = false;
    this.used = 0;
  }
}
