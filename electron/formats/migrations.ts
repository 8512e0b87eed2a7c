import * as z from 'zod/mini';

const firstArchive = z.looseObject({ maps: z.unknown(), pars: z.array(z.looseObject({})), draft: z.unknown() });

/** Entry N takes an archive from version N + 1 to N + 2. A released entry never changes: append a new one. */
export const ARCHIVE_MIGRATIONS: readonly ((content: unknown) => unknown)[] = [
  (content) => {
    const { maps, pars, draft, ...shared } = firstArchive.parse(content);
    const drafts = draft ? [{ player: null, draft }] : [];
    return { ...shared, games: { so_long: { maps, pars: pars.map((par) => ({ ...par, rulesVersion: 1 })), drafts } } };
  },
  (content) => ({ ...z.looseObject({}).parse(content), matches: [] }),
];
