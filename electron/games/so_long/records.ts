import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod/mini';
import type { Setup } from '../../../games/core/game';
import { Problem } from '../../../games/core/problem';
import { mapSetup } from '../../../games/so_long/puzzle/rules/revisions';
import { checkRows } from '../../../games/so_long/ber/faults';
import { isBonusLevel } from '../../../games/so_long/shared/pieces';
import type { Finding } from '../../../games/so_long/ber/report';
import { routesOf } from '../../../games/so_long/puzzle/solver/routes';
import { Budget } from '../../../games/so_long/puzzle/solver/search/budget';
import type { GameRecords, LevelList } from '../../services/archive/game-records';
import { levelIndex } from '../../formats/archive';
import { packedRun } from '../../formats/replay';
import * as schema from '../../contract/schemas';
import { BUNDLED_MAPS, trueTitle } from './shared/bundled-maps';
import { draftSchema, legendSchema } from './shared/channels';
import { sameFoldersHere, writtenOf } from './library/same-folder';
import type { StoredMap } from './queries/maps';
import { parKeyOf } from './queries/pars';
import { type SoLongQueries, soLongQueries } from './queries/queries';
import { packedSkin, packSkins, unpackSkin } from './skins/packing';

/** Enough to prove the par of most maps again. */
const PROOF_BUDGET_MS = 100;
/** For all of an archive's pars together. One that is left unproven gets the default search before a medal goes by it. */
const PROOFS_MS = { free: 2000, perByte: 0.02 };
/** The work of decoding and encoding one pixel. */
const WORK_PER_PIXEL = 2;

const itemName = schema.title.check(z.minLength(1));
const items = {
  folders: z.object({ id: z.uuid(), name: itemName, legend: legendSchema }),
  maps: z.object({
    id: z.optional(z.uuid()),
    name: itemName,
    level: levelIndex,
    folder: z.optional(z.uuid()),
    letters: z.optional(z.object({ written: schema.level, own: legendSchema })),
    legend: z.optional(legendSchema),
  }),
  pars: z.object({ level: levelIndex, rulesVersion: schema.whole(1), route: z.string() }),
  skins: packedSkin,
  drafts: z.object({ player: z.nullable(packedRun.shape.player), draft: draftSchema }),
};
type Item<List extends keyof typeof items> = z.infer<(typeof items)[List]>;

interface CheckedSection {
  readonly folders: Iterable<Item<'folders'>>;
  readonly drafts: Iterable<Item<'drafts'>>;
  readonly maps: Iterable<Item<'maps'> & { readonly notes: readonly Finding[] }>;
  readonly skins: Iterable<ReturnType<typeof unpackSkin>>;
  readonly pars: Iterable<Item<'pars'> & { readonly lowerBound: number }>;
}

function packMap({ id, name, folderId, letters, legend }: StoredMap, level: number): Item<'maps'> {
  return {
    id,
    name,
    level,
    ...(folderId !== null && { folder: folderId }),
    ...(letters && { letters: { written: letters.written.join('\n'), own: letters.own }, legend }),
  };
}

function* gatherMaps({ sql, maps }: SoLongQueries, levels: LevelList): Generator<Item<'maps'>> {
  for (const { id } of sql.all<{ id: string }>('SELECT id FROM maps ORDER BY rowid')) {
    const map = maps.find(id);
    if (map) yield* levels.place(map.hash, (level) => packMap(map, level));
  }
}

function* gatherPars({ pars }: SoLongQueries, levels: LevelList): Generator<Item<'pars'>> {
  for (const key of pars.keys()) {
    const { route } = pars.get(key)!;
    if (route === null) continue;
    const bundled = BUNDLED_MAPS.find((map) => map.hash === key.hash);
    const level = levels.placeOf(key.hash, bundled && { text: bundled.text, title: bundled.name });
    if (level !== null) yield { level, rulesVersion: key.rulesVersion, route };
  }
}

function onOneLine(name: string): string {
  return name.replace(/\p{Cc}/gu, ' ');
}

function notesOn(text: string): Finding[] {
  const report = checkRows(text.split('\n'), { bonus: isBonusLevel(text) });
  if (!report.valid) throw new Problem('file-altered');
  return report.notes;
}

/** A route can be walked, but a lower bound cannot be checked, so it is worked out anew. */
function checkPar(setup: Setup, route: string, pool: Budget): { route: string; lowerBound: number } {
  const routes = routesOf(setup);
  if (!routes.wins(route)) throw new Problem('file-altered');
  if (pool.isSpent) return { route, lowerBound: 0 };
  const found = routes.solve({ budgetMs: PROOF_BUDGET_MS, pool });
  return {
    route: found.winnable && found.moves < route.length ? found.route : route,
    lowerBound: found.lowerBound ?? 0,
  };
}

/** The library with its skins, the pars and the editor's drafts. The paths of files stay on this computer. */
export const soLongRecords: GameRecords<CheckedSection> = {
  prepare(queries) {
    queries.levels.vetTitle = trueTitle;
  },

  gather(queries, levels) {
    const own = soLongQueries(queries);
    const { folders, skins, drafts } = own;
    return {
      folders: folders
        .all()
        .toReversed()
        .map(({ id, name, legend }) => ({ id, name, legend })),
      maps: gatherMaps(own, levels),
      pars: gatherPars(own, levels),
      skins: packSkins(skins),
      drafts: drafts.all(),
    };
  },

  check({ textAt, each, spend, fileSize }) {
    const proofs = Budget.of({ budgetMs: PROOFS_MS.free + PROOFS_MS.perByte * fileSize });
    return {
      folders: each('folders', items.folders, (folder) => ({ ...folder, name: onOneLine(folder.name) })),
      skins: each('skins', items.skins, (skin) => unpackSkin(skin, (pixels) => spend(WORK_PER_PIXEL * pixels))),
      drafts: each('drafts', items.drafts, (draft) => draft),
      maps: each('maps', items.maps, (map) => ({
        ...map,
        name: onOneLine(map.name),
        notes: notesOn(textAt(map.level)),
      })),
      pars: each('pars', items.pars, (par) => ({
        ...par,
        ...checkPar({ ...mapSetup(textAt(par.level)), rulesVersion: par.rulesVersion }, par.route, proofs),
      })),
    };
  },

  merge(queries, section, { textAt, playerOf, each, keep }) {
    const stored = soLongQueries(queries);
    const { folders, maps, pars, skins, drafts } = stored;
    const ownIds = new Set(Array.from(section.maps, ({ id }) => id));
    const inUse = new Set(Array.from(section.maps, ({ folder }) => folder));
    const idsHere = sameFoldersHere(stored, section.folders, section.maps, textAt);
    const idHere = (id: string): string => idsHere.get(id) ?? id;
    each(section.folders, ({ id, name, legend }) => {
      const here = folders.find(idHere(id));
      if (inUse.has(id)) folders.put({ id, name, path: null, ...here, legend: { ...legend, ...here?.legend } });
    });
    const added = each(section.maps, ({ id, name, level, notes, folder, letters, legend }) => {
      const text = textAt(level);
      const folderId = folder !== undefined && folders.find(idHere(folder)) ? idHere(folder) : null;
      const namesake = id === undefined ? undefined : maps.find(id);
      const original = folder !== undefined && idsHere.has(folder) ? maps.named(idHere(folder), name) : namesake;
      // Entries in one archive may have the same tiles. An entry that was here before, in the same folder, counts as this one.
      const standsIn = (twin: StoredMap): boolean =>
        twin.id === id || (!ownIds.has(twin.id) && (folderId === null || twin.folderId === folderId));
      const hasOtherLegend = letters !== undefined && original !== undefined && writtenOf(original) === letters.written;
      const isHere = hasOtherLegend || maps.withText(text).some(standsIn);
      const own = letters && { ...letters, written: letters.written.split('\n') };
      if (!isHere)
        maps.add(name, { text, source: null, notes, folderId, letters: own, legend }, namesake ? undefined : id);
      return !isHere;
    });
    each(section.pars, (par) => pars.improve(parKeyOf({ ...par, level: textAt(par.level) }), par));
    each(section.drafts, ({ player, draft }) => {
      const owner = player === null ? undefined : playerOf(player);
      if (!drafts.adopt(owner, draft) && !isDeepStrictEqual(drafts.get(owner)?.rows, draft.rows)) {
        keep('kept-draft', owner?.name ?? draft.name);
      }
    });
    each(section.skins, ({ owner: archived, ...skin }) => {
      const owner = idHere(archived);
      skins.adopt(owner, skin);
      const name = (folders.find(owner) ?? maps.find(owner))?.name;
      if (name !== undefined && !isDeepStrictEqual(skins.worn(owner).parts, skin.parts)) keep('kept-skin', name);
    });
    return added;
  },
};
