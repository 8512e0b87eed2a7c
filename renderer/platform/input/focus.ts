const CONTROLS = 'button, input, textarea, a[href], [tabindex]';
const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
};

/** Names a control well enough to find it again after its screen was mounted anew. */
export function focusIdentity(element: Element | null): string | undefined {
  if (!(element instanceof HTMLElement) || element === document.body) return undefined;
  return element.dataset.focusId ?? element.ariaLabel ?? element.textContent;
}

export function controlsIn(scope: Element): HTMLElement[] {
  return [...scope.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (element) => element.tabIndex >= 0 && !element.matches(':disabled') && element.checkVisibility(),
  );
}

export function openDialog(): Element | undefined {
  return [...document.querySelectorAll('[data-modal]')].at(-1);
}

export function isTextField(target: EventTarget | null): target is HTMLInputElement | HTMLTextAreaElement {
  return target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && target.type === 'text');
}

/** A hidden radio or checkbox uses the position of its label. */
export function boxOf(element: Element): DOMRect {
  return (element.closest('label') ?? element).getBoundingClientRect();
}

/** Moves the focus to the nearest control in a direction, preferring one that lines up. */
export function moveFocus(stepX: number, stepY: number): void {
  const controls = controlsIn(openDialog() ?? document.body);
  const current = document.activeElement;
  if (!current || current === document.body) return controls[0]?.focus();
  const from = boxOf(current);
  let nearest: { control: HTMLElement; cost: number } | undefined;
  for (const control of controls) {
    const to = boxOf(control);
    const ahead =
      (to.x + to.width / 2 - from.x - from.width / 2) * stepX +
      (to.y + to.height / 2 - from.y - from.height / 2) * stepY;
    const gapX = Math.max(to.left - from.right, from.left - to.right);
    const gapY = Math.max(to.top - from.bottom, from.top - to.bottom);
    const [along, aside] = stepX === 0 ? [gapY, gapX] : [gapX, gapY];
    if (control === current || ahead <= 1 || along < -8) continue;
    const cost = along + 3 * Math.max(0, aside + 1) + ahead / 100;
    if (!nearest || cost < nearest.cost) nearest = { control, cost };
  }
  nearest?.control.focus({ focusVisible: true } as FocusOptions);
}

export function moveFocusWithArrows(event: KeyboardEvent): void {
  const step = ARROWS[event.code];
  if (!step || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
  const { target } = event;
  if (target instanceof HTMLTextAreaElement || (isTextField(target) && step[0] !== 0)) return;
  const before = document.activeElement;
  moveFocus(...step);
  // With no control that way, the arrow scrolls as usual.
  if (document.activeElement !== before) event.preventDefault();
}

/**
 * Radio groups and sliders take all four arrows. Up and Down should leave them, so this listens in the capture phase.
 */
export function leaveRowWithArrows(event: KeyboardEvent): void {
  const step = ARROWS[event.code];
  const inRow = event.target instanceof Element && event.target.matches('[type=radio], [type=range]');
  if (!inRow || step?.[0] !== 0) return;
  event.preventDefault();
  event.stopPropagation();
  moveFocus(...step);
}
