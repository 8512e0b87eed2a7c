import { ChevronLeft, ChevronRight, Lock, PencilRuler, Play } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, type Ref, useId } from 'react';
import { t } from '../../../../games/text/translate';
import { Button, IconButton } from '../../../ui/controls/button';
import { openEditor } from '../editor/model/open';
import { MapFacts } from '../shared/map-facts';
import { MapPicture } from '../shared/map-picture';
import { mapTitle } from '../shared/map-title';
import { describeLock } from './around-a-run';
import type { Stop } from './stops';

const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

function OpenPreview({ stop: { title, rows, world } }: { readonly stop: Stop }): ReactNode {
  const name = mapTitle(title);
  return (
    <>
      <MapPicture className="preview" rows={rows} world={world} />
      <span className="map-edit">
        <IconButton
          tone="plain"
          icon={PencilRuler}
          label={t('so_long.menu.editCopy', { name })}
          onClick={() => openEditor({ name, rows })}
        />
      </span>
    </>
  );
}

function LockedPreview({ id, stop }: { readonly id: string; readonly stop: Stop }): ReactNode {
  return (
    <div className="locked-preview" id={id}>
      <Lock aria-hidden size={28} />
      <p>{describeLock(stop)}</p>
      <p className="muted">{t('so_long.road.anyMedal')}</p>
    </div>
  );
}

interface StopPanelProps {
  readonly stop: Stop;
  readonly playButton: Ref<HTMLButtonElement>;
  readonly onStep: (by: number) => void;
  readonly onPlay: () => void;
}

export function StopPanel({ stop, playButton, onStep, onPlay }: StopPanelProps): ReactNode {
  const name = mapTitle(stop.title);
  const id = useId();
  const walk = (event: KeyboardEvent): void => {
    const by = STEPS[event.code];
    if (by === undefined) return;
    event.preventDefault();
    onStep(by);
  };
  return (
    <section className="panel stop-panel" data-hard={stop.isHard || undefined}>
      {stop.isOpen ? <OpenPreview stop={stop} /> : <LockedPreview id={`${id}facts`} stop={stop} />}
      <h2 aria-live="polite">{name}</h2>
      {stop.isOpen && <MapFacts id={`${id}facts`} map={stop} />}
      {/* A locked map's button keeps the focus, since the arrows walk on from it. */}
      <Button
        ref={playButton}
        tone={stop.isOpen ? 'primary' : 'plain'}
        className="large campaign-play"
        data-autofocus
        data-focus-id="campaign"
        aria-label={t(stop.isOpen ? 'so_long.menu.play' : 'so_long.road.lockedMap', { name })}
        aria-describedby={`${id}facts ${id}keys`}
        aria-disabled={!stop.isOpen}
        icon={stop.isOpen ? Play : Lock}
        onKeyDown={walk}
        onClick={onPlay}
      >
        {t(stop.isOpen ? 'so_long.import.play' : 'play.locked')}
      </Button>
      <p id={`${id}keys`} className="muted stop-keys">
        <ChevronLeft aria-hidden size={16} /> {t('so_long.menu.walk')} <ChevronRight aria-hidden size={16} />
      </p>
    </section>
  );
}
