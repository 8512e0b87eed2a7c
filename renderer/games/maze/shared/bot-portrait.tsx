import type { ReactNode } from 'react';
import dfs from '../../../../assets/art/maze/bot-dfs.png';
import leftHand from '../../../../assets/art/maze/bot-left-hand.png';
import rightHand from '../../../../assets/art/maze/bot-right-hand.png';
import floodFill from '../../../../assets/art/maze/bot-flood-fill.png';
import randomMouse from '../../../../assets/art/maze/bot-random-mouse.png';
import tremaux from '../../../../assets/art/maze/bot-tremaux.png';
import explorer from '../../../../assets/art/maze/bot-explorer.png';
import outside from '../../../../assets/art/maze/bot-outside.png';
import { type BotName, isBotName } from '../../../../games/maze/escape/bots/bots';
import { Picture } from '../../../ui/controls/picture';
import './bots.css';

const PORTRAITS: Readonly<Record<BotName, string>> = {
  dfs,
  'left-hand': leftHand,
  'right-hand': rightHand,
  'flood-fill': floodFill,
  'random-mouse': randomMouse,
  tremaux,
  explorer,
};

/** All bots from the lab share one portrait. */
export function BotPortrait({ id = '' }: { readonly id?: string }): ReactNode {
  return <Picture className="pixel-art bot-portrait" src={isBotName(id) ? PORTRAITS[id] : outside} alt="" />;
}
