import { CircleCheck, CircleX, PencilRuler, Play, Trash2, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Verdict } from '../../../../electron/games/so_long/shared/channels';
import { describeFinding } from '../../../../games/so_long/texts/findings';
import type { Finding } from '../../../../games/so_long/ber/report';
import { t } from '../../../../games/text/translate';
import { Button, IconButton } from '../../../ui/controls/button';
import { ask } from '../../../platform/ipc';
import { openEditor } from '../editor/model/open';
import { playMap } from '../shared/launch';
import { ProjectButton } from '../shared/open-project';
import { MapPicture } from '../shared/map-picture';
import { useSkin } from '../skins/bitmaps';
import './verdicts.css';

const ICONS = { good: CircleCheck, doubtful: TriangleAlert, bad: CircleX };

function Headline({ tone, children }: { readonly tone: keyof typeof ICONS; readonly children: string }): ReactNode {
  const Icon = ICONS[tone];
  return (
    <p className={`verdict-grade ${tone}`}>
      <Icon aria-hidden size={20} /> {children}
    </p>
  );
}

function Findings({ findings }: { readonly findings: readonly Finding[] }): ReactNode {
  return (
    <ul className="selectable">
      {findings.map((finding, index) => (
        <li key={index}>{describeFinding(finding)}</li>
      ))}
    </ul>
  );
}

function OurVerdict({ id, name, report, status, map }: Verdict): ReactNode {
  const meanings = Object.entries(report.valid ? (report.bonus?.legend ?? {}) : {});
  return (
    <div className="verdict">
      {!report.valid && <Headline tone="bad">{t('so_long.library.unplayable')}</Headline>}
      {report.valid && (
        <Headline tone={map?.unwinnable ? 'doubtful' : 'good'}>
          {t(map?.unwinnable ? 'so_long.par.unwinnable' : 'so_long.library.plays')}
        </Headline>
      )}
      <Findings findings={report.errors} />
      {meanings.length > 0 && (
        <p className="muted">
          {meanings.map(([letter, meaning]) => `${letter}: ${t(`so_long.pieces.${meaning}`)}`).join(' · ')}
        </p>
      )}
      {map && status === 'refused' && <p className="muted">{t('so_long.library.keptLastGood')}</p>}
      <div className="row">
        {map && (
          <Button icon={Play} data-focus-id={`play ${id}`} onClick={() => playMap(map)}>
            {t('so_long.import.play')}
          </Button>
        )}
        {!report.valid && report.rows.length > 0 && (
          <Button
            icon={PencilRuler}
            data-focus-id={`repair ${id}`}
            onClick={() => openEditor({ name: name.split('/').at(-1)!, rows: report.rows })}
          >
            {t('so_long.import.repair')}
          </Button>
        )}
        {map?.hasLetters && <ProjectButton hasText id={map.folderId ?? map.id} name={name} mapId={map.id} />}
        {!map && (
          <IconButton
            icon={Trash2}
            label={t('so_long.library.forget', { name })}
            onClick={() => void ask('maps.forget', { id })}
          />
        )}
      </div>
    </div>
  );
}

function StrictVerdict({ grade, report, strict }: Verdict): ReactNode {
  const told = new Set(report.errors.map(describeFinding));
  const reasons = [...strict.errors, ...strict.notes];
  const further = reasons.filter((finding) => !told.has(describeFinding(finding)));
  return (
    <div className="verdict">
      <Headline tone={grade === 'passes' ? 'good' : 'bad'}>
        {t(grade === 'passes' ? 'so_long.import.passes' : 'so_long.library.failsStrict')}
      </Headline>
      {further.length < reasons.length && (
        <p className="muted">{t(further.length > 0 ? 'so_long.library.sameAndMore' : 'so_long.library.same')}</p>
      )}
      <Findings findings={further} />
    </div>
  );
}

/** `folder` is the name of the file's folder, where the table shows more than that one. */
export function VerdictRow({ verdict, folder }: { readonly verdict: Verdict; readonly folder?: string }): ReactNode {
  const { name, report, status, map } = verdict;
  const skin = useSkin(report.valid && map ? (map.folderId ?? map.id) : '');
  return (
    <tr>
      <th scope="row">
        <div className="verdict">
          <bdi>
            {folder && <span className="muted">{folder}/</span>}
            {name}
          </bdi>
          {report.rows.length > 0 && (
            <MapPicture
              className={report.valid ? 'accepted' : 'refused'}
              label={t(report.marks.length > 0 ? 'so_long.import.faultyPicture' : 'so_long.import.picture', { name })}
              rows={report.rows}
              skin={skin}
              marks={report.valid ? undefined : report.marks}
            />
          )}
          <span className="muted">{t(`so_long.import.status.${status}`)}</span>
        </div>
      </th>
      <td>
        <OurVerdict {...verdict} />
      </td>
      <td>
        <StrictVerdict {...verdict} />
      </td>
    </tr>
  );
}
