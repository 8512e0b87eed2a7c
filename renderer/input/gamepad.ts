import { openDialog } from './focus';
import { pressInMenus, repeatsInMenus } from './pad-menus';
import { AT_REST, PAD_ACTIONS, type PadButton, readPads } from './pad-state';
import { usePad } from './pad-target';

const REPEAT_DELAY_MS = 380;
const REPEAT_EVERY_MS = 110;

let polling = false;
let state = AT_REST;
/** Each button that is down, and when it next repeats in a menu. */
const down = new Map<PadButton, number>();

function press(button: PadButton): void {
  document.documentElement.classList.add('using-pad');
  const { game } = usePad.getState();
  const action = PAD_ACTIONS[button];
  if (!game || openDialog() || (!game.wantsPad() && action !== 'pause')) pressInMenus(button);
  else if (action) game.press(action);
  else if (button === 'east') game.escape();
}

function poll(now: number): void {
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  const { game } = usePad.getState();
  const playing = game?.wantsPad() ?? false;
  const before = state;
  state = readPads(pads, before);
  const steer = playing ? game?.steer : undefined;
  if (state.tilt !== 0 || before.tilt !== 0) steer?.(state.tilt);
  // While the stick steers it presses nothing, but it counts as down, so that a pause does not begin with a press.
  const held = new Set(state.stick ? [...state.buttons, state.stick] : state.buttons);

  for (const button of down.keys()) {
    if (held.has(button)) continue;
    down.delete(button);
    const action = PAD_ACTIONS[button];
    if (action) game?.release(action);
  }
  for (const button of held) {
    const repeatAt = down.get(button);
    if (repeatAt === undefined) {
      down.set(button, playing || !repeatsInMenus(button) ? Infinity : now + REPEAT_DELAY_MS);
      if (!steer || state.buttons.has(button)) press(button);
    } else if (now >= repeatAt && !playing) {
      down.set(button, now + REPEAT_EVERY_MS);
      press(button);
    }
  }

  polling = pads.length > 0;
  if (polling) requestAnimationFrame(poll);
}

/** Pads send no events, so they are read on every frame, for as long as one is plugged in. */
export function startPolling(): void {
  if (!polling) requestAnimationFrame(poll);
  polling = true;
}

window.addEventListener('gamepaddisconnected', () => usePad.getState().game?.unplugged());
window.addEventListener('pointerdown', () => document.documentElement.classList.remove('using-pad'));
