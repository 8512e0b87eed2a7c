import type { ReactNode } from 'react';
import picture from '../../../assets/art/blockout/backdrop.png';
import blueBrick from '../../../assets/art/blockout/blue-brick.png';
import comet from '../../../assets/art/blockout/comet.png';
import redBrick from '../../../assets/art/blockout/red-brick.png';
import { AnimatedBackdrop, type BackdropSprite } from '../../ui/screen/animated-backdrop';

const SPRITES: readonly BackdropSprite[] = [
  { picture: comet, width: 40, motion: 'cross', from: [-40, 170], to: [176, -46], seconds: 12 },
  { picture: redBrick, width: 17, motion: 'drift', from: [52, 52], to: [52, 64], seconds: 2 },
  { picture: blueBrick, width: 17, motion: 'drift', from: [410, 66], to: [410, 48], seconds: 3 },
];

export default function Backdrop(): ReactNode {
  return <AnimatedBackdrop picture={picture} sprites={SPRITES} />;
}
