import * as z from 'zod/mini';
import type { Setup } from '../../../games/core/game';
import { Problem } from '../../../games/core/problem';
import { mapSetup } from '../../../games/so_long/definition';
import { checkRows } from '../../../games/so_long/tools/ber/faults';
import { isBonusLevel } from '../../../games/so_long/tools/ber/legend';
import type { Finding } from '../../../games/so_long/tools/ber/report';
import { routesOf } from '../../../games/so_long/tools/routes';
import type { GameRecords } from '../../archive/game-records';
import { inSlices } from '../../archive/merge';
import { itemList, levelIndex } from '../../formats/archive';
import { packedRun } from '../../formats/replay';
import * as schema from '../../ipc/schemas';
import { BUNDLED_MAPS } from './bundled-maps';
import { draftSchema } from './channels';
import { parKeyOf } from './queries/pars';
import { soLongQueries } from './queries/queries';

/** Enough to prove the par of most maps again. */
const PROOF_BUDGET_MS = 100;

const items = {
  maps: z.object({ id: z.optional(z.uuid()), name: schema.title.check(z.minLength(1)), level: levelIndex }),
  pars: z.object({ level: levelIndex, rulesVersion: schema.whole(1), route: z.string() }),
  drafts: z.object({ player: z.nullable(packedRun.shape.player), draft: draftSchema }),
};
const outline = z.object({ maps: itemList, pars: itemList, drafts: itemList });
type Section = { [List in keyof typeof items]: z.infer<(typeof items)[List]>[] };

interface CheckedSection extends Pick<Section, 'drafts'> {
  readonly maps: readonly (Section['maps'][number] & { readonly notes: readonly Finding[] })[];
  readonly pars: readonly (Section['pars'][number] & { readonly lowerBound: number })[];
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

/** The library, the pars and the editor's draft. The paths of files stay on this computer. */
export const soLongRecords: GameRecords<CheckedSection> = {
  gather(queries, levels): Section {
    const { maps, pars, drafts } = soLongQueries(queries);
    return {
      maps: maps
        .all()
        .toReversed()
        .flatMap(({ id, name, hash }) => levels.place(hash, (level) => ({ id, name, level }))),
      pars: pars.keys().flatMap((key) => {
        const bundled = BUNDLED_MAPS.find((map) => map.hash === key.hash);
        const level = levels.placeOf(key.hash, bundled && { text: bundled.text, title: bundled.name });
        const { route } = pars.get(key)!;
        return level === null || route === null ? [] : [{ level, rulesVersion: key.rulesVersion, route }];
      }),
      drafts: drafts.all(),
    };
  },

  check(section, { textAt, each }) {
    const lists = outline.safeParse(section).data;
    if (!lists) throw new Problem('file-altered');
    return {
      drafts: each(lists.drafts, items.drafts, (draft) => draft),
      maps: each(lists.maps, items.maps, (map) => ({
        ...map,
        name: map.name.replace(/\p{Cc}/gu, ' '),
        notes: notesOn(textAt(map.level)),
      })),
      pars: each(lists.pars, items.pars, (par) => ({
        ...par,
        ...checkPar({ ...mapSetup(textAt(par.level)), rulesVersion: par.rulesVersion }, par.route),
      })),
    };
  },

  async merge(database, section, { textAt, playerOf }) {
    const { maps, pars, drafts } = soLongQueries(database.queries);
    const ownIds = new Set(section.maps.map(({ id }) => id));
    const added = await inSlices(database, section.maps, ({ id, name, level, notes }) => {
      const text = textAt(level);
      // The archive's own entries may share their tiles. Any other entry with them stands for this one.
      const isHere = maps.withText(text).some((twin) => twin.id === id || !ownIds.has(twin.id));
      if (!isHere) maps.add(name, { text, source: null, notes }, id !== undefined && !maps.find(id) ? id : undefined);
      return !isHere;
    });
    await inSlices(database, section.pars, (par) => pars.improve(parKeyOf({ ...par, level: textAt(par.level) }), par));
    await inSlices(database, section.drafts, ({ player, draft }) =>
      drafts.adopt(player === null ? undefined : playerOf(player), draft),
    );
    return added;
  },

  carryOver(standIn, disk) {
    const [from, to] = [soLongQueries(standIn), soLongQueries(disk)];
    for (const map of from.maps.all().toReversed()) {
      if (to.maps.find(map.id)) to.maps.update(map.id, map);
      else to.maps.add(map.name, map, map.id);
    }
    for (const key of from.pars.keys()) to.pars.improve(key, from.pars.get(key)!);
    for (const { player, draft } of from.drafts.all())
      to.drafts.set(player === null ? undefined : to.players.ensure(player), draft);
  },
};
