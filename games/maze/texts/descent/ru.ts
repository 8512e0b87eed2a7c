import type { Translation } from '../../../text/catalogue';
import type { descent as english } from './en';

export const descent: Translation<typeof english> = {
  name: 'Спуск',
  about: 'Вниз, во тьму, пока горит фонарь',
};
