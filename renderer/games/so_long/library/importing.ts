import { create } from 'zustand';
import type { ImportResult, LibraryFolder, LibraryMap } from '../../../../electron/games/so_long/shared/channels';
import { formatNumber } from '../../../../games/text/format';
import { t } from '../../../../games/text/translate';
import { ask } from '../../../platform/ipc';
import { showToast } from '../../../platform/navigation/toasts';
import { goHome, useNavigation } from '../../../platform/navigation/places';
import { openProject } from '../shared/open-project';
import { playMap } from '../shared/launch';
import { openVerdicts } from '../verdicts/view';

export function showImported(
  { files, lone, project, refusals }: ImportResult,
  startAtOnce = false,
  scope = 'latest',
): void {
  for (const { folder, cause, limit = 0 } of refusals)
    showToast(t(`so_long.library.refusals.${cause}`, { folder, limit: formatNumber(limit) }), 'error');
  if (startAtOnce && lone) {
    goHome();
    playMap(lone);
  } else if (project !== undefined) openProject(project);
  else if (files > 0) openVerdicts({ scope });
}

/** Counts the imports under way. Guessing a large folder's legend takes some seconds. */
export const useImports = create<number>(() => 0);

async function follow(importing: Promise<ImportResult>, scope?: string): Promise<void> {
  const currentVisit = (): number => useNavigation.getState().visits.at(-1)!.id;
  const askedOn = currentVisit();
  useImports.setState((count) => count + 1);
  const result = await importing.finally(() => useImports.setState((count) => count - 1));
  if (currentVisit() === askedOn) return showImported(result, false, scope);
  // The player has moved on, perhaps into a game.
  showImported({ ...result, files: 0, project: undefined });
  if (result.files > 0) showToast(t('so_long.library.imported'));
}

export function importMaps(): Promise<void> {
  return follow(ask('maps.import'));
}

export function importFolder(): Promise<void> {
  return follow(ask('maps.importFolder'));
}

export function reloadMap({ id }: LibraryMap): Promise<void> {
  return follow(ask('maps.reload', { id }));
}

export function reloadFolder({ id }: LibraryFolder): Promise<void> {
  return follow(ask('maps.reloadFolder', { id }), id);
}
