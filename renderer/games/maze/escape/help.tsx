import { type ReactNode, useState } from 'react';
import { t } from '../../../../games/text/translate';
import { MazePicture } from '../shared/maze-picture';
import { sampleLevel, sampleWalk } from '../shared/samples';
import './escape.css';

export function Help(): ReactNode {
  const [samples] = useState(() => ({
    trail: sampleWalk(sampleLevel({}), 32),
    fog: sampleWalk(sampleLevel({ fog: true }), 32),
    path: sampleWalk(sampleLevel({}), 4, true),
  }));
  return (
    <>
      <h2>{t('maze.help.goalTitle')}</h2>
      <p>{t('maze.help.goal')}</p>
      <div className="maze-help-pictures">
        {(['trail', 'fog', 'path'] as const).map((topic) => (
          <figure key={topic}>
            <MazePicture {...samples[topic]} side={220} />
            <figcaption className="muted">{t(`maze.help.${topic}`)}</figcaption>
          </figure>
        ))}
      </div>
      <h3>{t('maze.help.movingTitle')}</h3>
      <p>{t('maze.help.moving')}</p>
      <h3>{t('maze.help.botsTitle')}</h3>
      <p>{t('maze.help.bots')}</p>
      <h3>{t('maze.help.keysTitle')}</h3>
      <p>{t('maze.help.keys')}</p>
    </>
  );
}
