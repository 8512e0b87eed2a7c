import { cli } from './cli';
import { problems } from './problems';
import { shell } from './shell';

export const en = { ...shell, cli, problems };
