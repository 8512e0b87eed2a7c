import { Sprite, strip } from '../../source/sprite.js';
import * as arcade from './arcade.js';
import * as blockout from './blockout.js';
import * as maze from './maze.js';
import { inStone, mount } from './plaque.js';
import * as so_long from './so_long.js';

/** One row of earned trophies over one of locked ones, and each trophy's place in its row. */
export function drawFiles() {
  const trophies = Object.entries({ so_long, blockout, maze, arcade }).flatMap(([owner, { plaque, figures }]) =>
    Object.entries(figures).map(([id, emblem]) => ({ name: `${owner}/${id}`, sprite: mount(plaque, emblem) })),
  );
  const earned = strip(trophies.map(({ sprite }) => sprite));
  const places = Object.fromEntries(trophies.map(({ name }, place) => [name, place]));
  return {
    'sheet.png': new Sprite(earned.width, earned.height * 2).draw(earned).draw(inStone(earned), 0, earned.height),
    'sheet.json': `${JSON.stringify(places, null, 2)}\n`,
  };
}
