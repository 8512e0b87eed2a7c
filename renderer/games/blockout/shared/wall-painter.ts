import { AMBER, css, PEARL, type Rgb } from '../../../../games/blockout/shared/view/palette';
import { paintBevel } from '../../../../games/blockout/shared/view/brick-painter';

interface FirstWall {
  readonly columns: number;
  readonly cells: readonly (Rgb | null)[];
  readonly behind: Rgb;
}

export function paintWall(context: CanvasRenderingContext2D, { columns, cells, behind }: FirstWall): void {
  const { width, height } = context.canvas;
  const across = Math.floor((0.96 * width) / columns);
  const down = Math.floor((0.7 * height * columns) / cells.length);
  const [left, top] = [Math.round((width - across * columns) / 2), Math.round(0.06 * height)];
  context.fillStyle = css(behind);
  context.fillRect(0, 0, width, height);
  cells.forEach((colour, cell) => {
    context.setTransform(1, 0, 0, 1, left + across * (cell % columns), top + down * Math.floor(cell / columns));
    if (colour) paintBevel(context, colour, across, down);
  });
  const unit = Math.max(2, Math.round(height / 22));
  context.setTransform(1, 0, 0, 1, Math.round(width / 2) - 3 * unit, height - 2 * unit);
  paintBevel(context, AMBER, 6 * unit, unit);
  context.fillStyle = css(PEARL);
  context.fillRect(4 * unit, -2 * unit, unit, unit);
}
