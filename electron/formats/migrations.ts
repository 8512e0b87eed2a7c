import * as z from 'zod/mini';

const firstArchive = z.looseObject({ maps: z.unknown(), pars: z.array(z.looseObject({})), draft: z.unknown() });
const list = z.array(z.unknown());
const secondArchive = z.object({
  levels: list,
  players: list,
  runs: list,
  suspended: list,
  games: z.record(z.string(), z.record(z.string(), list)),
});

/**
 * Entry N takes an archive from version N + 1 to N + 2. A released entry never changes. From version 3 on an archive is
 * read line by line, and version 4 only adds lists and fields.
 */
export const ARCHIVE_MIGRATIONS: readonly ((content: unknown) => unknown)[] = [
  (content) => {
    const { maps, pars, draft, ...shared } = firstArchive.parse(content);
    const drafts = draft ? [{ player: null, draft }] : [];
    return { ...shared, games: { so_long: { maps, pars: pars.map((par) => ({ ...par, rulesVersion: 1 })), drafts } } };
  },
  (content) => {
    const { levels, games, ...lists } = secondArchive.parse(content);
    const ofGames = Object.entries(games).flatMap(([game, section]) =>
      Object.entries(section).map(([name, items]) => [`${game}.${name}`, items] as const),
    );
    const placed = levels.map((level, place) => Object.assign({}, level, { place }));
    return { ...lists, ...Object.fromEntries(ofGames), levels: placed };
  },
];
