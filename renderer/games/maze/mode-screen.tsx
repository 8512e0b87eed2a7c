import type { ReactNode } from 'react';
import { MICROMOUSE } from '../../../games/maze/rules/v3/settings';
import { revealToBot } from '../../../games/maze/view/tile-styles';
import { t } from '../../../games/text/translate';
import { Screen } from '../../components/screen';
import { goTo } from '../../navigation/places';
import { DescentPicture } from './descent/picture';
import type { Mode } from './draft';
import { LabPicture } from './lab/picture';
import { MazePicture } from './maze-picture';
import { chooseMode } from './menu-state';
import { botWalk, type Sample, sampleLevel, sampleWalk } from './samples';

const SAMPLES: Record<Mode | 'library', Sample> = {
  solo: sampleWalk(sampleLevel({ algorithm: 'backtracker' }), 30),
  key: sampleWalk(sampleLevel({}, 'key'), 0),
  race: { ...botWalk(sampleLevel({}), 'left-hand', 90), reveal: revealToBot },
  versus: sampleWalk(sampleLevel({ fog: true, algorithm: 'backtracker' }, 'versus'), 34),
  tournament: botWalk(sampleLevel({ width: 33, height: 21 }), 'flood-fill', 1000),
  study: sampleWalk(sampleLevel({ loops: 60 }, 'study'), 0, true),
  library: botWalk(sampleLevel(MICROMOUSE), 'explorer', 1000),
};

const GROUPS = {
  play: ['solo', 'descent', 'key', 'versus', 'library'],
  watch: ['race', 'tournament', 'study', 'lab'],
} as const;
type Entry = (typeof GROUPS)[keyof typeof GROUPS][number];

function Card({ entry }: { readonly entry: Entry }): ReactNode {
  const isPage = entry === 'descent' || entry === 'library' || entry === 'lab';
  const texts = isPage ? (`maze.${entry}` as const) : (`maze.modes.${entry}` as const);
  const open = (): void => (isPage ? goTo({ screen: 'game', game: 'maze', page: entry }) : chooseMode(entry));
  return (
    <button type="button" className="maze-mode" onClick={open}>
      <span className="maze-mode-picture">
        {entry === 'descent' ? (
          <DescentPicture />
        ) : entry === 'lab' ? (
          <LabPicture />
        ) : (
          <MazePicture {...SAMPLES[entry]} side={300} />
        )}
      </span>
      <strong>{t(`${texts}.name`)}</strong>
      <span className="muted">{t(`${texts}.about`)}</span>
    </button>
  );
}

export function ModeScreen(): ReactNode {
  return (
    <Screen title={t('maze.name')} game="maze" className="maze-menu">
      {(['play', 'watch'] as const).map((group) => (
        <section key={group} className="maze-modes" aria-label={t(`maze.modes.${group}`)}>
          {GROUPS[group].map((entry) => (
            <Card key={entry} entry={entry} />
          ))}
        </section>
      ))}
    </Screen>
  );
}
