import { Footprints, Pickaxe } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { TitledSetup } from '../../../../games/core/mode';
import type { MazeLevel } from '../../../../games/maze/escape/rules/state';
import type { Kind } from '../../../../games/maze/escape/rules/design';
import { designOf, levelOf } from '../../../../games/maze/escape/rules/setups';
import { search, SEARCHES } from '../../../../games/maze/escape/bots/searches';
import { carvingStyles } from '../../../../games/maze/escape/view/carving';
import { searchStyles } from '../../../../games/maze/escape/view/search-styles';
import { formatNumber } from '../../../../games/text/format';
import { t } from '../../../../games/text/translate';
import { Button, IconButton } from '../../../ui/controls/button';
import { Choice } from '../../../ui/controls/fields';
import { Screen } from '../../../ui/screen/screen';
import { formatSteps, mazeName } from '../shared/launch';
import { LiveSketch } from '../shared/live-sketch';
import './study.css';
import { Transport } from './transport';
import { usePlayback } from './use-playback';

/** How long either animation takes at its own speed, whatever the size of the maze. */
const ANIMATION_SECONDS = 12;

function Carving(props: { readonly level: MazeLevel; readonly kind: Kind; readonly pausedAt?: number }): ReactNode {
  const { level, kind, pausedAt } = props;
  const stylesAt = useMemo(() => carvingStyles(level, false), [level]);
  const tiles = level.carving.length;
  const playback = usePlayback(tiles, tiles / ANIMATION_SECONDS, pausedAt);
  return (
    <>
      <section className="study-pane" aria-label={t('maze.study.carving')}>
        <LiveSketch maze={level} styleOf={stylesAt(playback.step)} />
        <p className="study-count">
          {t('maze.study.carved', { done: formatNumber(playback.step), all: formatNumber(tiles) })}
        </p>
        <small className="muted">{t(`maze.study.how.${kind}`)}</small>
      </section>
      <Transport playback={playback} steps={tiles} />
    </>
  );
}

function Searching({ level }: { readonly level: MazeLevel }): ReactNode {
  const searches = useMemo(
    () =>
      SEARCHES.map((name) => {
        const found = search(name, level);
        return { name, ...found, stylesAt: searchStyles(level, found.lookedAt, found.path) };
      }),
    [level],
  );
  const steps = Math.max(...searches.map(({ lookedAt }) => lookedAt.length));
  const playback = usePlayback(steps, steps / ANIMATION_SECONDS);
  return (
    <>
      <div className="study-searches">
        {searches.map(({ name, lookedAt, path, stylesAt }) => {
          const looks = Math.min(playback.step, lookedAt.length);
          const ending =
            path.length > 0 ? t('maze.study.found', { steps: formatSteps(path.length - 1) }) : t('maze.study.noWay');
          return (
            <section key={name} className="study-pane" aria-label={t(`maze.study.searches.${name}.name`)}>
              <h2>{t(`maze.study.searches.${name}.name`)}</h2>
              <LiveSketch withEnds maze={level} styleOf={stylesAt(looks)} />
              <p className="study-count">{t('maze.study.looked', { number: formatNumber(looks) })}</p>
              <output>{looks === lookedAt.length && ending}</output>
              <small className="muted">{t(`maze.study.searches.${name}.how`)}</small>
            </section>
          );
        })}
      </div>
      <Transport playback={playback} steps={steps} />
    </>
  );
}

interface StudyScreenProps {
  readonly maze: TitledSetup;
  /** The tiles that were carved when the player stopped the carving. */
  readonly pausedAt?: number;
  /** Left out for a maze that cannot be played. */
  readonly onGoOn?: () => void;
  readonly onAnother?: () => void;
  readonly onLeave: () => void;
}

/** How a maze is carved, and how three searches find their way through it. */
export function StudyScreen({ maze, pausedAt, onGoOn, onAnother, onLeave }: StudyScreenProps): ReactNode {
  const level = useMemo(() => levelOf(maze.setup), [maze]);
  const isCarved = maze.setup.level === null;
  const [topic, setTopic] = useState<'carving' | 'searching'>(isCarved ? 'carving' : 'searching');
  const topics = (['carving', 'searching'] as const).map((value) => ({ value, label: t(`maze.study.${value}`) }));
  return (
    <Screen title={mazeName(maze)} game="maze" className="maze-study" onBack={onLeave}>
      <div className="study-bar">
        {isCarved && (
          <Choice hideLabel label={t('maze.modes.study.name')} value={topic} options={topics} onChange={setTopic} />
        )}
        <small className="muted">{isCarved && !maze.setup.keyChosen && t('maze.study.ownBoard')}</small>
        {onAnother && <IconButton tone="plain" icon={Pickaxe} label={t('maze.race.next')} onClick={onAnother} />}
        {onGoOn && (
          <Button icon={Footprints} onClick={onGoOn}>
            {t('maze.study.goOn')}
          </Button>
        )}
      </div>
      {topic === 'carving' ? (
        <Carving level={level} kind={designOf(maze.setup.settings).algorithm} pausedAt={pausedAt} />
      ) : (
        <Searching level={level} />
      )}
    </Screen>
  );
}
