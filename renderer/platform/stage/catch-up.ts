import { useEffect, useEffectEvent, useState } from 'react';
import type { Rules, Setup } from '../../../games/core/game';
import { LogSource } from '../../../games/core/input-log';
import { Playthrough } from '../../../games/core/playthrough';
import { Problem } from '../../../games/core/problem';

/** Leaves most of a frame for drawing it. */
const SLICE_MS = 5;
/** The slowest rules play this many ticks in about a millisecond, before the JIT has warmed up. */
const STEP_TICKS = 60;

/** Calls `step` until it returns false, and lets the window draw in between. */
export async function inSlices(step: () => boolean): Promise<void> {
  for (let deadline = performance.now() + SLICE_MS; step();) {
    if (performance.now() < deadline) continue;
    await scheduler.postTask(() => undefined, { priority: 'background' });
    deadline = performance.now() + SLICE_MS;
  }
}

/** Plays a few ticks towards `tick`. Returns false if none were left. */
export function stepTowards(playthrough: Playthrough, tick: number): boolean {
  const before = playthrough.tick;
  playthrough.skipTo(Math.min(tick, before + STEP_TICKS));
  return playthrough.tick > before;
}

/** Like `skipTo`, but lets the window draw in between. */
export function catchUp(playthrough: Playthrough, tick: number): Promise<void> {
  return inSlices(() => stepTowards(playthrough, tick));
}

/** Like `playLog`, but lets the window draw in between. */
export async function catchUpWithLog<Level, State, Event>(
  rules: Rules<Level, State, Event>,
  setup: Setup,
  inputs: Uint8Array,
): Promise<Playthrough<Level, State, Event>> {
  const source = new LogSource(inputs);
  const playthrough = new Playthrough<Level, State, Event>(rules, setup, source);
  await catchUp(playthrough, source.ticks);
  if (playthrough.tick < source.ticks) throw new Problem('invalid-inputs');
  return playthrough;
}

/** A value that is computed by replaying a run in the background. Undefined until it is ready. */
export function useReplayed<Subject, Value>(
  subject: Subject,
  replay: (subject: Subject) => Promise<Value>,
): Value | undefined {
  const [known, setKnown] = useState<{ readonly subject: Subject; readonly value: Value }>();
  const start = useEffectEvent(replay);
  useEffect(() => void start(subject).then((value) => setKnown({ subject, value })), [subject]);
  return known?.subject === subject ? known?.value : undefined;
}
