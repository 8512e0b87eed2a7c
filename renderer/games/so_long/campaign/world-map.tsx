import { Play } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import heroUrl from '../../../../assets/art/so_long/hero.png';
import ROADS from '../../../../assets/art/so_long/roads.json';
import castle from '../../../../assets/art/so_long/world-castle.png';
import forest from '../../../../assets/art/so_long/world-forest.png';
import frost from '../../../../assets/art/so_long/world-frost.png';
import marsh from '../../../../assets/art/so_long/world-marsh.png';
import ruins from '../../../../assets/art/so_long/world-ruins.png';
import type { LibraryMap } from '../../../../electron/games/so_long/shared/channels';
import type { World } from '../../../../games/so_long/shared/worlds';
import { Picture } from '../../../ui/controls/picture';
import { mapTitle } from '../shared/map-title';
import { MedalIcon } from '../shared/medal';

const PICTURES: Readonly<Record<World, string>> = { forest, ruins, frost, marsh, castle };

/** Spreads `count` stops evenly along a world's road. Positions are in pixels of its picture. */
function spotOf(world: World, index: number, count: number): CSSProperties {
  const road = ROADS[world].split(' ');
  const [x, y] = road[Math.round((index * (road.length - 1)) / (count - 1))]!.split(',');
  return { '--x': x, '--y': y } as CSSProperties;
}

interface WorldMapProps {
  readonly world: World;
  readonly stops: readonly LibraryMap[];
  /** The first stop's place in the whole campaign, counted from 1. */
  readonly firstNumber: number;
  readonly current: LibraryMap;
  readonly onPress: (map: LibraryMap) => void;
}

/** Only the mouse clicks its stops. Keys and the pad move the hero while the Play button keeps the focus. */
export function WorldMap({ world, stops, firstNumber, current, onPress }: WorldMapProps): ReactNode {
  return (
    <div className="panel world-map">
      <div className="world-land">
        <Picture className="pixel-art" src={PICTURES[world]} alt="" />
        <ol start={firstNumber}>
          {stops.map((map, index) => (
            <li key={map.id} style={spotOf(world, index, stops.length)}>
              <button
                type="button"
                className="world-stop"
                tabIndex={-1}
                title={mapTitle(map.title)}
                aria-label={`${firstNumber + index} ${mapTitle(map.title)}`}
                aria-current={map === current ? 'step' : undefined}
                data-won={map.won || undefined}
                onClick={() => onPress(map)}
              >
                {firstNumber + index}
              </button>
              {map.medal && <MedalIcon medal={map.medal} />}
              {map.isWaiting && <Play aria-hidden className="world-waiting" size={14} />}
            </li>
          ))}
        </ol>
        <span key={world} className="world-hero" style={spotOf(world, stops.indexOf(current), stops.length)}>
          <Picture className="pixel-art" src={heroUrl} alt="" />
        </span>
      </div>
    </div>
  );
}
