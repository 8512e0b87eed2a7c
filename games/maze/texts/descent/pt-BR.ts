import type { Translation } from '../../../text/catalogue';
import type { descent as english } from './en';

export const descent: Translation<typeof english> = {
  name: 'Descida',
  about: 'Desça no escuro enquanto a lanterna durar',
};
