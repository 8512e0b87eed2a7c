import { TICKS_PER_SECOND } from '../../../core/game';
import type { Algorithm } from '../../shared/settings';
import { BITE, FLASK } from '../rules/constants';
import type { DescentEvent, DescentState } from '../rules/state';
import type { Caption } from './captions';

/** The host hands the view its words. */
export interface DescentTexts {
  floor(depth: number): string;
  place(algorithm: Algorithm): string;
  tool(kind: 'map' | 'compass' | 'pick'): string;
  banked(points: number): string;
  light(seconds: number): string;
  drunk(seconds: number): string;
  omen(hunters: 'one' | 'two'): string;
  dark(): string;
}

/** The floating text for an event, if it has one. */
export function remarkOn(
  { kind }: DescentEvent,
  { floor, revision }: DescentState,
  texts: DescentTexts,
): string | undefined {
  if (kind === 'oil') return texts.light(FLASK / TICKS_PER_SECOND);
  if (kind === 'bite') return texts.drunk(BITE / TICKS_PER_SECOND);
  if (kind === 'map' || kind === 'compass' || kind === 'pick') return texts.tool(kind);
  return kind === 'coins' || kind === 'gem' || kind === 'chest' ? `+${revision.worth[kind] * floor.depth}` : undefined;
}

export function arrivalCaptions(
  { floor, banked, revision }: DescentState,
  texts: DescentTexts,
  { width, height }: { readonly width: number; readonly height: number },
  alpha: number,
): Caption[] {
  const omen = (['one', 'two'] as const)[revision.hunterFloors.indexOf(floor.depth)];
  const lines: [text: string, colour: string, size: number, down: number][] = [
    [texts.floor(floor.depth), '#a3adc8', 16, 0.12],
    [texts.place(floor.algorithm), '#fff1d0', 36, 0.22],
    [omen ? texts.omen(omen) : '', '#ff7b7b', 17, 0.33],
    [banked > 0 ? texts.banked(banked) : '', '#ffd75e', 17, 0.81],
    [texts.light(Math.floor(floor.gift / TICKS_PER_SECOND)), '#ffa552', 17, 0.89],
  ];
  return lines
    .filter(([text]) => text !== '')
    .map(([text, colour, size, down]) => ({ text, colour, size, alpha, x: width / 2, y: height * down }));
}
