import { cli } from './cli';
import { input } from './input';
import { problems } from './problems';
import { shell } from './shell';

export const en = { ...shell, cli, input, problems };
