import { Container } from 'pixi.js';
import { Surface } from '../../../drawing/surface';
import type { Zone } from '../rules/catalogue';
import type { Layout } from '../../shared/view/layout';
import { grain } from '../../shared/view/palette';
import type { Sprites } from '../../shared/view/sprites';
import { SpriteLayer } from '../../shared/view/sprite-layer';
import { paintCave } from './cave-art';
import { ZONE_PALETTES } from './colours';

/** For each square of the stage that is as high as the stage. */
const MOTES = 12;
/** In stages a second: dust sinks, and spores and sparks rise. */
const DRIFTS: Readonly<Record<Zone['id'], number>> = {
  quarry: 0.012,
  roots: -0.015,
  mine: 0.04,
  vault: -0.006,
  core: -0.07,
};

/** A zone's backdrop: one picture that is painted once, and motes that drift over it. */
export class Cave {
  readonly container = new Container();
  private readonly surface: Surface;
  private readonly motes: SpriteLayer;
  private shown: Zone['id'] | null = null;

  constructor(
    private readonly layout: Layout,
    private readonly pieces: Sprites,
  ) {
    this.surface = new Surface(layout.width, layout.height, { opaque: true });
    this.motes = new SpriteLayer(layout.side);
    this.container.addChild(this.surface.sprite, this.motes.container);
  }

  draw(zone: Zone['id'], timeMs: number): void {
    const { width, height, side } = this.layout;
    if (zone !== this.shown) {
      paintCave(this.surface.context, this.layout, zone);
      this.surface.refresh();
      this.shown = zone;
    }
    const look = this.pieces.glow(ZONE_PALETTES[zone].light, 0.004);
    for (let mote = 0; mote < (MOTES * width) / height; mote++) {
      const way = grain(mote) + (DRIFTS[zone] * (0.5 + grain(mote + 100)) * timeMs) / 1000;
      const y = way - Math.floor(way);
      const x = grain(mote + 200) + 0.01 * Math.sin(timeMs / 1500 + mote);
      this.motes.putCrisp(look, (x * width) / side, (y * height) / side, 0.55 * Math.sin(y * Math.PI));
    }
    this.motes.finish();
  }

  destroy(): void {
    this.surface.destroy();
  }
}
