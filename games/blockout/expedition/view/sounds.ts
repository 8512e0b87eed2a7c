import type { Sound, ViewServices } from '../../../drawing/view';
import { PICK_UPS } from '../rules/catalogue';
import type { ExpeditionEvent } from '../rules/state';
import { comboPitch, SOUNDS as CLASSIC } from '../../shared/view/sounds';

/** One sound does not start again within this time, however many bricks break. */
const GAP_MS = 55;

const SOUNDS = {
  served: CLASSIC.served,
  edge: CLASSIC.edge,
  paddle: CLASSIC.paddle,
  hit: CLASSIC.cracked,
  broken: CLASSIC.destroyed,
  cleared: CLASSIC.cleared,
  lost: CLASSIC.lost,
  harmful: CLASSIC.infected,
  tremor: CLASSIC.slide,
  deep: [0.3, 0.05, 82, 0, 0.02, 0.1, 1, 1, 0, 0, 0, 0, 0, 0.6],
  ore: [0.35, 0, 1319, 0, 0.04, 0.2, 0, 1, 0, 0, 440, 0.04],
  net: [0.5, 0, 165, 0, 0.05, 0.18, 0, 1, 6],
  clang: [0.3, 0.03, 1480, 0, 0.005, 0.12, 2, 2],
  shot: [0.16, 0.05, 990, 0, 0.02, 0.06, 2, 1, -22],
  'ball-out': [0.3, 0.03, 587, 0, 0.02, 0.08, 0, 1, 12],
  'ball-gone': [0.25, 0, 220, 0, 0.03, 0.14, 1, 1, -3],
  stunned: [0.6, 0, 110, 0, 0.2, 0.2, 2, 1, 0, 0, 30, 0.03, 0.06, 0.5],
  blast: [0.7, 0.1, 70, 0, 0.07, 0.35, 4, 1.5, -0.3, 0, 0, 0, 0, 1.6],
  lightning: [0.3, 0.1, 1200, 0, 0.04, 0.1, 3, 1, -14, 0, 0, 0, 0.02, 3],
  arc: [0.22, 0.1, 1500, 0, 0.03, 0.08, 3, 1, -18, 0, 0, 0, 0.02, 3],
  grown: [0.25, 0.05, 196, 0.04, 0.04, 0.1, 0, 1, 5],
  picked: [0.5, 0, 659, 0, 0.1, 0.16, 1, 1, 0, 0, 220, 0.05, 0.05],
  life: [0.5, 0, 523, 0.01, 0.18, 0.25, 1, 1, 0, 0, 262, 0.07, 0.07],
  'boss-hit': [0.6, 0.08, 98, 0, 0.04, 0.14, 2, 1.5, -2, 0, 0, 0, 0, 0.5],
  'boss-attack': [0.45, 0.05, 123, 0.04, 0.1, 0.2, 2, 1, 1.5, 0, 0, 0, 0, 0.8],
  'boss-roar': [0.8, 0.05, 73, 0.08, 0.5, 0.5, 2, 1.5, 0.4, 0, 0, 0, 0.05, 1.2],
  'boss-beaten': [0.9, 0, 110, 0.02, 0.7, 0.9, 4, 1.5, -0.2, 0, 0, 0, 0.16, 1.4],
  collapse: [0.55, 0, 262, 0.02, 0.25, 0.35, 1, 1, 0, 0, 131, 0.06, 0.06, 0.15],
  upgraded: [0.55, 0, 330, 0.02, 0.22, 0.4, 1, 1, 0, 0, 165, 0.08, 0.08],
  ending: [0.7, 0, 262, 0.03, 0.9, 1.1, 1, 1, 0, 0, 131, 0.15, 0.15],
} satisfies Record<ExpeditionEvent['type'] | 'deep' | 'ore' | 'harmful', Sound>;

type SoundName = keyof typeof SOUNDS;

function soundOf(event: ExpeditionEvent): SoundName {
  if (event.type === 'broken' && event.kind === 'ore') return 'ore';
  if (event.type === 'picked' && PICK_UPS[event.kind].harmful) return 'harmful';
  return 'depth' in event && event.depth > 0 ? 'deep' : event.type;
}

export class ExpeditionSounds {
  private readonly playedAt = new Map<SoundName, number>();

  constructor(private readonly services: ViewServices) {}

  play(event: ExpeditionEvent, timeMs: number): void {
    const name = soundOf(event);
    if (timeMs - (this.playedAt.get(name) ?? -Infinity) < GAP_MS) return;
    this.playedAt.set(name, timeMs);
    // Combos run long here, so the scale climbs a step for every third brick.
    const pitch = event.type === 'broken' && name === 'broken' ? comboPitch(Math.floor(event.combo / 3)) : 1;
    this.services.play(SOUNDS[name], pitch);
  }
}
