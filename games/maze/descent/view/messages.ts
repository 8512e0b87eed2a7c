import { TICKS_PER_SECOND } from '../../../core/game';
import type { Algorithm } from '../../shared/settings';
import type { Feature, SetPieceId } from '../rules/catalogue';
import { FLASK, PRIZE_OIL, VENT_OIL } from '../rules/constants';
import { worthOf } from '../rules/relics';
import { FLOORS_TO_A_REGION, lastFloor } from '../rules/revisions';
import type { DescentEvent, DescentState } from '../rules/state';
import type { Caption } from './captions';

/** The host hands the view its words. */
export interface DescentTexts {
  floor(depth: number): string;
  place(algorithm: Algorithm): string;
  setPiece(id: SetPieceId): string;
  rule(feature: Feature): string;
  tool(kind: 'map' | 'compass' | 'pick' | 'lure' | 'pane' | 'seal'): string;
  banked(points: number): string;
  light(seconds: number): string;
  drunk(seconds: number): string;
  omen(id: 'one' | 'two' | SetPieceId): string;
  news(id: 'dark' | 'broken' | 'cracked' | 'unsealed' | 'dawn'): string;
}

/** The floating text for an event, if it has one. */
export function remarkOn({ kind }: DescentEvent, state: DescentState, texts: DescentTexts): string | undefined {
  const { creatures, panes } = state.revision;
  if (kind === 'oil') return texts.light(FLASK / TICKS_PER_SECOND);
  if (kind === 'vent') return texts.light(VENT_OIL / TICKS_PER_SECOND);
  if (kind === 'prize') return texts.light(PRIZE_OIL / TICKS_PER_SECOND);
  if (kind === 'sip') return texts.drunk(creatures.moth!.drinks / TICKS_PER_SECOND);
  if (kind === 'bite')
    return panes > 0 ? texts.news('cracked') : texts.drunk(creatures.hunter!.drinks / TICKS_PER_SECOND);
  if (kind === 'unsealed') return texts.news(kind);
  if (kind === 'map' || kind === 'compass' || kind === 'pick' || kind === 'lure' || kind === 'pane' || kind === 'seal')
    return texts.tool(kind);
  return kind === 'coins' || kind === 'gem' || kind === 'chest' ? `+${worthOf(state, kind)}` : undefined;
}

export function arrivalCaptions(
  { floor, banked, revision }: DescentState,
  texts: DescentTexts,
  { width, height }: { readonly width: number; readonly height: number },
  alpha: number,
): Caption[] {
  const { setPiece, feature, depth } = floor;
  // Below the last floor, the forge has no prize to speak of.
  const omen =
    (depth <= lastFloor(revision) ? setPiece : null) ??
    (['one', 'two'] as const)[revision.growth?.hunterFloors.indexOf(depth) ?? -1];
  const rule = feature && depth % FLOORS_TO_A_REGION === 1 ? texts.rule(feature) : '';
  const lines: [text: string, colour: string, size: number, down: number][] = [
    [texts.floor(floor.depth), '#a3adc8', 16, 0.12],
    [setPiece ? texts.setPiece(setPiece) : texts.place(floor.algorithm), '#fff1d0', 36, 0.22],
    [omen ? texts.omen(omen) : '', '#ff7b7b', 17, 0.33],
    [rule, '#9cebf7', 15, 0.33],
    [banked > 0 ? texts.banked(banked) : '', '#ffd75e', 17, 0.81],
    [texts.light(Math.floor(floor.gift / TICKS_PER_SECOND)), '#ffa552', 17, 0.89],
  ];
  return lines
    .filter(([text]) => text !== '')
    .map(([text, colour, size, down]) => ({ text, colour, size, alpha, x: width / 2, y: height * down }));
}
