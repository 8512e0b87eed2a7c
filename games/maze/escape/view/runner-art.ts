import { PALETTE } from './palette';

/** Paints around the origin, in units of one tile, no further out than `FIGURE_REACH`. */
export type Figure = (context: OffscreenCanvasRenderingContext2D | CanvasRenderingContext2D) => void;
type Context = Parameters<Figure>[0];

export const FIGURE_REACH = 1.5;

function circle(context: Context, x: number, y: number, radius: number): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
}

function ring(context: Context, radius: number, width: number, colour: string): void {
  circle(context, 0, 0, radius);
  context.lineWidth = width;
  context.strokeStyle = colour;
  context.stroke();
}

function halo(context: Context, radius: number, colour: string): void {
  const light = context.createRadialGradient(0, 0, 0, 0, 0, radius);
  light.addColorStop(0, `${colour}b0`);
  light.addColorStop(0.5, `${colour}38`);
  light.addColorStop(1, `${colour}00`);
  context.fillStyle = light;
  context.fillRect(-radius, -radius, 2 * radius, 2 * radius);
}

export function orb(colour: string): Figure {
  return (context) => {
    halo(context, FIGURE_REACH, colour);
    const shading = context.createRadialGradient(-0.16, -0.2, 0.03, 0, 0, 0.52);
    shading.addColorStop(0, PALETTE.highlight);
    shading.addColorStop(0.7, colour);
    context.fillStyle = shading;
    circle(context, 0, 0, 0.48);
    context.fill();
    ring(context, 0.48, 0.05, '#ffffffb0');
  };
}

export const runnerFigure = orb(PALETTE.runner);
export const ghostFigure = orb(PALETTE.ghost);

export const eyesFigure: Figure = (context) => {
  context.fillStyle = PALETTE.eyes;
  for (const x of [-0.15, 0.15]) {
    context.beginPath();
    context.ellipse(x, -0.02, 0.07, 0.12, 0, 0, 2 * Math.PI);
    context.fill();
  }
};

export const startFigure: Figure = (context) => {
  context.fillStyle = context.strokeStyle = PALETTE.start;
  context.lineWidth = 0.07;
  context.beginPath();
  context.roundRect(-0.46, -0.46, 0.92, 0.92, 0.2);
  context.stroke();
  context.beginPath();
  context.roundRect(-0.2, -0.2, 0.4, 0.4, 0.08);
  context.fill();
};

export const exitGlowFigure: Figure = (context) => halo(context, FIGURE_REACH, PALETTE.exit);

/** The arched gate of the menu's picture. */
export const exitFigure: Figure = (context) => {
  const arches = [
    [0.56, '#0a3320'],
    [0.48, '#2fae62'],
    [0.38, '#0a3320'],
    [0.32, PALETTE.exit],
    [0.18, '#eafff0'],
  ] as const;
  for (const [radius, colour] of arches) {
    context.fillStyle = colour;
    context.beginPath();
    context.roundRect(-radius, -0.22 - radius, 2 * radius, 0.7 + radius, [radius, radius, 0, 0]);
    context.fill();
  }
};

/** Points to the right. */
export const pointerFigure: Figure = (context) => {
  circle(context, 0, 0, 0.8);
  context.fillStyle = PALETTE.outside;
  context.fill();
  ring(context, 0.8, 0.08, PALETTE.exit);
  context.beginPath();
  context.moveTo(0.55, 0);
  context.lineTo(-0.35, -0.4);
  context.lineTo(-0.15, 0);
  context.lineTo(-0.35, 0.4);
  context.fillStyle = PALETTE.exit;
  context.fill();
};

export const rippleFigure: Figure = (context) => ring(context, 1.4, 0.08, PALETTE.highlight);

export function paintFigure(context: Context, figure: Figure, x: number, y: number, tileSize: number): void {
  context.save();
  context.translate(x, y);
  context.scale(tileSize, tileSize);
  figure(context);
  context.restore();
}
