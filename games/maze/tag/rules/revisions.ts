import type { Revision } from '../../../core/mode';
import { seconds } from '../../../core/game';

const FIRST = {
  rulesVersion: 4,
  /** Ticks to a tile. The carrier is the slowest, so a chase always ends. */
  pace: { carrier: 20, hunter: 18, dash: 9 },
  /** The carrier scores a point this often, and twice as often in the last ten seconds. */
  pointTicks: 30,
  /** A catch takes this share of the lead that the carrier had over the catcher. Catches are rarer among few. */
  stolenShare: { 2: 0.12, 3: 0.07, 4: 0.04 } as Readonly<Record<number, number>>,
  dash: { ticks: 40, recharge: seconds(4) },
  /** The carrier's answer: it blinds every hunter within so many tiles. */
  flare: { reach: 3.2, stun: seconds(1.2), recharge: seconds(5), firstCharge: seconds(1) },
  /** After a catch the old carrier is stunned, hunters nearby are thrown off, and the new carrier gets a start. */
  catch: { stun: seconds(1.1), reach: 3, bystanderStun: seconds(0.7), shield: seconds(0.8) },
};

export type TagRevision = Revision & typeof FIRST;
export const REVISIONS: readonly TagRevision[] = [FIRST];
