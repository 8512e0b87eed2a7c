import type { Arcade } from './arcade';
import { blockout } from '../tour/blockout';
import { contests } from '../tour/contests';
import { descent } from '../tour/descent';
import { expedition } from '../tour/expedition';
import { firstVisit } from '../tour/first-visit';
import { friends } from '../tour/friends';
import { guide, type Look } from '../tour/guide';
import { scores } from '../tour/scores';
import { lab } from '../tour/lab';
import { maze } from '../tour/maze';
import { pages } from '../tour/pages';
import { soLong } from '../tour/so-long';
import { versus } from '../tour/versus';

/** Visits every screen and dialog from a first start, in the catalogue's current language, and calls `look` on each. */
export async function tour(arcade: Arcade, look: Look) {
  const tools = guide(arcade, look);
  for (const leg of [
    firstVisit,
    soLong,
    blockout,
    expedition,
    contests,
    lab,
    descent,
    maze,
    friends,
    versus,
    pages,
    scores,
  ])
    await leg(tools);
}
