import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import icon from '../../assets/icons/128x128.png';
import { GAMES, type GameId } from '../../games/core/game';
import { t } from '../../texts/translate';
import { IconButton } from '../components/button';
import { Picture } from '../components/picture';
import { Screen } from '../components/screen';
import { useArcade } from '../state/arcade';
import { copyText } from '../state/clipboard';
import './pages.css';

const ORIGINAL_AUTHORS: Record<GameId, string> = {
  so_long: 'csilva-s (Solractys)',
  blockout: 'João Guilherme Reis Caldeira Brant',
  maze: 'paulxcalder, DaniiarAbd',
};

const LICENCES = {
  MIT: 'Electron, React, PixiJS, better-sqlite3, Zod, Zustand, i18next, Commander, electron-log, ZzFX, csv-stringify',
  'Apache 2.0': 'React Aria',
  ISC: 'Lucide',
  'SIL OFL 1.1': 'Inter, Jersey 15, Handjet',
};

export default function About(): ReactNode {
  const { version, dataFolder } = useArcade();
  return (
    <Screen title={t('about.title')} className="narrow-page">
      <section className="about-banner">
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
          {GAMES.map((game) => (
            <div key={game}>
              <dt>{t(`games.${game}.name`)}</dt>
              <dd>{ORIGINAL_AUTHORS[game]}</dd>
            </div>
          ))}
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
