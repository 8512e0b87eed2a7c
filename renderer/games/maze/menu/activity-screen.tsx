import type { ReactNode } from 'react';
import { t } from '../../../../games/text/translate';
import { Picture } from '../../../ui/controls/picture';
import { Screen } from '../../../ui/screen/screen';
import { goTo } from '../../../platform/navigation/places';
import '../shared/maze.css';
import { chooseActivity } from './menu-state';
import { ACTIVITY_PICTURES } from './activity-pictures';
import './activity-screen.css';

/** Of the games, the first two are shown large. */
const CARDS = {
  games: ['solo', 'descent', 'key', 'versus', 'workshop'],
  workshop: ['lab', 'editor', 'library', 'race', 'tournament', 'study'],
} as const;
export type Home = keyof typeof CARDS;
type Entry = (typeof CARDS)[Home][number];

/** The cards that lead to a page of their own, and where their texts are. */
const PAGES = {
  descent: 'maze.descent',
  workshop: 'maze.modes.workshop',
  lab: 'maze.lab',
  editor: 'maze.lab.editor',
  library: 'maze.library',
} as const;

function isPage(entry: Entry): entry is keyof typeof PAGES {
  return entry in PAGES;
}

function Card({ entry }: { readonly entry: Entry }): ReactNode {
  const texts = isPage(entry) ? PAGES[entry] : (`maze.modes.${entry}` as const);
  const open = (): void =>
    isPage(entry) ? goTo({ screen: 'game', game: 'maze', page: entry }) : chooseActivity(entry);
  return (
    <button type="button" className="maze-card maze-activity" data-activity={entry} onClick={open}>
      <Picture className="pixel-art" src={ACTIVITY_PICTURES[entry]} alt="" />
      <span>
        <strong>{t(`${texts}.name`)}</strong> <small className="muted">{t(`${texts}.about`)}</small>
      </span>
    </button>
  );
}

export function ActivityScreen({ home }: { readonly home: Home }): ReactNode {
  return (
    <Screen title={t(home === 'games' ? 'maze.name' : 'maze.modes.workshop.name')} game="maze" className="maze-menu">
      <div className="maze-activities" data-group={home}>
        {CARDS[home].map((entry) => (
          <Card key={entry} entry={entry} />
        ))}
      </div>
    </Screen>
  );
}
