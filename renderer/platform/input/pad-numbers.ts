interface KnownPad {
  readonly number: number;
  /** The name that the system gives its model. */
  readonly model: string;
  /** Null while it is asleep or pulled out. */
  slot: number | null;
}

/**
 * Gives each pad a number that it keeps when it comes back in another slot. Only its model tells one pad from another,
 * so if several of one model were away, each comes back as a new pad, which steers nobody until it is claimed.
 */
export class PadNumbers {
  private known: KnownPad[] = [];
  private count = 0;

  /** `models` has an entry for each slot. Returns the number of the pad in each. */
  update(models: readonly (string | undefined)[]): (number | undefined)[] {
    for (const pad of this.known) if (pad.slot !== null && models[pad.slot] !== pad.model) pad.slot = null;
    return models.map((model, slot) => (model === undefined ? undefined : this.padIn(slot, model).number));
  }

  /** For a pad that went while nobody was polling. */
  lose(slot: number): void {
    for (const pad of this.known) if (pad.slot === slot) pad.slot = null;
  }

  private padIn(slot: number, model: string): KnownPad {
    const present = this.known.find((pad) => pad.slot === slot);
    if (present) return present;
    const away = this.known.filter((pad) => pad.slot === null && pad.model === model);
    const pad = { number: away.length === 1 ? away[0]!.number : this.count++, model, slot };
    this.known = [...this.known.filter((other) => !away.includes(other)), pad];
    return pad;
  }
}
