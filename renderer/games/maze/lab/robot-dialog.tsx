import { Gauge } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import {
  DEFAULT_ROBOT,
  parseRobotFigure,
  type Robot,
  ROBOT_FIGURES,
  ROBOT_RANGE,
} from '../../../../games/maze/lab/robot';
import { formatNumber } from '../../../../games/text/format';
import { t } from '../../../../games/text/translate';
import { Button } from '../../../ui/controls/button';
import { FormDialog } from '../../../ui/controls/dialog';
import { TextField } from '../../../ui/controls/fields';
import { chooseInLab } from '../shared/open-lab';

function RobotDialog({ robot, onClose }: { readonly robot: Robot; readonly onClose: () => void }): ReactNode {
  const [texts, setTexts] = useState(() => ROBOT_FIGURES.map((figure) => String(robot[figure])));
  const [wasRefused, setRefused] = useState(false);
  // An empty field takes the default that it shows.
  const values = ROBOT_FIGURES.map((figure, place) =>
    parseRobotFigure(texts[place]!.trim() || `${DEFAULT_ROBOT[figure]}`),
  );
  const range = { least: formatNumber(ROBOT_RANGE.least), most: formatNumber(ROBOT_RANGE.most) };
  const save = (): void => {
    const [topSpeed, acceleration, cornerSpeed, turnSeconds] = values;
    if (!topSpeed || !acceleration || !cornerSpeed || !turnSeconds) return setRefused(true);
    chooseInLab({ robot: { topSpeed, acceleration, cornerSpeed, turnSeconds } });
    onClose();
  };
  return (
    <FormDialog
      game="maze"
      title={t('maze.lab.robot.name')}
      submitLabel={t('common.save')}
      onSubmit={save}
      onClose={onClose}
    >
      <p className="muted">{t('maze.lab.robot.about')}</p>
      <div className="lab-pairs">
        {ROBOT_FIGURES.map((figure, place) => (
          <TextField
            key={figure}
            autoFocus={place === 0}
            inputMode="decimal"
            label={t(`maze.lab.robot.${figure}`)}
            placeholder={String(DEFAULT_ROBOT[figure])}
            value={texts[place]!}
            error={wasRefused && values[place] === null ? t('maze.lab.robot.range', range) : undefined}
            onChange={(text) => setTexts(texts.with(place, text))}
          />
        ))}
      </div>
    </FormDialog>
  );
}

export function RobotButton({ robot }: { readonly robot: Robot }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={Gauge} onClick={() => setOpen(true)}>
        {t('maze.lab.robot.name')}
      </Button>
      {isOpen && <RobotDialog robot={robot} onClose={() => setOpen(false)} />}
    </>
  );
}
