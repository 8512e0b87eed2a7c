import { CaseUpper } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { LegendSheet } from '../../../../electron/games/so_long/shared/channels';
import { mapSetup } from '../../../../games/so_long/puzzle/rules/revisions';
import { describeFinding } from '../../../../games/so_long/texts/findings';
import { type Legend, type Meaning, MEANINGS } from '../../../../games/so_long/ber/legend';
import type { MapReport } from '../../../../games/so_long/ber/report';
import { openLetters, readUnder } from '../../../../games/so_long/ber/letters';
import { t } from '../../../../games/text/translate';
import { Button, IconButton } from '../../../ui/controls/button';
import { Dialog } from '../../../ui/controls/dialog';
import { Choice } from '../../../ui/controls/fields';
import { Pager } from '../../../ui/controls/pager';
import { ask } from '../../../platform/ipc';
import { showModal } from '../../../platform/navigation/modals';
import { MapPicture } from './map-picture';
import { PiecePicture } from './piece-picture';
import { usePar } from './use-par';

function WinnableNote({ report }: { readonly report: MapReport }): ReactNode {
  const setup = useMemo(() => (report.valid ? mapSetup(report.rows.join('\n')) : null), [report]);
  const { winnable, progress, solving } = usePar(setup, { keep: false });
  const [fault] = report.errors;
  if (fault) return <output className="field-error">{describeFinding(fault)}</output>;
  if (winnable || progress) return <output className="verdict-grade">{t('so_long.library.legend.winnable')}</output>;
  if (solving) return <output className="muted">{t('so_long.library.legend.trying')}</output>;
  return (
    <output className="verdict-grade doubtful">
      {t(winnable === false ? 'so_long.par.unwinnable' : 'so_long.par.undecided')}
    </output>
  );
}

interface PreviewProps {
  readonly maps: LegendSheet['maps'];
  readonly map: LegendSheet['maps'][number];
  readonly legend: Legend;
  readonly onTurn: (id: string) => void;
}

function Preview({ maps, map, legend, onTurn }: PreviewProps): ReactNode {
  const report = useMemo(() => readUnder(map, legend), [map, legend]);
  return (
    <div className="legend-preview">
      <div className="row">
        <bdi title={map.name}>{map.name}</bdi>
        <Pager
          page={maps.indexOf(map)}
          pages={maps.length}
          previous={t('so_long.library.legend.previous')}
          next={t('so_long.library.legend.next')}
          onTurn={(page) => onTurn(maps[page]!.id)}
        />
      </div>
      <MapPicture
        className="thumbnail"
        label={t('so_long.import.picture', { name: map.name })}
        rows={report.rows}
        marks={report.valid ? undefined : report.marks}
      />
      <WinnableNote report={report} />
    </div>
  );
}

interface LegendProps {
  /** The id of a folder, or of a map that is in none. */
  readonly id: string;
  /** The map to show first. */
  readonly previewId?: string;
}

type DialogProps = LegendProps & { readonly sheet: LegendSheet; readonly onClose: () => void };

function LegendDialog({ id, previewId, sheet, onClose }: DialogProps): ReactNode {
  const open = useMemo(() => new Map(sheet.maps.map((map) => [map, openLetters(map)])), [sheet]);
  const letters = [...new Set([...open.values()].flat())].sort();
  const first = sheet.maps.find((map) => map.id === previewId) ?? sheet.maps[0]!;
  const [legend, setLegend] = useState(sheet.legend);
  const [letter, setLetter] = useState(open.get(first)![0]!);
  const [shownId, setShownId] = useState(first.id);
  const [isSaving, setIsSaving] = useState(false);
  const holders = sheet.maps.filter((map) => open.get(map)!.includes(letter));
  const broken = useMemo(() => sheet.maps.filter((map) => !readUnder(map, legend).valid).length, [sheet, legend]);
  const meaningOf = (character: string): Meaning => legend[character] ?? 'wanderer';
  const save = (): void => {
    if (isSaving) return;
    setIsSaving(true);
    void ask('maps.setLegend', { id, legend })
      .then(onClose)
      .finally(() => setIsSaving(false));
  };
  return (
    <Dialog wide game="so_long" title={t('so_long.library.legend.title')} onClose={onClose}>
      <div className="legend-letters">
        <Choice
          label={t('so_long.library.legend.letters')}
          value={letter}
          options={letters.map((value) => ({
            value,
            label: (
              <>
                {value} <PiecePicture part={meaningOf(value)} />
              </>
            ),
          }))}
          onChange={setLetter}
        />
      </div>
      <div className="legend-choices">
        <Choice
          look="cards"
          label={t('so_long.library.legend.meaning', { letter })}
          value={meaningOf(letter)}
          options={MEANINGS.map((value) => ({
            value,
            label: (
              <>
                <PiecePicture part={value} /> {t(`so_long.pieces.${value}`)}
              </>
            ),
          }))}
          onChange={(meaning) => setLegend({ ...legend, [letter]: meaning })}
        />
        <Preview
          maps={holders}
          map={holders.find((map) => map.id === shownId) ?? holders[0]!}
          legend={legend}
          onTurn={setShownId}
        />
      </div>
      <div className="dialog-actions legend-actions">
        <p className={broken > 0 ? 'field-error' : 'muted'}>
          {broken > 0 ? t('so_long.library.legend.breaks', { number: broken }) : t('so_long.library.legend.keeps')}
        </p>
        <Button onClick={onClose}>{t('common.cancel')}</Button>
        <Button autoFocus tone="primary" onClick={save}>
          {t(isSaving ? 'so_long.library.legend.saving' : 'so_long.library.legend.save')}
        </Button>
      </div>
    </Dialog>
  );
}

/** The dialog is not a child of a card or row, since saving may unmount that one. */
async function editLegend(props: LegendProps): Promise<void> {
  const sheet = await ask('maps.legend', { id: props.id });
  if (sheet.maps.length > 0) showModal('legend', (close) => <LegendDialog {...props} sheet={sheet} onClose={close} />);
}

type ButtonProps = LegendProps & { readonly name: string; readonly iconOnly?: boolean };

export function LegendButton({ name, iconOnly, ...props }: ButtonProps): ReactNode {
  const label = t('so_long.library.legend.open', { name });
  const button = { icon: CaseUpper, onClick: () => void editLegend(props) };
  if (iconOnly) return <IconButton {...button} label={label} />;
  return (
    <Button {...button} aria-label={label}>
      {t('so_long.library.legend.button')}
    </Button>
  );
}
