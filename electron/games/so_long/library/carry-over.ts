import type { Queries } from '../../../storage/queries/queries';
import { soLongQueries } from '../queries/queries';

export function carryOver(memory: Queries, disk: Queries): void {
  const [from, to] = [soLongQueries(memory), soLongQueries(disk)];
  for (const folder of from.folders.all().toReversed()) to.folders.put(folder);
  for (const map of from.maps.all().toReversed()) {
    const twin = to.maps.find(map.id) ? to.maps.update(map.id, map) : to.maps.add(map.name, map, map.id);
    to.maps.setLegend(map.id, map.legend);
    if (twin.folderId !== map.folderId) to.maps.moveTo(map.folderId, map.id, map.name);
  }
  for (const file of from.verdicts.all()) to.verdicts.put(file, from.verdicts.reportsOn(file.path));
  for (const owner of from.skins.owners()) to.skins.adopt(owner, from.skins.get(owner));
  for (const key of from.pars.keys())
    to.pars.improve(key, from.pars.get(key)!, { isSearched: from.pars.isSettled(key) });
  for (const { player, draft } of from.drafts.all())
    to.drafts.set(player === null ? undefined : to.players.ensure(player), draft);
}
