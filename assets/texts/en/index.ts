import { cli } from './cli';
import { friends } from './friends';
import { input } from './input';
import { problems } from './problems';
import { shell } from './shell';
import { trophies } from './trophies';
import { versus } from './versus';

export const en = { ...shell, cli, friends, input, problems, trophies, versus };
