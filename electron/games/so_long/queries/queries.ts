import { Queries } from '../../../storage/queries/queries';
import { Skins } from './skins';
import { Drafts } from './drafts';
import { Folders } from './folders';
import { Maps } from './maps';
import { Pars } from './pars';
import { Verdicts } from './verdicts';

export interface SoLongQueries extends Pick<Queries, 'sql' | 'players' | 'levels' | 'boards' | 'runs' | 'suspended'> {
  readonly maps: Maps;
  readonly folders: Folders;
  readonly verdicts: Verdicts;
  readonly pars: Pars;
  readonly skins: Skins;
  readonly drafts: Drafts;
}

export function soLongQueries({ sql, players, levels, boards, runs, suspended }: Queries): SoLongQueries {
  return {
    sql,
    players,
    levels,
    boards,
    runs,
    suspended,
    maps: new Maps(sql, levels),
    folders: new Folders(sql),
    verdicts: new Verdicts(sql),
    pars: new Pars(sql),
    skins: new Skins(sql),
    drafts: new Drafts(sql),
  };
}
