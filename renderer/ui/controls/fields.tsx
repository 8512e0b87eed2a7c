import type { ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import type { GameId } from '../../../games/core/game';
import { gameIds } from '../../../games/core/registry';
import { formatNumber } from '../../../games/text/format';
import { gameText, t } from '../../../games/text/translate';

interface TextFieldProps extends Pick<Aria.TextFieldProps, 'autoFocus' | 'inputMode' | 'onBlur'> {
  readonly label: string;
  readonly value: string;
  readonly placeholder?: string;
  /** The reason for refusing the value, shown beside the field. */
  readonly error?: string;
  readonly onChange: (value: string) => void;
}

export function TextField({ label, placeholder, error, ...field }: TextFieldProps): ReactNode {
  return (
    <Aria.TextField className="field" isInvalid={error !== undefined} validationBehavior="aria" {...field}>
      <Aria.Label className="label">{label}</Aria.Label>
      <Aria.Input className="input" placeholder={placeholder} spellCheck={false} autoComplete="off" />
      <Aria.FieldError className="field-error">
        <span role="alert">{error}</span>
      </Aria.FieldError>
    </Aria.TextField>
  );
}

interface ChoiceProps<Value extends string> {
  readonly label: string;
  readonly hideLabel?: boolean;
  readonly value: Value;
  readonly options: readonly { readonly value: Value; readonly label: ReactNode; readonly isDisabled?: boolean }[];
  /** `segments` is one joined row; `cards` is a grid, for options with a picture or a second line. */
  readonly look?: 'segments' | 'cards';
  readonly onChange: (value: Value) => void;
}

export function Choice<Value extends string>(props: ChoiceProps<Value>): ReactNode {
  const { label, hideLabel = false, value, options, look = 'segments', onChange } = props;
  return (
    <Aria.RadioGroup
      className="field"
      orientation="horizontal"
      value={value}
      onChange={(chosen) => onChange(chosen as Value)}
    >
      <Aria.Label className={hideLabel ? 'visually-hidden' : 'label'}>{label}</Aria.Label>
      <div className={`choice ${look}`}>
        {options.map((option) => (
          <Aria.Radio key={option.value} value={option.value} isDisabled={option.isDisabled} className="option">
            {option.label}
          </Aria.Radio>
        ))}
      </div>
    </Aria.RadioGroup>
  );
}

interface SwitchProps {
  readonly label: string;
  readonly on: boolean;
  readonly onChange: (on: boolean) => void;
}

export function Switch({ label, on, onChange }: SwitchProps): ReactNode {
  return (
    <Aria.Switch className="switch" isSelected={on} onChange={onChange}>
      <span className="switch-track" />
      {label}
    </Aria.Switch>
  );
}

interface SliderProps extends Omit<Aria.SliderProps<number>, 'children' | 'className'> {
  readonly label: string;
  readonly hideLabel?: boolean;
}

export function Slider({ label, hideLabel = false, ...slider }: SliderProps): ReactNode {
  return (
    <Aria.Slider className="field slider" {...slider}>
      <div className={hideLabel ? 'visually-hidden' : 'slider-heading'}>
        <Aria.Label className="label">{label}</Aria.Label>
        <Aria.SliderOutput className="label" />
      </div>
      <Aria.SliderTrack className="slider-track">
        {({ state }) => (
          <>
            <div className="slider-fill" style={{ width: `${state.getThumbPercent(0) * 100}%` }} />
            <Aria.SliderThumb className="slider-thumb" />
          </>
        )}
      </Aria.SliderTrack>
    </Aria.Slider>
  );
}

/** `share` runs from 0 to 1. */
/** Without `share`, the bar is indeterminate. */
export function ProgressBar({ label, share }: { readonly label: string; readonly share?: number }): ReactNode {
  const percent = share === undefined ? undefined : share * 100;
  return (
    <Aria.ProgressBar
      className="progress"
      aria-label={label}
      value={Math.round(percent ?? 0)}
      isIndeterminate={percent === undefined}
    >
      <div className="progress-fill" style={{ width: percent && `${percent}%` }} />
    </Aria.ProgressBar>
  );
}

interface SpeedChoiceProps {
  readonly speeds: readonly number[];
  readonly speed: number;
  readonly onChange: (speed: number) => void;
}

export function SpeedChoice({ speeds, speed, onChange }: SpeedChoiceProps): ReactNode {
  return (
    <Choice
      hideLabel
      label={t('replay.speed')}
      value={String(speed)}
      options={speeds.map((times) => ({ value: String(times), label: `${formatNumber(times)}×` }))}
      onChange={(times) => onChange(Number(times))}
    />
  );
}

export function GameChoice(props: { readonly value: GameId; readonly onChange: (game: GameId) => void }): ReactNode {
  const options = gameIds().map((game) => ({ value: game, label: gameText(game, 'name') }));
  return <Choice label={t('scores.game')} hideLabel options={options} {...props} />;
}
