import { nextInt, pick, seedRandom, shuffle } from '../../../../core/random';
import { type Level, readLevel } from '../../rules/level';

/** Groups of pieces to draw from. The first has every piece, and each of the others makes a few of them meet often. */
const MIXES = [
  ['X', 'H', 'V', 'W', 'F', 'K', 'G', 'B', 'C', 'E', 'III', 'OO', 'KG', 'BX'],
  ['B', 'BX', 'XX', 'X1', 'C', 'II', 'OO'],
  ['B', 'IIII', 'IIIII', 'IIX', 'C', 'E'],
  ['KG', 'G', 'GG', 'K', 'III', 'C', 'BX', '1'],
  ['H', 'V', 'W', 'C', 'II', '11', 'X', 'B', 'KG', 'OO'],
];

/** A small map with pieces strewn over it. Most cannot be won, or only in a roundabout way. */
export function strewnLevel(key: string): Level {
  const random = seedRandom(key);
  const mix = pick(random, MIXES);
  for (;;) {
    const [width, height] = [4 + nextInt(random, 3), 3 + nextInt(random, 3)];
    const pieces = `PCE1${Array.from({ length: 2 + nextInt(random, 4) }, () => pick(random, mix)).join('')}`;
    const cells = shuffle(random, pieces.padEnd(width * height, '0').split('')).join('');
    const rows = Array.from({ length: height }, (_, y) => `1${cells.slice(y * width, (y + 1) * width)}1`);
    const level = readLevel(['1'.repeat(width + 2), ...rows, '1'.repeat(width + 2)].join('\n'));
    if (level) return level;
  }
}

/** From rows with spaces between them, and without the wall round them. */
export function walledLevel(inner: string): Level {
  const rows = inner.split(' ').map((row) => `1${row}1`);
  const wall = '1'.repeat(rows[0]!.length);
  return readLevel([wall, ...rows, wall].join('\n'))!;
}
