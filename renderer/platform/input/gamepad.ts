import { openDialog } from './focus';
import type { PadButton, PadReading } from './pad-layouts';
import { pressInMenus, repeatsInMenus } from './pad-menus';
import { AT_REST, PAD_ACTIONS, type PadState, readPad } from './pad-state';
import { type PadHolder, usePad } from './pad-target';
import { PadNumbers } from './pad-numbers';
import { ask } from '../ipc';

const REPEAT_DELAY_MS = 380;
const REPEAT_EVERY_MS = 110;
const KEEP_AWAKE_MS = 30_000;
const UNPLUGGED: PadReading = { mapping: 'standard', axes: [], buttons: [] };

interface Pad {
  /** As `PadNumbers` gives it. */
  readonly index: number;
  state: PadState;
  /** Each button that is down, and when it next repeats in a menu. */
  readonly down: Map<PadButton, number>;
}

let polling = false;
let keptAwakeAt = -Infinity;
const numbers = new PadNumbers();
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
  const mayJoin = !repeatsInMenus(button) && button !== 'east' && !openDialog();
  if (mayJoin && game?.join?.(index)) return;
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
  const bySlot = numbers.update(readings.map((reading) => reading?.id));
  const connected = bySlot.filter((number) => number !== undefined).sort((one, other) => one - other);
  if (String(connected) !== String(usePad.getState().connected)) usePad.setState({ connected });
  while (pads.length <= (connected.at(-1) ?? -1)) pads.push({ index: pads.length, state: AT_REST, down: new Map() });
  // Chromium reports pads to a window that lacks the focus too, and their presses are then meant for another program.
  const { hasFocus } = usePad.getState();
  for (const pad of pads) follow(pad, (hasFocus && readings[bySlot.indexOf(pad.index)]) || UNPLUGGED, now);
  if (now - keptAwakeAt > KEEP_AWAKE_MS && pads.some(({ down, state }) => down.size > 0 || state.tilt !== 0)) {
    keptAwakeAt = now;
    void ask('app.stayAwake');
  }
  polling = connected.length > 0;
  if (polling) requestAnimationFrame(poll);
}

/** Pads send no events, so they are read on every frame, for as long as one is plugged in. */
export function startPolling(): void {
  if (!polling) requestAnimationFrame(poll);
  polling = true;
}

window.addEventListener('gamepaddisconnected', ({ gamepad }) => {
  numbers.lose(gamepad.index);
  usePad.getState().game?.unplugged();
});
window.addEventListener('pointerdown', () => document.documentElement.classList.remove('using-pad'));
