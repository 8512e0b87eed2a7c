import { Lightbulb, Lock, Medal, Play } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import heroUrl from '../../../../assets/art/so_long/hero.png';
import ROADS from '../../../../assets/art/so_long/roads.json';
import castle from '../../../../assets/art/so_long/world-castle.png';
import forest from '../../../../assets/art/so_long/world-forest.png';
import frost from '../../../../assets/art/so_long/world-frost.png';
import marsh from '../../../../assets/art/so_long/world-marsh.png';
import ruins from '../../../../assets/art/so_long/world-ruins.png';
import type { World } from '../../../../games/so_long/shared/worlds';
import { t } from '../../../../games/text/translate';
import { Picture } from '../../../ui/controls/picture';
import { mapTitle } from '../shared/map-title';
import { MedalIcon } from '../shared/medal';
import type { Stop } from './stops';
import './world-map.css';

const PICTURES: Readonly<Record<World, string>> = { forest, ruins, frost, marsh, castle };
const NUMERALS = ['I', 'II', 'III', 'IV', 'V', 'VI'];

/** Spreads stops evenly along their world's road or trail. Positions are in pixels of its picture. */
function spotOf(stop: Stop, stops: readonly Stop[]): CSSProperties {
  const points = ROADS[stop.isHard ? 'trail' : stop.world].split(' ');
  const onWay = stops.filter(({ isHard }) => isHard === stop.isHard);
  const [x, y] = points[Math.round((onWay.indexOf(stop) * (points.length - 1)) / (onWay.length - 1 || 1))]!.split(',');
  return { '--x': x, '--y': y } as CSSProperties;
}

/** What hangs under a stop: its medal, the mark of a win with a hint, or the medals that would open it. */
function StopMark({ stop: { medal, won, isOpen, medals } }: { readonly stop: Stop }): ReactNode {
  if (medal) return <MedalIcon medal={medal} />;
  if (won) {
    return (
      <span className="world-mark hinted">
        <Lightbulb aria-hidden strokeWidth={3} />{' '}
        <span className="visually-hidden">{t('so_long.menu.wonWithHint')}</span>
      </span>
    );
  }
  return (
    !isOpen && (
      <span className="world-mark">
        <Medal aria-hidden /> {t('so_long.hud.share', { part: medals.held, whole: medals.needed })}
      </span>
    )
  );
}

interface WorldMapProps {
  /** Those of one world. */
  readonly stops: readonly Stop[];
  /** The first stop's place on the whole road, counted from 1. */
  readonly firstNumber: number;
  readonly current: Stop;
  readonly onPress: (stop: Stop) => void;
  /** Over the picture. */
  readonly children: ReactNode;
}

/** Only the mouse clicks its stops. Keys and the pad move the hero while the Play button keeps the focus. */
export function WorldMap({ stops, firstNumber, current, onPress, children }: WorldMapProps): ReactNode {
  const item = (stop: Stop, index: number): ReactNode => {
    const name = mapTitle(stop.title);
    const number = stop.isHard ? NUMERALS[index] : firstNumber + index;
    return (
      <li key={stop.id} style={spotOf(stop, stops)}>
        <button
          type="button"
          className="world-stop"
          tabIndex={-1}
          title={name}
          aria-label={`${number} ${stop.isOpen ? name : t('so_long.road.lockedMap', { name })}`}
          aria-current={stop === current ? 'step' : undefined}
          data-won={stop.won || undefined}
          data-locked={!stop.isOpen || undefined}
          onClick={() => onPress(stop)}
        >
          {stop.isOpen ? number : <Lock aria-hidden size={14} strokeWidth={3} />}
        </button>
        <StopMark stop={stop} />
        {stop.isWaiting && <Play aria-hidden className="world-waiting" size={14} />}
      </li>
    );
  };
  return (
    <div className="panel world-map">
      <div className="world-land">
        <Picture className="pixel-art" src={PICTURES[current.world]} alt="" />
        <ol start={firstNumber}>{stops.filter(({ isHard }) => !isHard).map(item)}</ol>
        <ol className="world-trail" aria-label={t('so_long.road.hardMaps')}>
          {stops.filter(({ isHard }) => isHard).map(item)}
        </ol>
        <span key={current.world} className="world-hero" style={spotOf(current, stops)}>
          <Picture className="pixel-art" src={heroUrl} alt="" />
        </span>
      </div>
      {children}
    </div>
  );
}
