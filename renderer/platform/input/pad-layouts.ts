/** The buttons of the standard layout, by index. */
const BUTTONS = {
  south: 0,
  east: 1,
  west: 2,
  north: 3,
  leftShoulder: 4,
  rightShoulder: 5,
  select: 8,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
} as const;

export type PadButton = keyof typeof BUTTONS;

export interface PadReading {
  readonly mapping: string;
  readonly axes: readonly number[];
  readonly buttons: readonly { readonly pressed: boolean }[];
}

/**
 * The buttons that most unmapped pads agree on. Start is the eighth on some and the tenth on others, where the other is
 * a trigger or a stick's click. Undo, hint and restart get none, since a wrong guess would spoil a run.
 */
const USUAL_BUTTONS: Readonly<Partial<Record<number, PadButton>>> = {
  0: 'south',
  1: 'east',
  4: 'leftShoulder',
  5: 'rightShoulder',
  7: 'start',
  9: 'start',
};

/** On Windows and macOS the D-pad is this axis: eight steps clockwise from up, -1 to 1, and above 1 at rest. */
const HAT_AXIS = 9;
const HAT_STEPS: readonly (readonly PadButton[])[] = [
  ['up'],
  ['up', 'right'],
  ['right'],
  ['down', 'right'],
  ['down'],
  ['down', 'left'],
  ['left'],
  ['up', 'left'],
];

export interface Controls {
  readonly buttons: ReadonlySet<PadButton>;
  readonly x: number;
  readonly y: number;
  /** The axes that have been seen at rest. */
  readonly trusted: readonly number[];
}

function readStandardPad(pad: PadReading): Controls {
  const names = Object.keys(BUTTONS) as PadButton[];
  const buttons = new Set(names.filter((name) => pad.buttons[BUTTONS[name]]?.pressed));
  const [x = 0, y = 0] = pad.axes;
  return { buttons, x, y, trusted: [] };
}

/** Reads a pad that the browser has no layout for. An axis that never rests may be a pedal or a trigger, and is left out. */
function readUnknownPad({ axes, buttons }: PadReading, trustedBefore: readonly number[]): Controls {
  const trusted = axes.flatMap((value, axis) => {
    const rests = axis === HAT_AXIS ? value > 1.1 : Math.abs(value) < 0.3;
    return rests || trustedBefore.includes(axis) ? [axis] : [];
  });
  const valueOf = (axis: number): number => (trusted.includes(axis) ? axes[axis]! : 0);
  const down = new Set(buttons.flatMap(({ pressed }, index) => (pressed && USUAL_BUTTONS[index]) || []));
  if (trusted.includes(HAT_AXIS)) {
    for (const direction of HAT_STEPS[Math.round((valueOf(HAT_AXIS) + 1) * 3.5)] ?? []) down.add(direction);
  } else if (axes.length === 8) {
    // On Linux it is the last two of eight axes, which are only ever -1, 0 or 1.
    const [across, along] = [valueOf(6), valueOf(7)];
    if (Math.abs(across) === 1) down.add(across < 0 ? 'left' : 'right');
    if (Math.abs(along) === 1) down.add(along < 0 ? 'up' : 'down');
  }
  return { buttons: down, x: valueOf(0), y: valueOf(1), trusted };
}

export function readControls(pad: PadReading, trustedBefore: readonly number[]): Controls {
  return pad.mapping === 'standard' ? readStandardPad(pad) : readUnknownPad(pad, trustedBefore);
}
