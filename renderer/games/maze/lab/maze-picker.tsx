import { Grid3x3 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { TitledSetup } from '../../../../games/core/mode';
import { generateKey } from '../../../../games/core/key';
import { type Design, MICROMOUSE } from '../../../../games/maze/escape/rules/design';
import { designSetup } from '../../../../games/maze/escape/rules/setups';
import { t } from '../../../../games/text/translate';
import { Button } from '../../../ui/controls/button';
import { Dialog } from '../../../ui/controls/dialog';
import { mazeName } from '../shared/launch';
import { contestOf } from '../library/contest';
import { Shelf } from '../library/shelf';
import { MazePicture } from '../shared/maze-picture';
import { sampleLevel } from '../shared/samples';

const DESIGNS: readonly Design[] = [
  MICROMOUSE,
  { width: 33, height: 33, algorithm: 'backtracker', loops: 0 },
  { width: 33, height: 33, algorithm: 'wilson', loops: 50 },
];

interface MazePickerProps {
  readonly current: TitledSetup;
  readonly onPick: (maze: TitledSetup) => void;
}

function Choices({ onPick }: Pick<MazePickerProps, 'onPick'>): ReactNode {
  const [designs] = useState(() =>
    DESIGNS.map((design) => {
      const key = generateKey(Math.random);
      return {
        maze: { setup: designSetup({ ...design, fog: false }, key, true), title: '' },
        level: sampleLevel(design, key),
      };
    }),
  );
  return (
    <>
      <div className="contest-shelf">
        {designs.map(({ maze, level }, place) => (
          <button
            key={place}
            autoFocus={place === 0}
            type="button"
            className="maze-card contest-card"
            onClick={() => onPick(maze)}
          >
            <MazePicture withEnds level={level} side={170} />
            {mazeName(maze)}
          </button>
        ))}
      </div>
      <h3>{t('maze.library.name')}</h3>
      <Shelf onPick={(maze) => onPick(contestOf(maze))}>
        <p className="muted">{t('maze.library.empty')}</p>
      </Shelf>
    </>
  );
}

/** Names a maze, and offers a new one or any of the library's. */
export function MazePicker({ current, onPick }: MazePickerProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const pick = (maze: TitledSetup): void => {
    setOpen(false);
    onPick(maze);
  };
  return (
    <>
      <Button icon={Grid3x3} title={t('maze.library.choose')} onClick={() => setOpen(true)}>
        <span className="visually-hidden">{t('maze.library.choose')}: </span>
        <bdi>{mazeName(current)}</bdi>
      </Button>
      {isOpen && (
        <Dialog wide title={t('maze.library.choose')} game="maze" onClose={() => setOpen(false)}>
          <Choices onPick={pick} />
          <div className="dialog-actions">
            <Button onClick={() => setOpen(false)}>{t('common.cancel')}</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
