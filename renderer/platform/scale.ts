export const TEXT_SIZES = [1, 1.25, 1.5] as const;

/** Every screen is designed for this window size, and must also fit the minimum size. */
const DESIGN_SIZE = { width: 1280, height: 720 };
const MINIMUM_SIZE = { width: 800, height: 500 };
/** In these steps a rem is a whole number of pixels. */
const STEPS = 16;

interface Size {
  readonly width: number;
  readonly height: number;
}

function timesFitting({ width, height }: Size, layout: Size): number {
  return Math.max(1, Math.min(width / layout.width, height / layout.height));
}

/** The factor by which the whole UI is scaled. Larger text is capped so that the minimum layout still fits. */
export function scaleFor(window: Size, textSize = 1): number {
  return (
    Math.floor(Math.min(timesFitting(window, DESIGN_SIZE) * textSize, timesFitting(window, MINIMUM_SIZE)) * STEPS) /
    STEPS
  );
}

/** Device pixels per playfield pixel. */
export function playfieldPixelRatio(): number {
  return devicePixelRatio * scaleFor({ width: innerWidth, height: innerHeight });
}

/** Style sheets measure in rem, which follows this. */
export function applyScale(textSize: number): void {
  const scale = scaleFor({ width: innerWidth, height: innerHeight }, textSize);
  document.documentElement.style.setProperty('--scale', String(scale));
}
