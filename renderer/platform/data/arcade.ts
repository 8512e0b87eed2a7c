import { create } from 'zustand';
import type { Boot, Roster } from '../../../electron/contract/replies';
import type { AppSettings, Preferences } from '../../../electron/contract/schemas';
import type { ProblemData } from '../../../games/core/problem';
import { resolveLanguage } from '../../../games/text/languages';
import { currentLanguage, setLanguage } from '../../../games/text/translate';
import { describeProblem } from '../../../games/core/formatting/problem-text';
import { type Bindings, DEFAULT_BINDINGS } from '../input/actions';
import { showToast } from '../navigation/toasts';
import { useNavigation } from '../navigation/places';
import { applyScale } from '../scale';
import { ask } from '../ipc';
import { invalidate } from './use-data';

/** The players and settings. `boot` fills it before anything is drawn. */
export const useArcade = create<Boot>(() => ({}) as Boot);

const systemReducesMotion = matchMedia('(prefers-reduced-motion: reduce)');

export function reducedMotion(): boolean {
  const { motion } = useArcade.getState().settings;
  return motion === 'system' ? systemReducesMotion.matches : motion === 'reduced';
}

function applyMotion(): void {
  document.documentElement.classList.toggle('reduced-motion', reducedMotion());
}

function applyTextSize(): void {
  applyScale(useArcade.getState().settings.textSize);
}

/** Changes when a language has been loaded, so that everything is drawn again in it. */
export const useLanguage = create<string>(currentLanguage);

async function applyLanguage(): Promise<void> {
  await setLanguage(resolveLanguage(useArcade.getState().settings.language, navigator.language));
  document.documentElement.lang = currentLanguage();
  useLanguage.setState(currentLanguage(), true);
}

/** The launcher shows a lasting warning. Other screens need a toast. */
function warn(warning: ProblemData): void {
  const others = useArcade.getState().warnings.filter(({ code }) => code !== warning.code);
  useArcade.setState({ warnings: [...others, warning] });
  if (useNavigation.getState().visits.length > 1) showToast(describeProblem(warning), 'error');
}

export async function boot(): Promise<void> {
  useArcade.setState(await ask('app.boot'));
  await applyLanguage();
  applyMotion();
  applyTextSize();
  window.addEventListener('resize', applyTextSize);
  systemReducesMotion.addEventListener('change', applyMotion);
  window.arcade.listen('fullScreen', (fullScreen) => useArcade.setState({ fullScreen }));
  window.arcade.listen('warning', warn);
  window.arcade.listen('changed', (tables) => void invalidate(tables));
}

export function setRoster(roster: Roster): void {
  useArcade.setState(roster);
}

export function changeSettings(change: Partial<AppSettings>): void {
  const settings = { ...useArcade.getState().settings, ...change };
  useArcade.setState({ settings });
  applyMotion();
  applyTextSize();
  if (change.language) void applyLanguage();
  void ask('app.setSettings', settings);
}

export function changePreferences(change: Partial<Preferences>): void {
  const preferences = { ...useArcade.getState().preferences, ...change };
  useArcade.setState({ preferences });
  void ask('players.setPreferences', preferences);
}

export function currentBindings(): Bindings {
  return { ...DEFAULT_BINDINGS, ...useArcade.getState().preferences.bindings };
}
