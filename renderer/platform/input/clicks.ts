import { openDialog } from './focus';

let clicked: Element | null = null;

/** Whether a control has the focus only because it was clicked, and not because the player moved there. */
export function wasClicked(control: EventTarget | null): boolean {
  return control === clicked;
}

function controlOf({ target }: Event): Element | null {
  return target instanceof Element ? (target.closest('button, label') ?? target) : null;
}

export function watchClicks(): void {
  const noteClick = (event: Event): void => {
    const control = controlOf(event);
    if (!openDialog()) clicked = control instanceof HTMLLabelElement ? control.control : document.activeElement;
  };
  window.addEventListener('pointerup', noteClick, true);
  window.addEventListener('focusin', ({ target }) => {
    if (target !== clicked && !openDialog()) clicked = null;
  });

  // The second click of a double click must not press a control that has just appeared, or a primary button again.
  let first: Element | null = null;
  const dropSecond = (event: MouseEvent): void => {
    if (event.button !== 0) return;
    const control = controlOf(event);
    if (event.detail === 1 && event.type === 'mousedown') first = control;
    if (event.detail < 2 || (control === first && !control?.matches('.primary'))) return;
    // A label forwards its click to its input.
    if (first instanceof HTMLLabelElement && event.target === first.control) return;
    event.preventDefault();
    event.stopPropagation();
  };
  window.addEventListener('mousedown', dropSecond, true);
  window.addEventListener('click', dropSecond, true);
}
