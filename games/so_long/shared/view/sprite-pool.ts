import { Container, Sprite, type Texture } from 'pixi.js';

/** Sprites that are placed anew in every frame, back to front, and made only when a frame needs more than any before. */
export class SpritePool {
  readonly container = new Container();
  private readonly sprites: Sprite[] = [];
  private used = 0;

  begin(): void {
    this.used = 0;
  }

  place(texture: Texture, left: number, top: number, scale: number, alpha: number): void {
    const sprite = (this.sprites[this.used++] ??= this.container.addChild(new Sprite()));
    sprite.texture = texture;
    sprite.position.set(left, top);
    sprite.scale.set(scale);
    sprite.alpha = alpha;
    sprite.visible = true;
  }

  /** Lets go of every texture. */
  clear(): void {
    for (const sprite of this.sprites.splice(0)) sprite.destroy();
  }

  end(): void {
    for (let index = this.used; this.sprites[index]?.visible; index++) this.sprites[index]!.visible = false;
  }
}
