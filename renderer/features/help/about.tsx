import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import icon from '../../../assets/icons/128x128.png';
import { gameIds } from '../../../games/core/registry';
import { gameText, t } from '../../../games/text/translate';
import { IconButton } from '../../ui/controls/button';
import { Picture } from '../../ui/controls/picture';
import { Screen } from '../../ui/screen/screen';
import { useArcade } from '../../platform/data/arcade';
import { frontendOf } from '../../play/mode/frontend';
import { copyText } from '../../platform/navigation/toasts';
import './help.css';

const LICENCES = {
  MIT: 'Electron, React, PixiJS, better-sqlite3, Zod, Zustand, TanStack Query and Virtual, i18next, Commander, electron-log, ZzFX, csv-stringify',
  'Apache 2.0': 'React Aria',
  ISC: 'Lucide',
  'SIL OFL 1.1': 'Inter, Jersey 15, Handjet',
};

export default function About(): ReactNode {
  const { version, dataFolder } = useArcade();
  return (
    <Screen title={t('about.title')} className="narrow-page">
      <section className="panel about-banner">
        <Picture src={icon} width={96} height={96} alt="" />
        <div>
          <h2>{t('launcher.title')}</h2>
          <p>{t('about.version', { version })}</p>
          <p className="muted">{t('about.summary')}</p>
        </div>
      </section>
      <section className="panel stack">
        <h2>{t('about.dataFolder')}</h2>
        <div className="about-folder">
          <span className="selectable">{dataFolder}</span>
          <IconButton icon={Copy} label={t('about.copyFolder')} onClick={() => copyText(dataFolder)} />
        </div>
      </section>
      <section className="panel stack">
        <h2>{t('about.originals')}</h2>
        <p className="muted">{t('about.originalsNote')}</p>
        <dl className="pairs">
          {gameIds()
            .map(frontendOf)
            .map(
              ({ game, originalAuthors }) =>
                originalAuthors && (
                  <div key={game}>
                    <dt>{gameText(game, 'name')}</dt>
                    <dd>{originalAuthors}</dd>
                  </div>
                ),
            )}
        </dl>
      </section>
      <section className="panel stack">
        <h2>{t('about.licences')}</h2>
        <p className="muted">{t('about.ownLicence')}</p>
        <dl className="pairs">
          {Object.entries(LICENCES).map(([licence, works]) => (
            <div key={licence}>
              <dt>{licence}</dt>
              <dd>{works}</dd>
            </div>
          ))}
        </dl>
      </section>
    </Screen>
  );
}
