import type { Sound, ViewServices } from '../../../drawing/view';
import type { Colour } from '../../shared/rules/colours';
import { comboPitch, SOUNDS } from '../../shared/view/sounds';
import type { ClassicEvent } from '../rules/state';

/** Played on top of the break. */
const SPECIALS: Partial<Record<Colour, Sound>> = {
  red: [0.35, 0, 180, 0.01, 0.08, 0.15, 2, 1, 9],
  blue: [0.4, 0, 1175, 0, 0.05, 0.25, 0, 1, 0, 0, 393, 0.05],
  purple: [0.35, 0, 311, 0.01, 0.08, 0.15, 1, 1, 0, 0, -91, 0.07],
  green: [0.5, 0, 523, 0.01, 0.18, 0.25, 1, 1, 0, 0, 262, 0.07, 0.07],
};

export function playEvent(services: ViewServices, event: ClassicEvent): void {
  if (event.type !== 'destroyed') {
    services.play(event.type === 'paddle' && event.infected ? SOUNDS.infected : SOUNDS[event.type]);
    return;
  }
  services.play(SOUNDS.destroyed, comboPitch(event.combo));
  const special = SPECIALS[event.colour];
  if (special) services.play(special);
}
