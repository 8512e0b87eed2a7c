import { ArrowLeft } from 'lucide-react';
import { type CSSProperties, type ReactNode, type RefObject, useEffect, useRef } from 'react';
import type { GameId } from '../../../games/core/game';
import { t } from '../../../games/text/translate';
import { controlsIn, focusIdentity, openDialog } from '../../platform/input/focus';
import { useKeys } from '../../platform/input/use-keys';
import { goBack, useNavigation } from '../../platform/navigation/places';
import { IconButton } from '../controls/button';
import { PlayerBadge } from '../players/player-badge';
import { Scenery } from './scenery';

/**
 * Puts the focus back on the control that led away, or else on `[data-autofocus]` or the first control. Content may
 * arrive late, so it keeps looking until the player does something.
 */
export function useInitialFocus(): RefObject<HTMLElement | null> {
  const scope = useRef<HTMLElement>(null);
  useEffect(() => {
    const element = scope.current!;
    const { leftFrom } = useNavigation.getState().visits.at(-1)!;
    let placed: Element | null = null;
    const place = (): void => {
      const active = document.activeElement;
      if (openDialog() || (active !== document.body && active !== placed)) return;
      const controls = controlsIn(element.parentElement!);
      const target =
        controls.find((control) => leftFrom && focusIdentity(control) === leftFrom) ??
        controls.find((control) => control.closest('[data-autofocus]')) ??
        controls.find((control) => element.contains(control)) ??
        controls[0];
      target?.focus();
      placed = document.activeElement;
    };
    const observer = new MutationObserver(place);
    const stop = (): void => observer.disconnect();
    observer.observe(element, { childList: true, subtree: true });
    window.addEventListener('keydown', stop, { once: true, capture: true });
    window.addEventListener('pointerdown', stop, { once: true, capture: true });
    place();
    return () => {
      stop();
      window.removeEventListener('keydown', stop, true);
      window.removeEventListener('pointerdown', stop, true);
    };
  }, []);
  return scope;
}

interface ScreenProps {
  readonly title: string;
  /** Sets the accent colour. */
  readonly game?: GameId;
  /** Which of its game's backdrops it has. */
  readonly backdrop?: string;
  /** Buttons for the title bar. */
  readonly actions?: ReactNode;
  /** Replaces the player's name, where that is a button. */
  readonly player?: ReactNode;
  /** What Esc and the back button do. */
  readonly onBack?: () => void;
  readonly className?: string;
  readonly style?: CSSProperties;
  readonly children: ReactNode;
}

export function Screen(props: ScreenProps): ReactNode {
  const { title, game, actions, player = <PlayerBadge />, onBack = goBack, className = '', children } = props;
  const main = useInitialFocus();
  useKeys((event) => event.code === 'Escape' && onBack());
  return (
    <div className="screen" data-game={game}>
      <Scenery game={game} variant={props.backdrop} />
      <header className="title-bar">
        <IconButton icon={ArrowLeft} label={t('common.back')} onClick={onBack} />
        <h1>{title}</h1>
        {actions}
        {player}
      </header>
      <main ref={main} className="screen-body">
        <div className={`screen-content ${className}`} style={props.style}>
          {children}
        </div>
      </main>
    </div>
  );
}
