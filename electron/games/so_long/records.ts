import * as z from 'zod/mini';
import type { Setup } from '../../../games/core/game';
import { Problem } from '../../../games/core/problem';
import { mapSetup } from '../../../games/so_long/definition';
import { checkRows } from '../../../games/so_long/tools/ber/faults';
import type { Finding } from '../../../games/so_long/tools/ber/report';
import { routesOf } from '../../../games/so_long/tools/routes';
import type { GameRecords } from '../../archive/game-records';
import { inSlices } from '../../archive/merge';
import { levelIndex } from '../../formats/archive';
import * as schema from '../../ipc/schemas';
import { draftSchema } from './channels';
import { addToLibrary } from './importer';
import { BUNDLED_MAPS } from './library';
import { parKeyOf } from './queries/pars';
import { soLongQueries } from './queries/queries';

/** Enough to prove the par of most maps again. */
const PROOF_BUDGET_MS = 100;

const sectionSchema = z.object({
  maps: z.array(z.object({ name: schema.title.check(z.minLength(1)), level: levelIndex })),
  pars: z.array(z.object({ level: levelIndex, rulesVersion: schema.whole(1), route: z.string() })),
  draft: z.nullable(draftSchema),
});
type Section = z.infer<typeof sectionSchema>;

interface CheckedSection extends Pick<Section, 'draft'> {
  readonly maps: readonly (Section['maps'][number] & { readonly notes: readonly Finding[] })[];
  readonly pars: readonly (Section['pars'][number] & { readonly lowerBound: number })[];
}

function notesOn(text: string): Finding[] {
  const report = checkRows(text.split('\n'));
  if (!report.valid) throw new Problem('file-altered');
  return report.notes;
}

/** A route can be walked, but a lower bound cannot be checked, so it is worked out anew. */
function checkPar(setup: Setup, route: string): { route: string; lowerBound: number } {
  const routes = routesOf(setup);
  if (!routes.wins(route)) throw new Problem('file-altered');
  const found = routes.solve({ budgetMs: PROOF_BUDGET_MS, now: () => performance.now() });
  return { route: found.moves < route.length ? found.route : route, lowerBound: found.lowerBound };
}

/** The library, the pars and the editor's draft. The paths of files stay on this computer. */
export const soLongRecords: GameRecords<CheckedSection> = {
  gather(queries, levels): Section {
    const { maps, pars, drafts } = soLongQueries(queries);
    return {
      maps: maps
        .all()
        .toReversed()
        .map(({ name, hash }) => ({ name, level: levels.placeOf(hash)! })),
      pars: pars.keys().flatMap((key) => {
        const bundled = BUNDLED_MAPS.find((map) => map.hash === key.hash);
        const level = levels.placeOf(key.hash, bundled && { text: bundled.text, title: bundled.name });
        return level === null ? [] : [{ level, rulesVersion: key.rulesVersion, route: pars.get(key)!.route }];
      }),
      draft: drafts.get(),
    };
  },

  check(section, textAt) {
    const parsed = sectionSchema.safeParse(section);
    if (!parsed.success) throw new Problem('file-altered');
    const { maps, pars, draft } = parsed.data;
    return {
      draft,
      maps: maps.map(({ name, level }) => ({
        name: name.replace(/\p{Cc}/gu, ' '),
        level,
        notes: notesOn(textAt(level)),
      })),
      pars: pars.map(({ level, rulesVersion, route }) => ({
        level,
        rulesVersion,
        ...checkPar({ ...mapSetup(textAt(level)), rulesVersion }, route),
      })),
    };
  },

  async merge(database, { maps, pars, draft }, textAt) {
    const queries = soLongQueries(database.queries);
    const added = await inSlices(
      database,
      maps,
      ({ name, level, notes }) =>
        addToLibrary(queries, name, { text: textAt(level), source: null, notes }).status === 'added',
    );
    await inSlices(database, pars, (par) => queries.pars.improve(parKeyOf({ ...par, level: textAt(par.level) }), par));
    if (draft && !queries.drafts.get()) database.durably(() => queries.drafts.set(draft));
    return added;
  },

  carryOver(standIn, disk) {
    const [from, to] = [soLongQueries(standIn), soLongQueries(disk)];
    for (const map of from.maps.all().toReversed()) if (!to.maps.withText(map.text)) to.maps.add(map.name, map);
    for (const key of from.pars.keys()) to.pars.improve(key, from.pars.get(key)!);
  },
};
