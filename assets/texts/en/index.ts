import { cli } from './cli';
import { data } from './data';
import { friends } from './friends';
import { appearance } from './appearance';
import { input } from './input';
import { limits } from './limits';
import { problems } from './problems';
import { shell } from './shell';
import { trophies } from './trophies';
import { versus } from './versus';

export const en = {
  ...shell,
  cli,
  data,
  friends,
  appearance,
  input,
  problems: { ...problems, ...limits },
  trophies,
  versus,
};
