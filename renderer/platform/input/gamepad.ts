import { openDialog } from './focus';
import type { PadButton, PadReading } from './pad-layouts';
import { pressInMenus, repeatsInMenus } from './pad-menus';
import { AT_REST, PAD_ACTIONS, type PadState, readPad } from './pad-state';
import { type PadHolder, usePad } from './pad-target';

const REPEAT_DELAY_MS = 380;
const REPEAT_EVERY_MS = 110;
const UNPLUGGED: PadReading = { mapping: 'standard', axes: [], buttons: [] };

interface Pad {
  readonly index: number;
  state: PadState;
  /** Each button that is down, and when it next repeats in a menu. */
  readonly down: Map<PadButton, number>;
}

let polling = false;
const pads: Pad[] = [];

function holderInPlay({ index }: Pad): PadHolder | undefined {
  const { game } = usePad.getState();
  return game?.wantsPad() ? game.holderOf(index) : undefined;
}

/** Some drivers show one pad twice, so a button counts once for each person, and once in a menu. */
function isDownElsewhere(pad: Pad, button: PadButton): boolean {
  return pads.some((other) => other !== pad && other.down.has(button) && holderInPlay(other) === holderInPlay(pad));
}

function press({ index }: Pad, button: PadButton): void {
  document.documentElement.classList.add('using-pad');
  const { game } = usePad.getState();
  const action = PAD_ACTIONS[button];
  if (!game || openDialog() || (!game.wantsPad() && button !== 'start')) {
    usePad.setState({ pressing: index });
    pressInMenus(button);
    usePad.setState({ pressing: null });
  } else if (button === 'start') game.start(index);
  else if (action) game.holderOf(index)?.press(action);
  else if (button === 'east') game.escape();
}

function follow(pad: Pad, reading: PadReading, now: number): void {
  const { game } = usePad.getState();
  const playing = game?.wantsPad() ?? false;
  const { state: before, down } = pad;
  const state = (pad.state = readPad(reading, before));
  const steer = holderInPlay(pad)?.steer;
  if (state.tilt !== 0 || before.tilt !== 0) steer?.(state.tilt);
  // While the stick steers it presses nothing, but it counts as down, so that a pause does not begin with a press.
  const held = new Set(state.stick ? [...state.buttons, state.stick] : state.buttons);

  for (const button of down.keys()) {
    if (held.has(button)) continue;
    down.delete(button);
    const action = PAD_ACTIONS[button];
    if (action && !isDownElsewhere(pad, button)) game?.holderOf(pad.index)?.release(action);
  }
  for (const button of held) {
    const repeatAt = down.get(button);
    if (repeatAt === undefined) {
      const isDuplicate = isDownElsewhere(pad, button);
      down.set(button, playing || isDuplicate || !repeatsInMenus(button) ? Infinity : now + REPEAT_DELAY_MS);
      if (!isDuplicate && (!steer || state.buttons.has(button))) press(pad, button);
    } else if (now >= repeatAt && !playing) {
      down.set(button, now + REPEAT_EVERY_MS);
      press(pad, button);
    }
  }
}

function poll(now: number): void {
  const readings = navigator.getGamepads();
  const connected = readings.flatMap((reading, index) => (reading ? [index] : []));
  if (String(connected) !== String(usePad.getState().connected)) usePad.setState({ connected });
  while (pads.length < readings.length) pads.push({ index: pads.length, state: AT_REST, down: new Map() });
  for (const pad of pads) follow(pad, readings[pad.index] ?? UNPLUGGED, now);
  polling = connected.length > 0;
  if (polling) requestAnimationFrame(poll);
}

/** Pads send no events, so they are read on every frame, for as long as one is plugged in. */
export function startPolling(): void {
  if (!polling) requestAnimationFrame(poll);
  polling = true;
}

window.addEventListener('gamepaddisconnected', () => usePad.getState().game?.unplugged());
window.addEventListener('pointerdown', () => document.documentElement.classList.remove('using-pad'));
