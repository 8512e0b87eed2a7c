import { Pause } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useMemo } from 'react';
import type { TitledSetup } from '../../../../games/core/mode';
import { levelOf } from '../../../../games/maze/escape/rules/setups';
import { carvingStyles } from '../../../../games/maze/escape/view/carving';
import { t } from '../../../../games/text/translate';
import { Button } from '../../../ui/controls/button';
import { ProgressBar } from '../../../ui/controls/fields';
import { Screen } from '../../../ui/screen/screen';
import { launchName } from '../../../play/mode/frontend';
import { LiveSketch } from '../shared/live-sketch';
import { usePlayback } from '../study/use-playback';
import './carving-screen.css';

const CARVING_SECONDS = 1.1;

interface CarvingScreenProps {
  readonly maze: TitledSetup;
  readonly onDone: () => void;
  /** Gets the number of tiles that were carved. */
  readonly onPause: (carved: number) => void;
  readonly onCancel: () => void;
}

/** Draws the maze in the order in which its algorithm carved it. */
export function CarvingScreen({ maze, onDone, onPause, onCancel }: CarvingScreenProps): ReactNode {
  const level = useMemo(() => levelOf(maze.setup), [maze]);
  const stylesAt = useMemo(() => carvingStyles(level, level.fog), [level]);
  const tiles = level.carving.length;
  const { step, playing } = usePlayback(tiles, tiles / CARVING_SECONDS);
  const finish = useEffectEvent(onDone);
  useEffect(() => {
    if (!playing) finish();
  }, [playing]);

  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    // Modifier keys start a shortcut, such as the one that switches windows.
    if (event.altKey || event.ctrlKey || event.metaKey || /^(Alt|Control|Meta)/.test(event.code)) return;
    event.preventDefault();
    // A repeating key is the Enter that pressed Generate, still held.
    if (event.repeat) return;
    if (event.code === 'KeyP') onPause(step);
    else onDone();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    document.addEventListener('keydown', listener, true);
    return () => document.removeEventListener('keydown', listener, true);
  }, []);

  return (
    <Screen title={launchName(maze)} game="maze" className="maze-carving" onBack={onCancel}>
      <LiveSketch maze={level} styleOf={stylesAt(step)} />
      <ProgressBar label={t('maze.carving.label')} share={step / tiles} />
      <div className="row">
        <Button tone="quiet" onClick={onDone}>
          {t('maze.carving.skip')}
        </Button>
        <Button tone="quiet" icon={Pause} onClick={() => onPause(step)}>
          {t('maze.carving.study')} <kbd>P</kbd>
        </Button>
      </div>
    </Screen>
  );
}
