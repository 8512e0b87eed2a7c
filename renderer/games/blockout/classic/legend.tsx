import { type ReactNode, useEffect, useRef } from 'react';
import { BRICKS } from '../../../../games/blockout/classic/rules/bricks';
import { type Colour, COLOURS } from '../../../../games/blockout/shared/rules/colours';
import { paintBrick } from '../../../../games/blockout/shared/view/brick-painter';
import { t } from '../../../../games/text/translate';
import { useCanvasResets } from '../../../platform/stage/use-canvas-resets';
import './classic.css';

const WIDTH = 156;
const HEIGHT = 60;

export function BrickPicture({ colour }: { readonly colour: Colour }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const resets = useCanvasResets();
  useEffect(() => paintBrick(canvas.current!.getContext('2d')!, colour, WIDTH, HEIGHT), [colour, resets]);
  return (
    <span className="brick-picture">
      <canvas ref={canvas} width={WIDTH} height={HEIGHT} aria-hidden />
      <span className="visually-hidden">{t(`blockout.bricks.${colour}.name`)}</span>
    </span>
  );
}

export function Legend(): ReactNode {
  return (
    <ul className="brick-legend">
      {COLOURS.map((colour) => (
        <li key={colour}>
          <BrickPicture colour={colour} />
          <b>+{BRICKS[colour].value}</b>
          <span className="muted">{t(`blockout.bricks.${colour}.effect`)}</span>
        </li>
      ))}
    </ul>
  );
}
