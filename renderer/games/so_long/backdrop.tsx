import type { ReactNode } from 'react';
import woodUrl from '../../../assets/art/so_long/backdrop.png';
import { Picture } from '../../ui/controls/picture';
import './backdrop.css';

const FIREFLIES = Array.from({ length: 12 }, (_, index) => ({
  left: `${(index * 37 + 2) % 98}%`,
  top: `${22 + ((index * 53) % 72)}%`,
  animationDelay: `${-index * 1.5}s`,
}));

export default function Backdrop(): ReactNode {
  return (
    <div className="forest-backdrop">
      <Picture className="pixel-art" src={woodUrl} alt="" />
      {FIREFLIES.map((style) => (
        <i key={style.left} className="firefly" style={style} />
      ))}
    </div>
  );
}
