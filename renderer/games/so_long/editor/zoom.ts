/** A tile's side in device pixels. */
const SIZES = [0.25, 0.5, 1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128];

/** The largest size at which the map fits the room. */
export function fittingSize(columns: number, lines: number, room: { width: number; height: number }): number {
  return SIZES.findLast((size) => columns * size <= room.width && lines * size <= room.height) ?? SIZES[0]!;
}

export function nextSize(size: number, step: 1 | -1): number {
  return SIZES[SIZES.indexOf(size) + step] ?? size;
}
