import { ballSpeed } from '../../../../games/blockout/classic/rules/ball';
import type { Brick } from '../../../../games/blockout/shared/rules/colours';
import { COLUMNS, ROWS } from '../../../../games/blockout/classic/rules/field';
import { paddleSpeed } from '../../../../games/blockout/classic/rules/paddle';
import type { ClassicLevel, ClassicState } from '../../../../games/blockout/classic/rules/state';
import { generateWall, QUEUE_LENGTH, type Wall } from '../../../../games/blockout/classic/rules/walls';
import { flatten, type Variable } from '../shared/variables';

/** Brown is N, since B is blue; a cracked one is n. */
const LETTERS: Readonly<Record<Brick, string>> = {
  yellow: 'Y',
  brown: 'N',
  cracked: 'n',
  red: 'R',
  blue: 'B',
  purple: 'P',
  green: 'G',
};

function wallAsText(wall: Wall): string {
  const letters = wall.map((brick) => (brick ? LETTERS[brick] : '.')).join('');
  return Array.from({ length: ROWS }, (_, row) => letters.slice(row * COLUMNS, (row + 1) * COLUMNS)).join(' ');
}

/** Walks the state itself, so that a variable added to the rules cannot be left out. */
export function listVariables(
  { key, revision }: ClassicLevel,
  state: ClassicState,
  tick: number,
  controls: object,
): Variable[] {
  const { ball, paddle, bricks, destroyed, serves, ...counters } = state;
  const queue = Array.from({ length: QUEUE_LENGTH }, (_, place) =>
    wallAsText(generateWall({ key, revision }, state.wall + 1 + place)),
  );
  return flatten({
    tick,
    key,
    ball: { ...ball, speed: ballSpeed(state) },
    paddle: { ...paddle, topSpeed: paddleSpeed(paddle) },
    ...counters,
    ...controls,
    destroyed,
    serves,
    bricks: wallAsText(bricks),
    queue,
  });
}
