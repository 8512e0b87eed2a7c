import type { Translation } from '../../../games/text/catalogue';
import { en } from '../en';
import { input } from './input';
import { problems } from './problems';
import { shell } from './shell';

// The command line stays in English.
export const ru: Translation<typeof en> = { ...shell, cli: en.cli, input, problems };
