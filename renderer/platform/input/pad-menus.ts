import { controlsIn, isTextField, moveFocus, openDialog } from './focus';
import type { PadButton } from './pad-layouts';
import { usePad } from './pad-target';

const SCROLL_SHARE = 0.2;
const STEPS: Readonly<Partial<Record<PadButton, readonly [code: string, x: number, y: number]>>> = {
  up: ['ArrowUp', 0, -1],
  down: ['ArrowDown', 0, 1],
  left: ['ArrowLeft', -1, 0],
  right: ['ArrowRight', 1, 0],
};

export function repeatsInMenus(button: PadButton): boolean {
  return button in STEPS;
}

/** The pad controls menus by sending key events. Returns false if a handler prevented the default. */
function sendKey(code: string): boolean {
  const target = document.activeElement ?? document.body;
  const details = { code, key: code === 'Space' ? ' ' : code, bubbles: true, cancelable: true };
  const untaken = target.dispatchEvent(new KeyboardEvent('keydown', details));
  target.dispatchEvent(new KeyboardEvent('keyup', details));
  return untaken;
}

function step(code: string, x: number, y: number): void {
  const active = document.activeElement;
  // A radio group, slider or text field would consume these arrows, and the pad has no Tab to leave it by.
  if (isTextField(active) || (y !== 0 && active instanceof HTMLInputElement)) moveFocus(x, y);
  else if (!sendKey(code)) return;
  if (document.activeElement !== active) return;
  const scroller = openDialog()?.querySelector('.dialog') ?? document.querySelector('.screen-body');
  scroller?.scrollBy(0, y * SCROLL_SHARE * innerHeight);
}

function cycle(by: number): void {
  const controls = controlsIn(openDialog() ?? document.body);
  const index = controls.findIndex((control) => control === document.activeElement);
  controls.at((index + by) % controls.length)?.focus();
}

function activate(): void {
  const active = document.activeElement;
  if (isTextField(active)) usePad.setState({ typingIn: active });
  else if (active instanceof HTMLButtonElement || active instanceof HTMLInputElement) active.click();
  else sendKey('Space');
}

export function pressInMenus(button: PadButton): void {
  // Any button skips the result animation, as Enter does.
  if ('counting' in document.body.dataset) return void sendKey('Enter');
  if ('ignoringKeys' in document.body.dataset) return;
  const direction = STEPS[button];
  if (direction) step(...direction);
  else if (button === 'south') activate();
  else if (button === 'east') sendKey('Escape');
  else if (button === 'leftShoulder') cycle(-1);
  else if (button === 'rightShoulder') cycle(1);
}
