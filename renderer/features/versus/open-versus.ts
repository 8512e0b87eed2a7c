import type { OpenResult } from '../../../electron/contract/replies';
import { setRoster, useArcade } from '../../platform/data/arcade';
import { ask } from '../../platform/ipc';
import { frontendOf, matchChoicesOf } from '../../play/mode/frontend';
import { onSameLevel } from '../../play/launch';
import { goHome, goTo } from '../../platform/navigation/places';
import { newMatch } from './seats/start-match';
import type { MatchPlace } from './seats/places';
import { handOver, padOf } from './devices/holders';

async function levelOf(subject: OpenResult): Promise<Pick<MatchPlace, 'launch' | 'next'> | null> {
  if (subject.kind === 'replay') return { launch: onSameLevel(subject.run) };
  if (subject.kind !== 'game' && subject.kind !== 'game-files') return null;
  if (subject.kind === 'game') {
    const mode = matchChoicesOf(subject.game)[0]!;
    return { launch: mode.launch(), next: () => mode.launch() };
  }
  const launch = subject.startAtOnce ? await frontendOf(subject.game).raceLevelIn?.(subject.report) : null;
  return launch ? { launch } : null;
}

/** Handles `--versus`. Returns false if the files do not give exactly one level; they are then opened as usual. */
export async function openVersus(rivalName: string, subjects: readonly OpenResult[]): Promise<boolean> {
  const level = subjects.length === 1 ? await levelOf(subjects[0]!) : null;
  if (!level && subjects.length > 0) return false;
  const { name: rival, roster } = await ask('matches.seat', { name: rivalName });
  setRoster(roster);
  const { player } = useArcade.getState();
  goHome();
  if (!level || player === null || player === rival) goTo({ screen: 'lobby', launch: level?.launch, rival });
  else {
    for (const [keys, name] of [player, rival].entries()) handOver(name, { keys, pad: padOf(name) }, [player, rival]);
    goTo(newMatch({ ...level, seats: [{ name: player }, { name: rival }] }));
  }
  return true;
}
