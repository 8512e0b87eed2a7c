import type { Revision } from '../../../core/mode';

export const REVISIONS: readonly Revision[] = [{ rulesVersion: 2 }];
