import type { Setup } from '../../../../../games/core/game';
import { mapSetup } from '../../../../../games/so_long/puzzle/rules/revisions';
import { checkRows } from '../../../../../games/so_long/ber/faults';
import type { MapReport } from '../../../../../games/so_long/ber/report';
import { type Point, type Rows, TILES, widthOf } from './grid';
import { flood } from './painting';

export interface Inspection {
  readonly report: MapReport;
  /** Null while the map has a fault. */
  readonly setup: Setup | null;
  readonly hero: Point | undefined;
  /** 1 for each open tile that the hero cannot walk to. It is known for a faulty map too, once there is a hero. */
  readonly cutOff: Uint8Array;
  readonly cutOffCount: number;
}

const PORTALS = new RegExp(TILES.portal, 'g');
const isOpen = (cell: string): boolean => cell !== TILES.wall;

export function inspect(rows: Rows): Inspection {
  const width = widthOf(rows);
  const cutOff = new Uint8Array(width * rows.length);
  let cutOffCount = 0;
  const heroRow = rows.findIndex((row) => row.includes(TILES.hero));
  const hero = heroRow < 0 ? undefined : { x: rows[heroRow]!.indexOf(TILES.hero), y: heroRow };
  if (hero) {
    const reached = flood(rows, hero, isOpen);
    const portals = rows.flatMap((row, y) => [...row.matchAll(PORTALS)].map(({ index: x }) => ({ x, y })));
    const beyond = portals.length === 2 ? portals.filter(({ x, y }) => !reached[y * width + x]) : [];
    if (beyond.length === 1) flood(rows, beyond[0]!, isOpen).forEach((open, tile) => (reached[tile]! |= open));
    rows.forEach((row, y) => {
      for (let x = 0; x < row.length; x++) {
        if (row[x] === TILES.wall || reached[y * width + x]) continue;
        cutOff[y * width + x] = 1;
        cutOffCount++;
      }
    });
  }
  const report = checkRows(rows, { bonus: true });
  return { report, setup: report.valid ? mapSetup(rows.join('\n')) : null, hero, cutOff, cutOffCount };
}
