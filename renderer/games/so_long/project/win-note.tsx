import { type ReactNode, useEffect, useMemo, useState } from 'react';
import type { LibraryMap } from '../../../../electron/games/so_long/shared/channels';
import type { Legend } from '../../../../games/so_long/ber/legend';
import { mapSetup } from '../../../../games/so_long/puzzle/rules/revisions';
import { t } from '../../../../games/text/translate';
import { ask, runJob } from '../../../platform/ipc';
import { Button } from '../../../ui/controls/button';
import { describePar, usePar } from '../shared/use-par';

interface NoteProps {
  readonly map: LibraryMap;
  readonly onLegend: (change: Legend) => void;
}

function NearestLegend({ map: { id }, onLegend }: NoteProps): ReactNode {
  const [change, setChange] = useState<Legend | null>(null);
  useEffect(() => {
    const search = new AbortController();
    void runJob((ticket) => ask('maps.nearestLegend', { id, ticket }), search.signal).then(setChange);
    return () => search.abort();
  }, [id]);
  if (!change) return null;
  const pairs = Object.entries(change).map(([letter, meaning]) => `${letter}: ${t(`so_long.pieces.${meaning}`)}`);
  return <Button onClick={() => onLegend(change)}>{t('so_long.skins.offer', { change: pairs.join(' · ') })}</Button>;
}

/** A map's par, or that it cannot be won and what would change that. */
export function WinNote({ map, onLegend }: NoteProps): ReactNode {
  const level = map.rows.join('\n');
  const setup = useMemo(() => mapSetup(level), [level]);
  const { par, winnable, solving } = usePar(setup, { keep: true });
  if (map.error)
    return <output className="verdict-grade doubtful">{t(`so_long.library.troubles.${map.error}`)}</output>;
  if (par) return <output className="verdict-grade">{describePar(par)}</output>;
  if (solving) return <output className="muted">{t('so_long.par.searching')}</output>;
  return (
    <>
      <output className="verdict-grade doubtful">
        {t(winnable === false ? 'so_long.par.unwinnable' : 'so_long.par.undecided')}
      </output>
      {map.hasLetters && <NearestLegend key={map.id + level} map={map} onLegend={onLegend} />}
    </>
  );
}
