import { CircleStop } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatNumber } from '../../../../games/text/format';
import { t } from '../../../../games/text/translate';
import { IconButton } from '../../../ui/controls/button';
import { Switch } from '../../../ui/controls/fields';
import type { ParSearch } from '../shared/use-par';
import { useEditor } from './model/store';
import type { Inspection } from './model/inspection';

interface ParPanelProps {
  readonly inspection: Inspection;
  readonly search: ParSearch;
}

function describeSearch({
  inspection: { report },
  search: { par, winnable, progress, solving },
}: ParPanelProps): string {
  if (!report.valid) return t('so_long.editor.par.needsMap');
  if (winnable === false) return t('so_long.par.unwinnable');
  if (winnable === null && !solving) return t('so_long.par.undecided');
  if (par?.optimal)
    return t('so_long.editor.par.gems', { count: report.collectibles, number: formatNumber(report.collectibles) });
  const best = par ?? progress;
  if (best) return t('so_long.editor.par.bound', { number: formatNumber(best.lowerBound) });
  return t(solving ? 'so_long.editor.par.solving' : 'so_long.editor.par.stopped');
}

export function ParPanel(props: ParPanelProps): ReactNode {
  const { par, progress, solving } = props.search;
  const showsRoute = useEditor((state) => state.showsRoute);
  const best = par ?? progress;
  const claim = par?.optimal ? 'proven' : best ? 'bestKnown' : 'shortest';
  return (
    <section className="editor-card editor-par" aria-label={t(`so_long.editor.par.${claim}`)} data-claim={claim}>
      <h2 className="label">{t(`so_long.editor.par.${claim}`)}</h2>
      <div className="editor-par-value">
        <output>{best ? formatNumber(best.moves) : '–'}</output>
        {solving && progress && (
          <IconButton icon={CircleStop} label={t('so_long.editor.par.stop')} onClick={() => props.search.cancel()} />
        )}
      </div>
      <p className="muted">{describeSearch(props)}</p>
      <Switch
        label={t('so_long.editor.par.route')}
        on={showsRoute}
        onChange={(on) => useEditor.setState({ showsRoute: on })}
      />
    </section>
  );
}
