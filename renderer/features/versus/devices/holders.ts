import { create } from 'zustand';
import { changeSettings, useArcade } from '../../../platform/data/arcade';
import { usePad } from '../../../platform/input/pad-target';
import type { SeatInput } from '../../../play/session/use-game-input';
import { bindingsOf, keySets } from './key-sets';

// Who plays with what. A device belongs to a person, not to a seat, so it stays theirs from one match to the next.

/** The name of each pad's holder. */
const usePadHolders = create<Readonly<Record<number, string>>>(() => ({}));

/** Draws a component again when a device comes, goes or changes hands. */
export function useDevices(): readonly number[] {
  usePadHolders();
  useArcade(({ settings }) => settings);
  return usePad(({ connected }) => connected);
}

export function holderOf(pad: number): string | undefined {
  return usePadHolders.getState()[pad];
}

export function padOf(name: string): number | undefined {
  return usePad.getState().connected.find((pad) => holderOf(pad) === name);
}

/** With no pad, the person lets go of the one that they hold. */
export function holdPad(name: string, pad: number | undefined): void {
  const others = Object.entries(usePadHolders.getState()).filter(([, holder]) => holder !== name);
  usePadHolders.setState({ ...Object.fromEntries(others), ...(pad !== undefined && { [pad]: name }) }, true);
}

/** Each person's set of keys: the one that they last chose, or else a free one if they have no pad. */
export function keySetsOf(names: readonly string[]): (number | undefined)[] {
  const holders = useArcade.getState().settings.keySetHolders ?? [];
  const free = [...keySets().keys()].filter((set) => !names.some((name) => name === holders[set]));
  return names.map((name) =>
    holders.includes(name) ? holders.indexOf(name) : padOf(name) === undefined ? free.shift() : undefined,
  );
}

export type Device = { readonly keys?: number; readonly pad?: number };

/** Gives a person one device. The other `names` keep theirs, and whoever had that set of keys gets a free one. */
export function handOver(name: string, { keys, pad }: Device, names: readonly string[]): void {
  const sets = keySetsOf(names);
  const kept = (set: number): string | null => names.find((each, at) => each !== name && sets[at] === set) ?? null;
  changeSettings({ keySetHolders: keySets().map((_, set) => (set === keys ? name : kept(set))) });
  holdPad(name, pad);
}

/** They follow a pad that changes hands in a pause. Against bots alone, every key and pad is the person's. */
export function inputsOf(names: readonly string[]): SeatInput[] {
  const isAlone = names.length === 1;
  return names.map((name, person) => ({
    bindings() {
      const own = keySetsOf(names)[person];
      const [mine, others] = [keySets().filter((_, set) => set === own), keySets().filter((_, set) => set !== own)];
      return bindingsOf(isAlone ? [...mine, ...others] : mine);
    },
    holdsPad: (pad) => isAlone || holderOf(pad) === name,
  }));
}
