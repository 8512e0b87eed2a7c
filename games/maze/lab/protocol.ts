import type { Mouse } from './mouse';

/** The line to send back, null for a command that has no reply, or undefined for a line that is no command. */
export type Reply = string | null | undefined;

/** `rest` is what follows the command's name. */
type Handler = (mouse: Mouse, rest: string) => Reply;

const WHOLE_NUMBER = /^[+-]?\d{1,15}(?=\s|$)/;
const CELL_AND_REST = /^([+-]?\d+)\s+([+-]?\d+)(?:\s(.*))?$/s;

/** As in mms, an argument that is no whole number counts as 0. */
function counted(act: (mouse: Mouse, count: number) => string): Handler {
  return (mouse, rest) => {
    if (rest === '') return act(mouse, 1);
    return act(mouse, WHOLE_NUMBER.test(rest) ? parseInt(rest, 10) : 0);
  };
}

function look(eighths: number): Handler {
  return counted((mouse, tiles) => (mouse.seesWall(eighths, Math.max(tiles, 1)) ? 'true' : 'false'));
}

function move(tilesEach: number): Handler {
  return counted((mouse, count) => (mouse.move(count * tilesEach) ? 'ack' : 'crash'));
}

function answered(reply: string | null, act: (mouse: Mouse) => void): Handler {
  return (mouse) => {
    act(mouse);
    return reply;
  };
}

function turn(eighths: number): Handler {
  return answered('ack', (mouse) => mouse.turn(eighths));
}

/** `draw` returns false to refuse its last argument. */
function onCell(draw: (mouse: Mouse, x: number, y: number, last: string) => boolean | void): Handler {
  return (mouse, rest) => {
    const parts = CELL_AND_REST.exec(rest);
    return parts && draw(mouse, Number(parts[1]), Number(parts[2]), parts[3] ?? '') !== false ? null : undefined;
  };
}

const HANDLERS = new Map(
  Object.entries<Handler>({
    mazeWidth: ({ arena }) => String(arena.columns),
    mazeHeight: ({ arena }) => String(arena.rows),
    wallFront: look(0),
    wallFrontRight: look(1),
    wallRight: look(2),
    wallBackRight: look(3),
    wallBack: look(4),
    wallBackLeft: look(5),
    wallLeft: look(6),
    wallFrontLeft: look(7),
    moveForward: move(2),
    moveForwardHalf: move(1),
    turnRight: turn(2),
    turnRight90: turn(2),
    turnRight45: turn(1),
    turnLeft: turn(-2),
    turnLeft90: turn(-2),
    turnLeft45: turn(-1),
    wasReset: ({ wasReset }) => String(wasReset),
    ackReset: answered('ack', (mouse) => mouse.returnToStart()),
    getStat: ({ card }, rest) => card.stat(rest.split(/\s/, 1)[0]!)?.toString(),
    setWall: onCell(({ markings }, x, y, side) => markings.setWall(x, y, side.trim(), true)),
    clearWall: onCell(({ markings }, x, y, side) => markings.setWall(x, y, side.trim(), false)),
    setColor: onCell(({ markings }, x, y, colour) => markings.setColour(x, y, colour.trim())),
    clearColor: onCell(({ markings }, x, y) => markings.setColour(x, y, null)),
    clearAllColor: answered(null, ({ markings }) => markings.clearColours()),
    setText: onCell(({ markings }, x, y, text) => markings.setText(x, y, text)),
    clearText: onCell(({ markings }, x, y) => markings.setText(x, y, '')),
    clearAllText: answered(null, ({ markings }) => markings.clearTexts()),
  }),
);

/** Carries out one line of the mms protocol. */
export function answer(mouse: Mouse, line: string): Reply {
  const command = line.trim();
  const bare = HANDLERS.get(command);
  if (bare) return bare(mouse, '');
  const space = command.search(/\s/);
  if (space < 0) return command === '' ? null : undefined;
  return HANDLERS.get(command.slice(0, space))?.(mouse, command.slice(space).trimStart());
}
