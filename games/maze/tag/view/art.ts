import { type Context, INK, paintGlow } from '../../../drawing/arena/seat-look';
import { HEIGHT, type TagLevel, WIDTH } from '../rules/level';

export const GOLD = '#ffd75e';
/** By key, so that two rounds in a row seldom look alike. */
const THEMES = [
  { floor: '#11233f', tile: '#152b4c', top: '#11708c', rim: '#5ce8fa', side: '#083a4f' },
  { floor: '#1f1838', tile: '#261e45', top: '#5a3aa6', rim: '#c3a0ff', side: '#2c1a5c' },
  { floor: '#0f2a2a', tile: '#133434', top: '#1c7f5c', rim: '#6df0b0', side: '#0b4032' },
  { floor: '#2b1626', tile: '#351b2f', top: '#a03462', rim: '#ff98c8', side: '#521a38' },
];
/** In tiles. Walls are thinner than a tile, which makes the corridors roomy, and are seen a little from the south. */
const [WALL, RISE] = [0.5, 0.16];

export function paintMaze(context: Context, { key, open, centre }: TagLevel, unit: number): void {
  const theme = THEMES[[...key].reduce((sum, letter) => sum + letter.codePointAt(0)!, 0) % THEMES.length]!;
  context.fillStyle = '#060a11';
  context.fillRect(-WIDTH, -HEIGHT, 3 * WIDTH, 3 * HEIGHT);
  context.fillStyle = theme.floor;
  context.fillRect(0.5, 0.5, WIDTH - 1, HEIGHT - 1);
  context.fillStyle = theme.tile;
  const walls = new Path2D();
  open.forEach((isOpen, tile) => {
    const [x, y] = [(tile % WIDTH) + 0.5, Math.floor(tile / WIDTH) + 0.5];
    if (isOpen) return context.fillRect(x - 0.45, y - 0.45, 0.9, 0.9);
    walls.moveTo(x, y);
    walls.lineTo(x + (x < WIDTH - 1 && open[tile + 1] === 0 ? 1 : 0.001), y);
    walls.moveTo(x, y);
    walls.lineTo(x, y + (open[tile + WIDTH] === 0 ? 1 : 0.001));
  });

  context.save();
  context.translate((centre % WIDTH) + 0.5, Math.floor(centre / WIDTH) + 0.5);
  paintGlow(context, theme.rim, 3, 14);
  context.strokeStyle = theme.top;
  context.lineWidth = 0.05;
  for (const radius of [0.55, 1.2]) context.stroke(new Path2D(`M${radius} 0 0 ${radius} ${-radius} 0 0 ${-radius}Z`));
  context.restore();

  const stroke = (colour: string, width: number, down: number, blur = 0): void => {
    context.save();
    context.translate(0, down);
    Object.assign(context, {
      strokeStyle: colour,
      lineWidth: width,
      lineCap: 'round',
      shadowColor: colour,
      shadowBlur: blur * unit,
    });
    context.stroke(walls);
    context.restore();
  };
  stroke('#00000070', WALL, RISE, 0.3);
  for (const down of [RISE / 2, 0]) stroke(theme.side, WALL, down);
  stroke(theme.rim, WALL, -RISE / 2, 0.18);
  stroke(theme.top, WALL - 0.1, -RISE / 2);
}

/** Around the origin, in a box of 0.6 by 0.8. */
export function paintLantern(context: Context): void {
  const frame = new Path2D('M-.14-.2H.14L.21-.12V.22L.15.3H-.15L-.21.22V-.12Z');
  const handle = new Path2D('M-.1-.2A.11.13 0 1 1 .1-.2');
  Object.assign(context, { lineJoin: 'round', lineWidth: 0.11, strokeStyle: INK });
  context.stroke(handle);
  context.stroke(frame);
  Object.assign(context, { lineWidth: 0.04, strokeStyle: '#d98a2b', fillStyle: '#d98a2b' });
  context.stroke(handle);
  context.fill(frame);
  context.fillStyle = GOLD;
  context.fillRect(-0.15, -0.1, 0.3, 0.3);
  context.fillStyle = '#ffffff';
  context.fill(new Path2D('M0-.08Q.13.12 0 .17Q-.13.12 0-.08Z'));
}

/** The arc round a runner that shows how far its dash or flare has come back. */
export function paintCharge(context: Context, share: number, colour: string): void {
  Object.assign(context, { lineWidth: 0.07, strokeStyle: colour, lineCap: 'round', globalAlpha: share < 1 ? 0.45 : 1 });
  context.arc(0, 0, 0.58, -Math.PI / 2, 2 * Math.PI * share - Math.PI / 2);
  context.stroke();
}
