import type { Catalogues, Translation } from '../../games/text/catalogue';
import { en } from './en';

type English = typeof en;

declare module '../../games/text/catalogue' {
  interface ShellCatalogue extends English {}
}

export const SHELL_TEXTS: Catalogues<Translation<English>> = {
  en,
  'pt-BR': async () => (await import('./pt-BR')).ptBR,
  ru: async () => (await import('./ru')).ru,
};
