import { ArrowRight, SkipForward } from 'lucide-react';
import { type CSSProperties, type ReactNode, useEffect, useState } from 'react';
import gemsUrl from '../../../../assets/art/so_long/ending-gems.png';
import hardUrl from '../../../../assets/art/so_long/ending-hard.png';
import crownedUrl from '../../../../assets/art/so_long/ending-hero-crowned.png';
import heroUrl from '../../../../assets/art/so_long/ending-hero.png';
import nightUrl from '../../../../assets/art/so_long/ending-night.png';
import roadUrl from '../../../../assets/art/so_long/ending-road.png';
import type { Sound } from '../../../../games/drawing/view';
import { WORLDS } from '../../../../games/so_long/shared/worlds';
import { t } from '../../../../games/text/translate';
import { Button } from '../../../ui/controls/button';
import { Picture } from '../../../ui/controls/picture';
import { Screen, useInitialFocus } from '../../../ui/screen/screen';
import { changePreferences, reducedMotion, useArcade } from '../../../platform/data/arcade';
import { useKeys } from '../../../platform/input/use-keys';
import { goBack } from '../../../platform/navigation/places';
import { playSound } from '../../../platform/sound/audio';
import { useMusic } from '../../../platform/sound/music';
import { DataStatus } from '../../../play/saving/notices';
import { MedalTally } from '../shared/medal';
import { type Ending, endingOf } from './endings';
import { ENDING_TUNE } from './music';
import { countWins, type Stop } from './stops';
import { useStops } from './use-stops';
import './ending.css';

const ART: Readonly<Record<Ending, { land: string; hero: string }>> = {
  road: { land: roadUrl, hero: heroUrl },
  hard: { land: hardUrl, hero: crownedUrl },
};
/** The hero's walk from one world to the next. */
const LEG_MS = 1680;
const BELL: Sound = [0.5, 0, 587, 0.005, 0.1, 0.6, 0, 1.2];
/** In semitones: each world's gem rings higher, up the chord of the tune. */
const BELL_NOTES = [-5, 0, 4, 7, 12];

/** How many worlds the hero has passed, and how to skip to the last. */
function useWalk(): readonly [passed: number, skip: () => void] {
  const [passed, setPassed] = useState(reducedMotion() ? WORLDS.length : 0);
  useEffect(() => {
    if (passed === WORLDS.length) return undefined;
    const timer = setTimeout(() => {
      playSound(BELL, 2 ** (BELL_NOTES[passed]! / 12));
      setPassed(passed + 1);
    }, LEG_MS);
    return () => clearTimeout(timer);
  }, [passed]);
  return [passed, () => setPassed(WORLDS.length)];
}

function whatIsLeft(stops: readonly Stop[]): string {
  const counts = {
    road: stops.filter(({ isHard, won }) => !isHard && !won).length,
    hard: stops.filter(({ isHard, won }) => isHard && !won).length,
    gold: stops.filter(({ won, medal }) => won && medal !== 'gold').length,
  };
  const parts = (['road', 'hard', 'gold'] as const)
    .filter((kind) => counts[kind] > 0)
    .map((kind) => t(`so_long.road.ending.left.${kind}`, { count: counts[kind] }));
  return parts.length > 0
    ? t('so_long.road.ending.left.list', { list: parts.join(', ') })
    : t('so_long.road.ending.left.none');
}

function WorldTallies({ stops, passed }: { readonly stops: readonly Stop[]; readonly passed: number }): ReactNode {
  return (
    <ul>
      {WORLDS.map((world, index) => {
        const { won, total } = countWins(stops.filter((stop) => stop.world === world));
        return (
          index < passed && (
            <li key={world} style={{ '--world': index } as CSSProperties}>
              <Picture className="pixel-art" src={gemsUrl} alt="" />
              {t(`so_long.campaign.worlds.${world}`)}{' '}
              <strong>{t('so_long.hud.share', { part: won, whole: total })}</strong>
            </li>
          )
        );
      })}
    </ul>
  );
}

function EndingScene({ stops, ending }: { readonly stops: readonly Stop[]; readonly ending: Ending }): ReactNode {
  const name = useArcade((state) => state.player ?? '');
  const main = useInitialFocus();
  const [passed, skip] = useWalk();
  const isOver = passed === WORLDS.length;
  const goOn = isOver ? goBack : skip;
  // A tune goes on from where it stopped, and a copy begins afresh.
  const [tune] = useState(() => ({ ...ENDING_TUNE }));
  useMusic(tune, true, () => (passed / WORLDS.length) * (ending === 'hard' ? 0.9 : 0.6));
  useKeys((event) => event.code === 'Escape' && goOn());
  useEffect(() => changePreferences({ soLongEnding: ending }), [ending]);
  const heading = t(`so_long.road.ending.${ending}.${isOver ? 'title' : 'opening'}`, { name });
  const measures = { '--walk': `${LEG_MS * WORLDS.length}ms`, '--letters': heading.length } as CSSProperties;
  return (
    <main ref={main} className="ending" data-game="so_long" data-over={isOver || undefined} style={measures}>
      <div className="ending-land">
        <Picture className="pixel-art" src={nightUrl} alt="" />
        <Picture className="pixel-art ending-light" src={ART[ending].land} alt="" />
        <Picture className="pixel-art ending-hero" src={ART[ending].hero} alt="" />
        <WorldTallies stops={stops} passed={passed} />
      </div>
      <header aria-live="polite">
        <h1>{heading}</h1>
        {isOver && <p>{t(`so_long.road.ending.${ending}.story`)}</p>}
      </header>
      <footer>
        {isOver && (
          <div className="ending-summary" id="ending-summary">
            <div className="row">
              <strong>{t('so_long.menu.progress', countWins(stops))}</strong>
              <MedalTally medals={stops.map(({ medal }) => medal)} />
            </div>
            <p className="muted">{whatIsLeft(stops)}</p>
          </div>
        )}
        <Button
          data-autofocus
          tone={isOver ? 'primary' : 'plain'}
          icon={isOver ? ArrowRight : SkipForward}
          aria-describedby={isOver ? 'ending-summary' : undefined}
          // A held key skips the walk, and must not go on to close what it led to.
          onKeyDown={(event) => event.repeat && event.preventDefault()}
          onClick={(event) => event.detail < 2 && goOn()}
        >
          {t(isOver ? 'launcher.continue' : 'so_long.road.ending.skip')}
        </Button>
      </footer>
    </main>
  );
}

/** The hero walks the five worlds once more while the light comes up, and then the player's tally is shown. */
export default function EndingPage(): ReactNode {
  const { stops, query } = useStops();
  if (stops) return <EndingScene stops={stops} ending={endingOf(stops) ?? 'road'} />;
  return (
    query.isError && (
      <Screen title={t('so_long.name')} game="so_long">
        <DataStatus of={[query]} />
      </Screen>
    )
  );
}
