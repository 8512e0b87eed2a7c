import type { Revision } from '../../../core/mode';
import type { World } from '../../shared/worlds';
import { seconds } from '../../../core/game';

/**
 * The top left quarter of each map, with its middle row and column. The rest is its mirror image. The letters are those of
 * a bonus map. The tile in the middle is the vault, and a portal leads to the one across from it.
 */
// prettier-ignore
const MAPS: readonly { readonly world: World; readonly quarter: readonly string[] }[] = [
  { world: 'forest', quarter: [
    '1111111111',
    '1P0001000K',
    '1010B00110',
    '100010000W',
    '1110000B01',
    '1O00X010G0'] },
  { world: 'ruins', quarter: [
    '1111111111',
    '1P0B000100',
    '100010B00K',
    '1B10000100',
    '1000W10001',
    '1O1000X0G0'] },
  { world: 'frost', quarter: [
    '1111111111',
    '1P00IIII0K',
    '1001III1I0',
    '10IIIB00IW',
    '10I1000001',
    '100O0II0G0'] },
  { world: 'marsh', quarter: [
    '1111111111',
    '1P0000O10K',
    '1011B00000',
    '10000X1I0W',
    '1B01000I01',
    '1000W100G0'] },
  { world: 'castle', quarter: [
    '1111111111',
    '1P001O000K',
    '10B0001I10',
    '100X0B0I0W',
    '1100100001',
    '1000II10G0'] },
];

const FIRST = {
  rulesVersion: 3,
  maps: MAPS,
  /** Ticks to a tile. */
  pace: { hero: 20, slide: 8, box: 7, wanderer: 40, chaser: 34 },
  /** A gem appears this often, while there are fewer than `spare` more than heroes. The last ten seconds rain gems. */
  gems: { ticks: 70, spare: 2, finaleTicks: 45, finaleMost: 10 },
  vault: { worth: 5, keyTicks: seconds(5) },
  /** The gems that a hero drops: a share of all for a catch, and a number for a hit or a shove. */
  loss: { caughtShare: 0.1, caughtMost: 3, hit: 2, shove: 1 },
  knock: { stun: seconds(0.9), shield: seconds(2.4) },
  shove: { reach: 1.3, tiles: 3, recharge: seconds(2.5) },
  /** A box that was kicked comes home after this long, and an enemy that was hit wakes. */
  boxTicks: seconds(4),
  dazeTicks: seconds(3),
};

export type RushRevision = Revision & typeof FIRST;
export const REVISIONS: readonly RushRevision[] = [FIRST];
