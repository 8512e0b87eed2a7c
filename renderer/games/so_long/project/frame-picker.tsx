import { type ReactNode, useState } from 'react';
import { type Cut, cutName } from '../../../../games/so_long/shared/skin-slots';
import { t } from '../../../../games/text/translate';
import { Choice } from '../../../ui/controls/fields';
import { Sprite } from './sprite';

const SMALLEST_FRAME = 8;
const MOST_IN_LINE = 24;
const USUAL_FRAME = 40;

/** The lengths that cut a side into whole frames, the shortest first. */
function lengthsFor(side: number): number[] {
  return Array.from({ length: MOST_IN_LINE }, (_, index) => side / (MOST_IN_LINE - index)).filter(
    (length) => length === side || (Number.isInteger(length) && length >= SMALLEST_FRAME),
  );
}

function nearest(lengths: readonly number[], wanted: number): number {
  return lengths.toSorted((one, other) => Math.abs(one - wanted) - Math.abs(other - wanted))[0]!;
}

export interface Sheet {
  readonly name: string;
  readonly png: Uint8Array;
  readonly width: number;
  readonly height: number;
}

export function canBeCut({ width, height }: Sheet): boolean {
  return lengthsFor(width).length + lengthsFor(height).length > 2;
}

/** Cuts a sprite sheet into frames of a size that the player sets. `onPick` gets the name of one. */
export function FramePicker({
  sheet,
  onPick,
}: {
  readonly sheet: Sheet;
  readonly onPick: (name: string) => void;
}): ReactNode {
  const [widths, heights] = [lengthsFor(sheet.width), lengthsFor(sheet.height)];
  const wanted = sheet.width >= 2 * sheet.height ? sheet.height : USUAL_FRAME;
  const [width, setWidth] = useState(nearest(widths, wanted));
  const [height, setHeight] = useState(nearest(heights, wanted));
  const columns = sheet.width / width;
  const cuts = Array.from({ length: (columns * sheet.height) / height }, (_, index): Cut => [
    (index % columns) * width,
    Math.floor(index / columns) * height,
    width,
    height,
  ]);
  const choice = (
    label: string,
    lengths: readonly number[],
    value: number,
    set: (length: number) => void,
  ): ReactNode => (
    <Choice
      label={label}
      value={String(value)}
      options={lengths.map((length) => ({ value: String(length), label: length }))}
      onChange={(length) => set(Number(length))}
    />
  );
  return (
    <>
      <div className="row">
        {choice(t('so_long.skins.frameWidth'), widths, width, setWidth)}
        {choice(t('so_long.skins.frameHeight'), heights, height, setHeight)}
      </div>
      <div className="picture-options frames">
        {cuts.map((cut, index) => (
          <button
            key={cut.join()}
            type="button"
            className="picture-option"
            aria-label={t('so_long.skins.frame', { number: index + 1 })}
            onClick={() => onPick(cutName(sheet.name, cut))}
          >
            <Sprite png={sheet.png} cut={cut} />
          </button>
        ))}
      </div>
    </>
  );
}
