import { Pickaxe, Trophy } from 'lucide-react';
import { type ReactNode, type SubmitEvent, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Setup } from '../../../games/core/game';
import { KINDS } from '../../../games/maze/rules/v3/settings';
import { t } from '../../../games/text/translate';
import { Button } from '../../components/button';
import { Choice, Switch, TextField } from '../../components/fields';
import { Screen } from '../../components/screen';
import { readEscapeCode, refusalsOf, setupOf, type Draft, type Mode } from './draft';
import { ExportButton } from './export-dialog';
import { MazePicture } from './maze-picture';
import { changeDraft, useMazeMenu } from './menu-state';
import { sampleLevel } from './samples';

const PRESETS = [
  { name: 'small', width: '15', height: '11' },
  { name: 'medium', width: '31', height: '21' },
  { name: 'large', width: '51', height: '35' },
  { name: 'huge', width: '100', height: '100' },
] as const;

const SAMPLES = KINDS.map((algorithm) => ({
  algorithm,
  level: sampleLevel({ width: 21, height: 13, algorithm }),
}));

/** Too small as it stands, but perhaps the beginning of a good number. */
const HALF_TYPED = /^[12]?$/;

function Presets({ draft }: { readonly draft: Draft }): ReactNode {
  return (
    <fieldset className="maze-presets">
      <legend className="label">{t('maze.form.presets')}</legend>
      {PRESETS.map(({ name, width, height }) => (
        <Button
          key={name}
          aria-pressed={draft.width === width && draft.height === height}
          onClick={() => changeDraft({ width, height })}
        >
          {t(`maze.form.preset.${name}`)} <small className="muted">{t('maze.size', { width, height })}</small>
        </Button>
      ))}
    </fieldset>
  );
}

function AlgorithmCards({ draft }: { readonly draft: Draft }): ReactNode {
  const options = SAMPLES.map(({ algorithm, level }) => ({
    value: algorithm,
    label: (
      <>
        <MazePicture level={level} side={170} />
        <strong>{t(`maze.algorithms.${algorithm}.name`)}</strong>
        <small className="muted">{t(`maze.algorithms.${algorithm}.character`)}</small>
      </>
    ),
  }));
  return (
    <Choice
      label={t('maze.form.algorithm')}
      look="cards"
      value={draft.algorithm}
      options={options}
      onChange={(algorithm) => changeDraft({ algorithm })}
    />
  );
}

interface SizeScreenProps {
  readonly mode: Mode;
  readonly onGenerate: (setup: Setup) => void;
  readonly onBack: () => void;
}

export function SizeScreen({ mode, onGenerate, onBack }: SizeScreenProps): ReactNode {
  const draft = useMazeMenu((state) => state.draft);
  const form = useRef<HTMLFormElement>(null);
  const [tried, setTried] = useState(false);
  const refusals = refusalsOf(draft, mode);
  const coded = readEscapeCode(draft.key).coded?.setup;

  /** The fields' setup, or null after pointing out the one that is wrong. */
  const check = (): Setup | null => {
    if (Object.keys(refusals).length === 0) return setupOf(draft, mode);
    flushSync(() => setTried(true));
    form.current?.querySelector<HTMLElement>('input[aria-invalid]')?.focus();
    return null;
  };
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const setup = check();
    if (setup) onGenerate(setup);
  };

  const title = t('maze.modes.title', { mode: t(`maze.modes.${mode}.name`) });
  return (
    <Screen title={title} game="maze" className="maze-menu" onBack={onBack}>
      <form ref={form} className="maze-form" noValidate onSubmit={submit}>
        {mode !== 'solo' && (
          <div data-autofocus={mode === 'key' || undefined}>
            <TextField
              label={t(mode === 'key' ? 'maze.form.key' : 'maze.form.optionalKey')}
              placeholder={t('maze.form.keyExample')}
              value={draft.key}
              error={tried ? refusals.key : undefined}
              onChange={(key) => changeDraft({ key })}
            />
            <output className="maze-note">{coded && t('maze.form.codeHolds', { key: coded.key })}</output>
          </div>
        )}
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
                error={tried || !HALF_TYPED.test(draft[side]) ? refusals[side] : undefined}
                onChange={(text) => changeDraft({ [side]: text })}
              />
            ))}
            <Presets draft={draft} />
          </div>
        )}
        <div className="maze-kinds">
          <AlgorithmCards draft={draft} />
        </div>
        <div className="maze-go">
          {mode !== 'solo' && mode !== 'key' ? (
            <small className="muted">{t(`maze.lineUp.about.${mode}`)}</small>
          ) : (
            <>
              <Switch label={t('maze.form.fog')} on={draft.fog} onChange={(fog) => changeDraft({ fog })} />
              <small className="muted">{t('maze.form.fogAbout')}</small>
              <ExportButton setup={check} />
            </>
          )}
          <Button data-autofocus type="submit" tone="primary" icon={mode === 'tournament' ? Trophy : Pickaxe}>
            {t(mode === 'tournament' ? 'maze.tournament.start' : 'maze.form.generate')}
          </Button>
        </div>
      </form>
    </Screen>
  );
}
