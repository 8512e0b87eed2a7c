import type { Demo } from './core/demo';
import { soLongDemo } from './so_long/tools/demo';

export const DEMOS = { so_long: soLongDemo } satisfies Record<string, (key: string) => Demo>;
