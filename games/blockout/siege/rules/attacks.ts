import { ACTION, takePoints, turnOrder } from '../../../core/arena/round';
import { inputDirection, LEFT, RIGHT } from '../../../core/direction';
import { nextInt } from '../../../core/random';
import { addRow, depthOf } from './bricks';
import { COLOURS, COLUMNS, DEADLY_ROW, type SiegeState, type Tick } from './state';

/** The rivals who are still in play, the one with the most points first. */
function targetsOf(state: SiegeState, seat: number): number[] {
  return turnOrder(state)
    .filter((other) => other !== seat && !state.fields[other]!.out)
    .sort((one, other) => state.scores[other]! - state.scores[one]!);
}

/** A combo first cancels a row that waits over its own field, and else sends one to the leading rival. */
export function fireRow({ level: { revision }, state, events }: Tick, seat: number): void {
  if (state.fields[seat]!.waiting.shift()) return void events.push({ type: 'cancel', seat });
  const to = targetsOf(state, seat).find((other) => state.fields[other]!.waiting.length < revision.mostWaiting);
  if (to === undefined) return;
  state.fields[to]!.waiting.push({ from: seat, ticks: revision.warningTicks });
  events.push({ type: 'send', seat, to });
}

function bury({ level: { revision }, state, events }: Tick, seat: number): void {
  const field = state.fields[seat]!;
  const lost = takePoints(state, seat, field.attacker, revision.buried.share * state.scores[seat]!);
  events.push({ type: 'buried', seat, by: field.attacker, lost });
  const aim = targetsOf(state, seat)[0] ?? (seat + 1) % state.fields.length;
  field.out = { ticks: revision.buried.ticks, seat: aim, column: COLUMNS >> 1, moveIn: 0, dropIn: 0 };
  field.waiting = [];
  field.cells.fill(0);
}

export function landRows(tick: Tick, seat: number): void {
  const { level, state, events } = tick;
  const field = state.fields[seat]!;
  for (const row of field.waiting) row.ticks--;
  if (field.waiting[0] && field.waiting[0].ticks <= 0) {
    const { from } = field.waiting.shift()!;
    if (from !== seat) field.attacker = from;
    addRow(field);
    events.push({ type: 'land', seat, from });
  }
  const { ticks, refillTicks, fewBricks } = level.revision.rows;
  if (++field.sinceRow >= refillTicks && (field.sinceRow >= ticks || field.cells.filter(Boolean).length < fewBricks)) {
    field.sinceRow = 0;
    addRow(field);
    events.push({ type: 'row', seat });
  }
  if (field.cells.findLastIndex(Boolean) >= DEADLY_ROW * COLUMNS) bury(tick, seat);
}

/** A buried player aims along the rivals' columns and drops bricks on them, for a point each. */
export function bombard({ level: { revision }, state, events }: Tick, seat: number, input: number): void {
  const out = state.fields[seat]!.out!;
  const seats = state.fields.length;
  const asked = inputDirection(input);
  out.dropIn--;
  if (--out.moveIn <= 0 && (asked === LEFT || asked === RIGHT)) {
    const step = asked === LEFT ? -1 : 1;
    out.moveIn = revision.buried.cursorTicks;
    out.column += step;
    if (out.column < 0 || out.column >= COLUMNS) {
      out.column -= step * COLUMNS;
      do out.seat = (out.seat + step + seats) % seats;
      while (out.seat === seat);
    }
  }
  const target = state.fields[out.seat]!;
  const row = depthOf(target.cells, out.column);
  // A drop alone never buries anyone, since it comes with no warning.
  if (input !== ACTION || out.dropIn > 0 || target.out || row >= DEADLY_ROW - 2) return;
  const cell = row * COLUMNS + out.column;
  target.cells[cell] = 1 + nextInt(state.fields[seat]!.random, COLOURS);
  out.dropIn = revision.buried.dropTicks;
  state.scores[seat]!++;
  events.push({ type: 'drop', seat: out.seat, from: seat, cell });
}
