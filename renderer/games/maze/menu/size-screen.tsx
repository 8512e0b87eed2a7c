import { Pickaxe, SlidersHorizontal, Trophy } from 'lucide-react';
import { type ReactNode, type SubmitEvent, useMemo, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Setup } from '../../../../games/core/game';
import { levelOf } from '../../../../games/maze/escape/rules/setups';
import { t } from '../../../../games/text/translate';
import { Button } from '../../../ui/controls/button';
import { Picture } from '../../../ui/controls/picture';
import { Screen } from '../../../ui/screen/screen';
import { describeDraft, errorsOf, setupOf, type Draft, type Activity } from './draft';
import { KeyField, MazeOptions } from './maze-options';
import { MazePicture } from '../shared/maze-picture';
import { changeDraft, showOptions, useMazeMenu } from './menu-state';
import { ACTIVITY_PICTURES } from './activity-pictures';
import './size-screen.css';

const PRESETS = [
  { name: 'small', width: '15', height: '11' },
  { name: 'medium', width: '31', height: '21' },
  { name: 'large', width: '51', height: '35' },
  { name: 'huge', width: '100', height: '100' },
] as const;

function Presets({ draft }: { readonly draft: Draft }): ReactNode {
  return (
    <fieldset className="maze-presets" disabled={draft.algorithm === 'micromouse'}>
      <legend className="visually-hidden">{t('maze.form.presets')}</legend>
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

/** A maze of the chosen kind on a key of its own, so that it gives nothing away. */
function Preview({ activity, draft }: { readonly activity: Activity; readonly draft: Draft }): ReactNode {
  const { width, height, algorithm, loops, fog } = draft;
  const setup = useMemo(
    () => setupOf({ width, height, algorithm, loops, fog, key: 'sample' }, activity === 'solo' ? 'key' : activity),
    [activity, width, height, algorithm, loops, fog],
  );
  const level = useMemo(() => levelOf(setup), [setup]);
  return (
    <figure className="maze-preview">
      <MazePicture withEnds level={level} side={700} />
      <figcaption>{describeDraft(draft, activity === 'key' ? 'solo' : activity)}</figcaption>
    </figure>
  );
}

interface SizeScreenProps {
  readonly activity: Activity;
  readonly onGenerate: (setup: Setup) => void;
  readonly onBack: () => void;
}

export function SizeScreen({ activity, onGenerate, onBack }: SizeScreenProps): ReactNode {
  const draft = useMazeMenu((state) => state.draft);
  const showsOptions = useMazeMenu((state) => state.showsOptions);
  const form = useRef<HTMLFormElement>(null);
  const [tried, setTried] = useState(false);
  const errors = errorsOf(draft, activity);
  const fields = { activity, draft, errors, tried };

  /** The fields' setup, or null after showing the invalid field. */
  const check = (): Setup | null => {
    if (Object.keys(errors).length === 0) return setupOf(draft, activity);
    flushSync(() => setTried(true));
    form.current?.querySelector<HTMLElement>('input[aria-invalid]')?.focus();
    return null;
  };
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const setup = check();
    if (setup) onGenerate(setup);
  };
  /** The options stay open while a field is invalid. */
  const toggleOptions = (): void => {
    if (Object.keys(errors).some((field) => field !== 'key' || activity !== 'key')) check();
    else showOptions(!showsOptions);
  };

  const title = t('maze.modes.title', { mode: t(`maze.modes.${activity}.name`) });
  return (
    <Screen title={title} game="maze" className="maze-menu" onBack={onBack}>
      <form ref={form} className="maze-form maze-design" noValidate onSubmit={submit}>
        <div className="panel maze-table">
          {activity === 'key' && <KeyField {...fields} />}
          {showsOptions ? <MazeOptions {...fields} check={check} /> : <Preview activity={activity} draft={draft} />}
        </div>
        <div className="panel maze-launch">
          <Picture className="pixel-art" src={ACTIVITY_PICTURES[activity]} alt="" />
          <small className="muted">
            {t(
              activity === 'solo' || activity === 'key'
                ? `maze.modes.${activity}.about`
                : `maze.lineUp.about.${activity}`,
            )}
          </small>
          <Presets draft={draft} />
          <Button
            data-autofocus
            type="submit"
            tone="primary"
            className="large"
            icon={activity === 'tournament' ? Trophy : Pickaxe}
          >
            {t(activity === 'tournament' ? 'maze.tournament.start' : 'maze.form.generate')}
          </Button>
          <Button icon={SlidersHorizontal} aria-expanded={showsOptions} onClick={toggleOptions}>
            {t('maze.form.options')}
          </Button>
        </div>
      </form>
    </Screen>
  );
}
