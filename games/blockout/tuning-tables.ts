import { classicTable } from './classic/bots/tuning';
import { EXPEDITION_TABLES } from './expedition/bots/tuning';

/** What `npm run tune` can print. */
export const TABLES: Readonly<Record<string, (keys: number) => object>> = {
  classic: classicTable,
  ...EXPEDITION_TABLES,
};
