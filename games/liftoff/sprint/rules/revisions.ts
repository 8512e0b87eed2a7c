import type { Revision } from '../../../core/mode';

export interface SprintRevision extends Revision {
  readonly presses: number;
}

export const REVISIONS: readonly SprintRevision[] = [
  { rulesVersion: 1, presses: 3 },
  { rulesVersion: 3, presses: 5 },
];
