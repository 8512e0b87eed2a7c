import type { Revision } from '../../../core/mode';
import { seconds } from '../../../core/game';

const FIRST = {
  rulesVersion: 3,
  /** In bricks' widths a second. The ball speeds up over the round. */
  speed: { paddle: 11, firstBall: 9.5, lastBall: 11.5 },
  paddleWidth: 2,
  firstRows: 4,
  /** A row comes by itself this often, and sooner while a field has fewer bricks than `fewBricks`. */
  rows: { ticks: seconds(7), refillTicks: seconds(0.8), fewBricks: 14 },
  /** So many bricks in one flight send a row. It takes one fewer in the last ten seconds. */
  comboPerRow: 4,
  warningTicks: seconds(3),
  /** No more rows than this wait over one field. */
  mostWaiting: 4,
  /** A missed ball costs these points, a row on its own field, and the wait for the next serve. */
  missCost: 5,
  serveTicks: seconds(1.4),
  /** A buried player loses this share of their points to whoever sent the last row, and drops bricks until they are back. */
  buried: { share: 0.08, ticks: seconds(6), dropTicks: seconds(0.4), cursorTicks: 12 },
};

export type SiegeRevision = Revision & typeof FIRST;
export const REVISIONS: readonly SiegeRevision[] = [FIRST];
