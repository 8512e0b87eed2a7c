import type { Translation } from '../../../text/catalogue';
import type { lab as english } from './en';

export const lab: Translation<typeof english> = {
  name: 'Laboratório',
  about: 'Rode o seu próprio programa de micromouse',
};
