import { Queries } from '../../../queries/queries';
import { Drafts } from './drafts';
import { Maps } from './maps';
import { Pars } from './pars';

export interface SoLongQueries extends Pick<Queries, 'sql' | 'players' | 'levels' | 'boards' | 'runs' | 'suspended'> {
  readonly maps: Maps;
  readonly pars: Pars;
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
    pars: new Pars(sql),
    drafts: new Drafts(sql),
  };
}
