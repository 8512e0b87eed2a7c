import type { ReactNode } from 'react';
import type { Setup } from '../../../../games/core/game';
import { KINDS } from '../../../../games/maze/escape/rules/design';
import { t } from '../../../../games/text/translate';
import { Choice, Switch, TextField } from '../../../ui/controls/fields';
import { type Draft, type Activity, readEscapeCode, type FieldErrors } from './draft';
import { ExportButton } from '../shared/export-dialog';
import { MazePicture } from '../shared/maze-picture';
import { changeDraft } from './menu-state';
import { sampleLevel } from '../shared/samples';

const SAMPLES = KINDS.map((algorithm) => ({
  algorithm,
  level: sampleLevel({ width: 21, height: 13, algorithm }),
}));

/** A number that is too small, but may be the first digit of a valid one. */
const HALF_TYPED = /^[12]?$/;

interface FieldsProps {
  readonly activity: Activity;
  readonly draft: Draft;
  readonly errors: FieldErrors;
  /** Whether the player has tried to go on. Until then, a field may be half typed. */
  readonly tried: boolean;
}

export function KeyField({ activity, draft, errors, tried }: FieldsProps): ReactNode {
  const coded = readEscapeCode(draft.key).coded?.setup;
  return (
    <div data-autofocus={activity === 'key' || undefined}>
      <TextField
        label={t(activity === 'key' ? 'maze.form.key' : 'maze.form.optionalKey')}
        placeholder={t('maze.form.keyExample')}
        value={draft.key}
        error={tried ? errors.key : undefined}
        onChange={(key) => changeDraft({ key })}
      />
      <output className="maze-note">{coded && t('maze.form.codeHolds', { key: coded.key })}</output>
    </div>
  );
}

function AlgorithmCards({ draft }: { readonly draft: Draft }): ReactNode {
  const options = SAMPLES.map(({ algorithm, level }) => ({
    value: algorithm,
    label: (
      <>
        <MazePicture level={level} side={110} />
        <strong>{t(`maze.algorithms.${algorithm}.name`)}</strong>
        <small className="visually-hidden">{t(`maze.algorithms.${algorithm}.character`)}</small>
      </>
    ),
  }));
  return (
    <div className="maze-kinds">
      <Choice
        label={t('maze.form.algorithm')}
        look="cards"
        value={draft.algorithm}
        options={options}
        onChange={(algorithm) => changeDraft({ algorithm })}
      />
      <small className="muted" aria-hidden>
        {t(`maze.algorithms.${draft.algorithm}.character`)}
      </small>
    </div>
  );
}

/** A maze's options. Enter key shows its key field elsewhere, since it is required there. */
export function MazeOptions({ check, ...fields }: FieldsProps & { readonly check: () => Setup | null }): ReactNode {
  const { activity, draft, errors, tried } = fields;
  const isAlone = activity === 'solo' || activity === 'key';
  return (
    <>
      {!isAlone && <KeyField {...fields} />}
      {draft.algorithm === 'micromouse' ? (
        <p className="maze-fixed-size muted">{t('maze.form.micromouse')}</p>
      ) : (
        <div className="maze-size">
          {(['width', 'height', 'loops'] as const).map((side) => (
            <TextField
              key={side}
              label={t(`maze.form.${side}`)}
              inputMode="numeric"
              value={draft[side]}
              error={tried || !HALF_TYPED.test(draft[side]) ? errors[side] : undefined}
              onChange={(text) => changeDraft({ [side]: text })}
            />
          ))}
        </div>
      )}
      <AlgorithmCards draft={draft} />
      {isAlone && (
        <div className="maze-start-row">
          <Switch label={t('maze.form.fog')} on={draft.fog} onChange={(fog) => changeDraft({ fog })} />
          <small className="muted">{t('maze.form.fogAbout')}</small>
          <ExportButton setup={check} />
        </div>
      )}
    </>
  );
}
