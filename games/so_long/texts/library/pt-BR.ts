import type { Translation } from '../../../text/catalogue';
import type { library as english } from './en';

export const library: Translation<typeof english> = {
  title: 'Seus mapas',
};
