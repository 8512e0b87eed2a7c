import { GROUND, isPiece, PIECES, type SkinPart } from '../../shared/pieces';
import type { World } from '../../shared/worlds';
import type { Ground } from '../../shared/view/terrain';

export const INK = '#0b0e17';
export const FAULT_COLOUR = '#ff3b4e';
export const ROUTE_COLOUR = '#fff7cf';

type Colour = readonly [red: number, green: number, blue: number];

const COLOURS: Readonly<Record<World, { wall: Colour; floor: Colour; gem: string }>> = {
  forest: { wall: [18, 58, 52], floor: [58, 128, 66], gem: '#ffa3d8' },
  ruins: { wall: [82, 28, 41], floor: [213, 174, 106], gem: '#2550c4' },
  frost: { wall: [24, 37, 79], floor: [170, 190, 228], gem: '#cf7420' },
  marsh: { wall: [17, 30, 58], floor: [88, 120, 106], gem: '#aaf3b0' },
  castle: { wall: [40, 47, 84], floor: [179, 167, 164], gem: '#8f1b3c' },
};

export const HERO_COLOUR = '#f5635a';
export const EXIT_COLOUR = '#ffde6b';
const ICE: Colour = [117, 230, 248];

export function gemColour(world: World): string {
  return COLOURS[world].gem;
}

/** The colour of a part's dot on a plan. */
export function dotColour(part: SkinPart, world: World): string {
  if (isPiece(part)) return PIECES[part].colour;
  return part === 'gem' ? gemColour(world) : part === 'exit' ? EXIT_COLOUR : HERO_COLOUR;
}

/** Walls, floor and ice at one pixel to a tile, for where a map is shown too small for its art. */
export function drawPlan({ width, height, walls, ground }: Ground, world: World): OffscreenCanvas {
  const { wall, floor } = COLOURS[world];
  const image = new ImageData(width, height);
  for (let tile = 0; tile < walls.length; tile++) {
    const colour = walls[tile] ? wall : ground?.[tile] === GROUND.ice ? ICE : floor;
    image.data[tile * 4] = colour[0];
    image.data[tile * 4 + 1] = colour[1];
    image.data[tile * 4 + 2] = colour[2];
    image.data[tile * 4 + 3] = 255;
  }
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d')?.putImageData(image, 0, 0);
  return canvas;
}
