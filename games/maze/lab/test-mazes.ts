import { type Arena, arenaOf } from './arena';

/** Four cells by two. The way leads up, along the top and down. */
export const HOOK = ['#########', '#       #', '# ##### #', '#S#   #G#', '#########'];

export function drawnArena(rows: readonly string[]): Arena {
  const tiles = rows.join('');
  const open = Uint8Array.from(tiles, (tile) => Number(tile !== '#'));
  return arenaOf({
    width: rows[0]!.length,
    height: rows.length,
    open,
    start: tiles.indexOf('S'),
    goals: [tiles.indexOf('G')],
  });
}
