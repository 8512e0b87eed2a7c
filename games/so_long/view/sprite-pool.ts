import { Container, Sprite, type Texture } from 'pixi.js';

/** Sprites that are placed anew in every frame, back to front, and made only when a frame needs more than any before. */
export class SpritePool {
  readonly container = new Container();
  private readonly sprites: Sprite[] = [];
  private used = 0;
  private scale = 1;

  begin(scale: number): void {
    this.used = 0;
    this.scale = scale;
  }

  place(texture: Texture, left: number, top: number, alpha = 1): void {
    const sprite = (this.sprites[this.used++] ??= this.container.addChild(new Sprite()));
    sprite.texture = texture;
    sprite.position.set(left, top);
    sprite.scale.set(this.scale);
    sprite.alpha = alpha;
    sprite.visible = true;
  }

  end(): void {
    for (let index = this.used; this.sprites[index]?.visible; index++) this.sprites[index]!.visible = false;
  }
}
