import * as z from 'zod/mini';
import type { Setup } from '../../../games/core/game';
import { Problem } from '../../../games/core/problem';
import { mapSetup } from '../../../games/so_long/definition';
import { checkRows } from '../../../games/so_long/tools/ber/faults';
import { isBonusLevel } from '../../../games/so_long/tools/ber/legend';
import type { Finding } from '../../../games/so_long/tools/ber/report';
import { routesOf } from '../../../games/so_long/tools/routes';
import type { GameRecords, LevelList } from '../../archive/game-records';
import { levelIndex } from '../../formats/archive';
import { packedRun } from '../../formats/replay';
import * as schema from '../../ipc/schemas';
import { BUNDLED_MAPS, trueTitle } from './bundled-maps';
import { draftSchema, legendSchema } from './channels';
import type { StoredMap } from './queries/maps';
import { parKeyOf } from './queries/pars';
import { type SoLongQueries, soLongQueries } from './queries/queries';
import { packedSkin, packSkins, unpackSkin } from './skins/packing';

/** Enough to prove the par of most maps again. */
const PROOF_BUDGET_MS = 100;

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
function checkPar(setup: Setup, route: string): { route: string; lowerBound: number } {
  const routes = routesOf(setup);
  if (!routes.wins(route)) throw new Problem('file-altered');
  const found = routes.solve({ budgetMs: PROOF_BUDGET_MS, now: () => performance.now() });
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

  check({ textAt, each }) {
    return {
      folders: each('folders', items.folders, (folder) => ({ ...folder, name: onOneLine(folder.name) })),
      skins: each('skins', items.skins, unpackSkin),
      drafts: each('drafts', items.drafts, (draft) => draft),
      maps: each('maps', items.maps, (map) => ({
        ...map,
        name: onOneLine(map.name),
        notes: notesOn(textAt(map.level)),
      })),
      pars: each('pars', items.pars, (par) => ({
        ...par,
        ...checkPar({ ...mapSetup(textAt(par.level)), rulesVersion: par.rulesVersion }, par.route),
      })),
    };
  },

  merge(queries, section, { textAt, playerOf, each }) {
    const { folders, maps, pars, skins, drafts } = soLongQueries(queries);
    const ownIds = new Set(Array.from(section.maps, ({ id }) => id));
    const inUse = new Set(Array.from(section.maps, ({ folder }) => folder));
    each(section.folders, ({ id, name, legend }) => {
      const here = folders.find(id);
      if (inUse.has(id)) folders.put({ id, name, path: null, ...here, legend: { ...legend, ...here?.legend } });
    });
    const added = each(section.maps, ({ id, name, level, notes, folder, letters, legend }) => {
      const text = textAt(level);
      const folderId = folder !== undefined && folders.find(folder) ? folder : null;
      const namesake = id === undefined ? undefined : maps.find(id);
      // The archive's own entries may share their tiles. Any other entry with them stands for this one, in its folder.
      const standsIn = (twin: StoredMap): boolean =>
        twin.id === id || (!ownIds.has(twin.id) && (folderId === null || twin.folderId === folderId));
      const hasOtherLegend = letters !== undefined && namesake?.letters?.written.join('\n') === letters.written;
      const isHere = hasOtherLegend || maps.withText(text).some(standsIn);
      const own = letters && { ...letters, written: letters.written.split('\n') };
      if (!isHere)
        maps.add(name, { text, source: null, notes, folderId, letters: own, legend }, namesake ? undefined : id);
      return !isHere;
    });
    each(section.pars, (par) => pars.improve(parKeyOf({ ...par, level: textAt(par.level) }), par));
    each(section.drafts, ({ player, draft }) => drafts.adopt(player === null ? undefined : playerOf(player), draft));
    each(section.skins, (skin) => skins.adopt(skin.owner, skin));
    return added;
  },
};
