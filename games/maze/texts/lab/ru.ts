import type { Translation } from '../../../text/catalogue';
import type { lab as english } from './en';

export const lab: Translation<typeof english> = {
  name: 'Лаборатория',
  about: 'Запустите свою программу для микромыши',
};
