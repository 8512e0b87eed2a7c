import type { ReactNode } from 'react';
import castle from '../../../assets/art/so_long/backdrop-castle.png';
import forest from '../../../assets/art/so_long/backdrop-forest.png';
import frost from '../../../assets/art/so_long/backdrop-frost.png';
import marsh from '../../../assets/art/so_long/backdrop-marsh.png';
import ruins from '../../../assets/art/so_long/backdrop-ruins.png';
import { type World, WORLDS } from '../../../games/so_long/shared/worlds';
import { Picture } from '../../ui/controls/picture';
import type { BackdropProps } from '../../ui/screen/scenery';
import './backdrop.css';

const PICTURES: Readonly<Record<World, string>> = { forest, ruins, frost, marsh, castle };
const MOTES = Array.from({ length: 12 }, (_, index) => ({
  left: `${(index * 37 + 2) % 98}%`,
  top: `${22 + ((index * 53) % 72)}%`,
  animationDelay: `${-index * 1.5}s`,
}));

/** Its variants are the worlds. */
export default function Backdrop({ variant }: BackdropProps): ReactNode {
  const world = WORLDS.find((each) => each === variant) ?? 'forest';
  return (
    <div className="world-backdrop" data-world={world}>
      <Picture className="pixel-art" src={PICTURES[world]} alt="" />
      {MOTES.map((style) => (
        <i key={style.left} className="mote" style={style} />
      ))}
    </div>
  );
}
