export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}
