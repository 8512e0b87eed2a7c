import { type BrickKind, zoneOf } from '../../../../games/blockout/expedition/rules/catalogue';
import { ROWS } from '../../../../games/blockout/expedition/rules/field';
import {
  ballForce,
  ballSpeed,
  collapseAt,
  paddleSpeed,
  paddleWidth,
  pointsFactor,
} from '../../../../games/blockout/expedition/rules/stats';
import type { Brick, ExpeditionState, Wall } from '../../../../games/blockout/expedition/rules/state';
import { flatten, type Variable } from '../shared/variables';
import type { KeyedLevel } from '../../../../games/core/keyed-level';

const LETTERS: Readonly<Record<BrickKind, string>> = {
  clay: 'C',
  stone: 'S',
  ore: 'O',
  powder: 'P',
  moss: 'M',
  cart: 'K',
  armour: 'A',
  prism: 'R',
  magma: 'G',
};
/** The log takes lines of a bounded length, and a run may take any number of upgrades. */
const LATEST_TAKEN = 100;

function brickAsText(brick: Brick | null): string {
  return brick ? LETTERS[brick.kind] + (brick.hits > 1 ? brick.hits : '') : '.';
}

function wallAsText({ cells }: Wall): string {
  const columns = cells.length / ROWS;
  const rows = Array.from({ length: ROWS }, (_, row) => cells.slice(row * columns, (row + 1) * columns));
  return rows.map((row) => row.map(brickAsText).join('')).join(' ');
}

function inOneLine(values: object): string {
  return flatten(values)
    .map(([name, value]) => `${name}=${value}`)
    .join(' ');
}

function timers(list: ExpeditionState['fuses']): string {
  return list.map(({ cell, ticks }) => `${cell}:${ticks}`).join(' ');
}

/** Each moving thing has one line, so that a full field still makes a list that can be read. */
export function listVariables({ key }: KeyedLevel, state: ExpeditionState, tick: number, controls: object): Variable[] {
  const {
    revision: _table,
    field: _field,
    model: _model,
    hardships,
    questions,
    paddle,
    balls,
    bolts,
    pickUps,
    hazards,
    fuses,
    roots,
    walls,
    taken,
    offer,
    effects,
    stacks,
    ...rest
  } = state;
  return flatten({
    tick,
    key,
    zone: zoneOf(state.wall).id,
    paddle: { ...paddle, width: paddleWidth(state), topSpeed: paddleSpeed(state) },
    ball: { speed: ballSpeed(state), force: ballForce(state) },
    balls: balls.map(inOneLine),
    ...rest,
    pointsFactor: pointsFactor(state),
    collapseAt: collapseAt(state),
    ...controls,
    bolts: bolts.map(inOneLine),
    pickUps: pickUps.map(inOneLine),
    hazards: hazards.map(inOneLine),
    fuses: timers(fuses),
    roots: timers(roots),
    effects,
    stacks: Object.fromEntries(Object.entries(stacks).filter(([, level]) => level > 0)),
    hardships: Object.entries(hardships)
      .flatMap(([name, applies]) => (applies ? [name] : []))
      .join(' '),
    questions: questions.join(' '),
    offer: offer.join(' '),
    taken: taken.slice(-LATEST_TAKEN).join(' '),
    walls: walls.map(wallAsText),
  });
}
