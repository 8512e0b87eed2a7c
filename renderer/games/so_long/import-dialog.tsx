import { CircleCheck, CircleX, PencilRuler, Play, TriangleAlert } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ImportVerdict } from '../../../electron/games/so_long/channels';
import { describeFinding } from '../../../games/so_long/texts/findings';
import { type MapReport, passesStrict } from '../../../games/so_long/tools/ber/report';
import { t } from '../../../games/text/translate';
import { Button } from '../../components/button';
import { Dialog } from '../../components/dialog';
import { ask } from '../../data/ipc';
import { goHome, isOnPage } from '../../navigation/places';
import { openEditor } from './editor/open';
import { playMap } from './launch';
import { MapPicture } from './map-picture';
import './so-long.css';

const GRADE_ICONS = { passes: CircleCheck, fails: TriangleAlert, unplayable: CircleX };

function gradeOf(report: MapReport): keyof typeof GRADE_ICONS {
  if (!report.valid) return 'unplayable';
  return passesStrict(report) ? 'passes' : 'fails';
}

interface RowProps {
  readonly verdict: ImportVerdict;
  readonly onAsFloor: () => void;
  /** Closes the table, to go somewhere else. */
  readonly onLeave: (go: () => void) => void;
}

function VerdictRow({ verdict, onAsFloor, onLeave }: RowProps): ReactNode {
  const { fileName: name, report, status, map } = verdict;
  const grade = gradeOf(report);
  const Icon = GRADE_ICONS[grade];
  const offersFloor = report.enemies.length > 0;
  return (
    <tr data-grade={grade}>
      <th scope="row">
        <bdi>{name}</bdi>
        {report.rows.length > 0 && (
          <MapPicture
            className={report.valid ? 'accepted' : 'refused'}
            label={t(report.marks.length > 0 ? 'so_long.import.faultyPicture' : 'so_long.import.picture', { name })}
            rows={report.rows}
            marks={report.valid ? undefined : report.marks}
          />
        )}
      </th>
      <td>
        <div className="verdict">
          <p className="verdict-grade">
            <Icon aria-hidden size={20} /> {t(`so_long.import.${grade}`)}
            <span className="badge">{t(`so_long.import.status.${status}`)}</span>
          </p>
          <ul className="selectable">
            {[...report.errors, ...report.notes].map((finding, index) => (
              <li key={index} className={index < report.errors.length ? undefined : 'muted'}>
                {describeFinding(finding)}
              </li>
            ))}
          </ul>
          {offersFloor && <p>{t('so_long.import.enemies', { letters: report.enemies.join(', ') })}</p>}
          {/* One button for both, so that the focus stays on it when the offer is taken. */}
          {(map !== null || offersFloor) && (
            <Button icon={map ? Play : undefined} onClick={() => (map ? onLeave(() => playMap(map)) : onAsFloor())}>
              {t(map ? 'so_long.import.play' : 'so_long.import.asFloor')}
            </Button>
          )}
          {!report.valid && report.rows.length > 0 && (
            <Button icon={PencilRuler} onClick={() => onLeave(() => openEditor({ name, rows: report.rows }))}>
              {t('so_long.import.repair')}
            </Button>
          )}
        </div>
      </td>
    </tr>
  );
}

interface ImportDialogProps {
  readonly verdicts: readonly ImportVerdict[];
  readonly onClose: () => void;
}

export function ImportDialog({ verdicts: given, onClose }: ImportDialogProps): ReactNode {
  const [verdicts, setVerdicts] = useState(given);
  const importAsFloor = async (refusal: ImportVerdict): Promise<void> => {
    const retried = await ask('maps.importEnemiesAsFloor', { ticket: refusal.ticket });
    setVerdicts((shown) => shown.map((verdict) => (verdict === refusal ? retried : verdict)));
  };
  const accepted = verdicts.filter(({ status }) => status !== 'refused').length;
  const onLeave = (go: () => void): void => {
    onClose();
    // A drop can interrupt a game, and leaving the new one must not lead back into that.
    if (!isOnPage('so_long', 'menu')) goHome();
    go();
  };
  return (
    <Dialog
      wide
      game="so_long"
      title={t('so_long.import.title', { accepted, count: verdicts.length })}
      onClose={onClose}
    >
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- The keyboard must be able to scroll it. */}
      <section className="verdicts" tabIndex={0} aria-label={t('so_long.import.verdict')}>
        <table className="table">
          <thead>
            <tr>
              <th scope="col">{t('so_long.import.file')}</th>
              <th scope="col">{t('so_long.import.verdict')}</th>
            </tr>
          </thead>
          <tbody>
            {verdicts.map((verdict, index) => (
              <VerdictRow
                key={index}
                verdict={verdict}
                onAsFloor={() => void importAsFloor(verdict)}
                onLeave={onLeave}
              />
            ))}
          </tbody>
        </table>
      </section>
      <div className="dialog-actions">
        <Button autoFocus tone="primary" onClick={onClose}>
          {t('common.close')}
        </Button>
      </div>
    </Dialog>
  );
}
