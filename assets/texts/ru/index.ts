import type { Translation } from '../../../games/text/catalogue';
import { en } from '../en';
import { data } from './data';
import { friends } from './friends';
import { appearance } from './appearance';
import { input } from './input';
import { limits } from './limits';
import { problems } from './problems';
import { shell } from './shell';
import { trophies } from './trophies';
import { versus } from './versus';

// The command line stays in English.
export const ru: Translation<typeof en> = {
  ...shell,
  cli: en.cli,
  data,
  friends,
  appearance,
  input,
  problems: { ...problems, ...limits },
  trophies,
  versus,
};
