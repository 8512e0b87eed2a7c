import type { ReactNode } from 'react';
import type { Roster } from '../../../../electron/contract/replies';
import { t } from '../../../../games/text/translate';
import { Choice } from '../../../ui/controls/fields';
import { changePreferences, useArcade } from '../../../platform/data/arcade';
import { type BlockoutMode, blockoutModes } from './modes';
import type { MouseMode } from './steering';

const MOUSE_MODES: readonly MouseMode[] = ['classic', 'follow'];

/** The choice made for the first mode also holds in any mode that has none of its own. */
export function mouseModeOf({ preferences }: Roster, mode: BlockoutMode): MouseMode {
  const chosen = preferences[mode.mouse.preference] ?? preferences[blockoutModes()[0]!.mouse.preference];
  return MOUSE_MODES.find((known) => known === chosen) ?? mode.mouse.defaultMode;
}

export function MouseModeChoice({ mode, label }: { readonly mode: BlockoutMode; readonly label: string }): ReactNode {
  return (
    <Choice
      label={label}
      value={useArcade((roster) => mouseModeOf(roster, mode))}
      options={MOUSE_MODES.map((value) => ({ value, label: t(`blockout.mouse.${value}`) }))}
      onChange={(mouseMode) => changePreferences({ [mode.mouse.preference]: mouseMode })}
    />
  );
}

export default function MouseSettings(): ReactNode {
  return blockoutModes().map((each) => (
    <MouseModeChoice key={each.mode.id} mode={each} label={each.mouse.settingLabel()} />
  ));
}
