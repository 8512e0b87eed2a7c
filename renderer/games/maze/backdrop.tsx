import type { ReactNode } from 'react';
import picture from '../../../assets/art/maze/backdrop.png';
import bot from '../../../assets/art/maze/bot.png';
import runner from '../../../assets/art/maze/runner.png';
import star from '../../../assets/art/maze/star.png';
import { AnimatedBackdrop, type BackdropSprite } from '../../ui/screen/animated-backdrop';

const SPRITES: readonly BackdropSprite[] = [
  { picture: runner, width: 16, motion: 'cross', from: [-16, 208], to: [488, 208], seconds: 28 },
  { picture: bot, width: 16, motion: 'cross', from: [480, 164], to: [-24, 164], seconds: 42 },
  { picture: star, width: 7, motion: 'twinkle', from: [118, 44], seconds: 2 },
  { picture: star, width: 7, motion: 'twinkle', from: [372, 52], seconds: 3 },
];

export default function Backdrop(): ReactNode {
  return <AnimatedBackdrop picture={picture} sprites={SPRITES} />;
}
