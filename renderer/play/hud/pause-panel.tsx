import { ArrowLeft, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../games/text/translate';
import { Button } from '../../ui/controls/button';
import type { Session } from '../session/session';

interface PausePanelProps {
  readonly session: Session;
  /** What becomes of the run when it is left. */
  readonly note?: string;
  /** The buttons between Resume and Leave. */
  readonly children: ReactNode;
}

export function PausePanel({ session, note, children }: PausePanelProps): ReactNode {
  return (
    <div className="pause-backdrop">
      <section className="panel stack pause-panel" aria-label={t('play.paused')}>
        <h2>{t('play.paused')}</h2>
        <Button autoFocus tone="primary" icon={Play} onClick={() => session.resume()}>
          {t('play.resume')}
        </Button>
        {children}
        <Button icon={ArrowLeft} onClick={() => session.leave()}>
          {t('play.leave')}
        </Button>
        {note && <p className="muted">{note}</p>}
      </section>
    </div>
  );
}
