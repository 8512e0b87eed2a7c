import type { Translation } from '../../../text/catalogue';
import type { skins as english } from './en';

export const skins: Translation<typeof english> = {
  title: 'Visual',
};
