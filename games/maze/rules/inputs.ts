import { HINT } from '../../core/input';

// The three lowest bits of an input are a direction.

/** With a direction: go on along the corridor, faster, to the next junction. */
export const RUN = 0x08;
export const RETURN_TO_START = 0x10;
/** Shows or hides the path. The rules ask for both bits, so no run sees the path without being assisted. */
export const TOGGLE_PATH = 0x20 | HINT;
