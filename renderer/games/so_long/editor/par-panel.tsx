import { CircleStop } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatNumber } from '../../../../texts/format';
import { t } from '../../../../texts/translate';
import { IconButton } from '../../../components/button';
import { Switch } from '../../../components/fields';
import type { ParSearch } from '../use-par';
import { useEditor } from './store';
import type { Survey } from './survey';

interface ParPanelProps {
  readonly survey: Survey;
  readonly search: ParSearch;
}

function remark({ survey: { report }, search: { par, progress, solving } }: ParPanelProps): string {
  if (!report.valid) return t('editor.par.needsMap');
  if (par?.optimal)
    return t('editor.par.gems', { count: report.collectibles, number: formatNumber(report.collectibles) });
  const best = par ?? progress;
  if (best) return t('editor.par.bound', { number: formatNumber(best.lowerBound) });
  return t(solving ? 'editor.par.solving' : 'editor.par.stopped');
}

export function ParPanel(props: ParPanelProps): ReactNode {
  const { par, progress, solving } = props.search;
  const showsRoute = useEditor((state) => state.showsRoute);
  const best = par ?? progress;
  const claim = par?.optimal ? 'proven' : best ? 'bestKnown' : 'shortest';
  return (
    <section className="editor-card editor-par" data-claim={claim}>
      <h2 className="label">{t(`editor.par.${claim}`)}</h2>
      <div className="editor-figure">
        <output>{best ? formatNumber(best.moves) : '–'}</output>
        {solving && progress && (
          <IconButton icon={CircleStop} label={t('editor.par.stop')} onClick={() => props.search.cancel()} />
        )}
      </div>
      <p className="muted">{remark(props)}</p>
      <Switch label={t('editor.par.route')} on={showsRoute} onChange={(on) => useEditor.setState({ showsRoute: on })} />
    </section>
  );
}
