import type { ReactNode } from 'react';
import { revealToBot } from '../../../games/maze/view/tile-styles';
import { t } from '../../../games/text/translate';
import { Screen } from '../../components/screen';
import { goTo } from '../../navigation/places';
import { type Mode, MODES } from './draft';
import { MazePicture } from './maze-picture';
import { chooseMode } from './menu-state';
import { botWalk, type Sample, sampleLevel, sampleWalk } from './samples';

const SAMPLES: Record<Mode, Sample> = {
  solo: sampleWalk(sampleLevel({ algorithm: 'backtracker' }), 30),
  key: sampleWalk(sampleLevel({}, 'key'), 0),
  race: { ...botWalk(sampleLevel({}), 'left-hand', 90), reveal: revealToBot },
  versus: sampleWalk(sampleLevel({ fog: true, algorithm: 'backtracker' }, 'versus'), 34),
  tournament: botWalk(sampleLevel({ width: 33, height: 21 }), 'flood-fill', 1000),
};

export function ModeScreen(): ReactNode {
  return (
    <Screen title={t('maze.name')} game="maze" className="maze-menu">
      <h2>{t('maze.modes.label')}</h2>
      <div className="maze-modes">
        {MODES.map((mode) => (
          <button key={mode} type="button" className="maze-mode" onClick={() => chooseMode(mode)}>
            <MazePicture {...SAMPLES[mode]} side={300} />
            <strong>{t(`maze.modes.${mode}.name`)}</strong>
            <span className="muted">{t(`maze.modes.${mode}.about`)}</span>
          </button>
        ))}
        {(['descent', 'lab'] as const).map((page) => (
          <button
            key={page}
            type="button"
            className="maze-mode"
            onClick={() => goTo({ screen: 'game', game: 'maze', page })}
          >
            <strong>{t(`maze.${page}.name`)}</strong>
            <span className="muted">{t(`maze.${page}.about`)}</span>
          </button>
        ))}
      </div>
    </Screen>
  );
}
