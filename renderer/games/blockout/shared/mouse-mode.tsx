import type { ReactNode } from 'react';
import type { Roster } from '../../../../electron/contract/replies';
import { t } from '../../../../games/text/translate';
import { Choice } from '../../../ui/controls/fields';
import { changePreferences, useArcade } from '../../../platform/data/arcade';
import type { Mode } from './launch';
import type { MouseMode } from './steering';

const MOUSE_MODES: readonly MouseMode[] = ['classic', 'follow'];
const PREFERENCES = { classic: 'mouseMode', expedition: 'expeditionMouseMode' } as const;

/** A choice made for Classic holds in Expedition too, until that has one of its own. */
export function mouseModeOf({ preferences }: Roster, mode: Mode): MouseMode {
  const chosen = preferences[PREFERENCES[mode]] ?? preferences.mouseMode;
  return MOUSE_MODES.find((known) => known === chosen) ?? (mode === 'classic' ? 'classic' : 'follow');
}

export function MouseModeChoice({ mode, label }: { readonly mode: Mode; readonly label: string }): ReactNode {
  return (
    <Choice
      label={label}
      value={useArcade((roster) => mouseModeOf(roster, mode))}
      options={MOUSE_MODES.map((value) => ({ value, label: t(`blockout.mouse.${value}`) }))}
      onChange={(mouseMode) => changePreferences({ [PREFERENCES[mode]]: mouseMode })}
    />
  );
}

export default function MouseSettings(): ReactNode {
  return (
    <>
      <MouseModeChoice mode="classic" label={t('blockout.mouse.setting')} />
      <MouseModeChoice mode="expedition" label={t('blockout.expedition.mouseSetting')} />
    </>
  );
}
