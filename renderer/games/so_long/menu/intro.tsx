import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import logoUrl from '../../../../assets/art/so_long/intro.png';
import { FRAME_MS } from '../../../../games/so_long/shared/view/sheet';
import { t } from '../../../../games/text/translate';
import { Picture } from '../../../ui/controls/picture';
import { Scenery } from '../../../ui/screen/scenery';
import { reducedMotion } from '../../../platform/data/arcade';
import '../shared/so-long.css';
import './intro.css';

const LOGO = { width: 192, height: 96, frames: 7 };
/** How long the finished logo stays. */
const HOLD_MS = 700;
/** The most of the window's width that the logo takes. */
const WIDTH_SHARE = 0.7;

/** The animated logo. Any key or click ends it early. */
export function Intro({ onDone }: { readonly onDone: () => void }): ReactNode {
  const [frame, setFrame] = useState(reducedMotion() ? LOGO.frames - 1 : 0);
  const finish = useEffectEvent(onDone);

  useEffect(() => {
    const last = frame === LOGO.frames - 1;
    const timer = setTimeout(() => (last ? finish() : setFrame(frame + 1)), last ? HOLD_MS : FRAME_MS);
    return () => clearTimeout(timer);
  }, [frame]);

  useEffect(() => {
    const listening = new AbortController();
    const skip = (event: KeyboardEvent | MouseEvent): void => {
      // The key must not go on to press whatever gets the focus next.
      event.preventDefault();
      if (!('repeat' in event && event.repeat)) finish();
    };
    window.addEventListener('keydown', skip, { capture: true, signal: listening.signal });
    window.addEventListener('click', skip, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);

  const scale = Math.max(1, Math.floor((innerWidth * devicePixelRatio * WIDTH_SHARE) / LOGO.width)) / devicePixelRatio;
  const width = LOGO.width * scale;
  return (
    <main className="so-long-intro" data-game="so_long">
      <Scenery game="so_long" />
      <Picture
        className="pixel-art"
        src={logoUrl}
        alt={t('so_long.name')}
        style={{ width, height: LOGO.height * scale, objectPosition: `${-frame * width}px 0` }}
      />
      <p className="muted">{t('so_long.intro.skip')}</p>
    </main>
  );
}
