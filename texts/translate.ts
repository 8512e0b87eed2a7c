import { createInstance } from 'i18next';
import type { ProblemData } from '../games/core/problem';
import type { Catalogue } from './catalogue';
import { en } from './en';
import type { Language } from './languages';

type Paths<Tree> = {
  [Name in keyof Tree & string]: Tree[Name] extends string
    ? Name extends `${infer Stem}_${'one' | 'other'}`
      ? Stem
      : Name
    : `${Name}.${Paths<Tree[Name]>}`;
}[keyof Tree & string];

export type TextKey = Paths<typeof en>;
export type TextValues = Readonly<Record<string, string | number>>;

const i18n = createInstance();
void i18n.init({
  lng: 'en',
  fallbackLng: 'en',
  resources: { en: { translation: en } },
  initAsync: false,
  // React and the log do their own escaping.
  interpolation: { escapeValue: false },
});

const TRANSLATIONS: Readonly<Record<Language, () => Promise<Catalogue>>> = {
  en: async () => en,
  'pt-BR': async () => (await import('./pt-BR')).ptBR,
  ru: async () => (await import('./ru')).ru,
};

/** Only the language in use is loaded. The command line and the log stay in English. */
export async function setLanguage(language: Language): Promise<void> {
  if (!i18n.hasResourceBundle(language, 'translation')) {
    i18n.addResourceBundle(language, 'translation', await TRANSLATIONS[language]());
  }
  await i18n.changeLanguage(language);
}

export function t(key: TextKey, values: TextValues = {}): string {
  const { count } = values;
  return i18n.t(key, { replace: values, ...(typeof count === 'number' && { count }) });
}

export function currentLanguage(): string {
  return i18n.language;
}

/** A problem's values are in no language: a known `cause` comes as its name, and a `time` as a number. */
export function describeProblem({ code, values }: ProblemData, language = currentLanguage()): string {
  const word = (name: string, replace: TextValues = {}): string | undefined =>
    i18n.exists(`problems.${name}`) ? i18n.t(`problems.${name}`, { lng: language, replace }) : undefined;
  const cause = word(`cause-${values.cause}`);
  const time =
    typeof values.time === 'number' &&
    new Date(values.time).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    word(code, { ...values, ...(cause && { cause }), ...(time && { time }) }) ?? word('unexpected', { cause: code })!
  );
}
