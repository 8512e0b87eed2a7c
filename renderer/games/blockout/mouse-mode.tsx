import type { ReactNode } from 'react';
import type { Roster } from '../../../electron/ipc/replies';
import { t } from '../../../games/text/translate';
import { Choice } from '../../components/fields';
import { changePreferences, useArcade } from '../../data/arcade';
import type { MouseMode } from './steering';

const MOUSE_MODES: readonly MouseMode[] = ['classic', 'follow'];

export function mouseModeOf({ preferences }: Roster): MouseMode {
  return preferences.mouseMode === 'follow' ? 'follow' : 'classic';
}

export default function MouseModeChoice({
  label = t('blockout.mouse.setting'),
}: {
  readonly label?: string;
}): ReactNode {
  return (
    <Choice
      label={label}
      value={useArcade(mouseModeOf)}
      options={MOUSE_MODES.map((value) => ({ value, label: t(`blockout.mouse.${value}`) }))}
      onChange={(mouseMode) => changePreferences({ mouseMode })}
    />
  );
}
