import { createInstance } from 'i18next';
import type { Catalogues, GameCatalogues, GameTexts, ShellCatalogue } from './catalogue';
import type { Language } from './languages';

type Paths<Tree> = {
  [Name in keyof Tree & string]: Tree[Name] extends string
    ? Name extends `${infer Stem}_${'one' | 'other'}`
      ? Stem
      : Name
    : `${Name}.${Paths<Tree[Name]>}`;
}[keyof Tree & string];

export type TextKey = Paths<ShellCatalogue & GameCatalogues>;
export type TextValues = Readonly<Record<string, string | number>>;

const i18n = createInstance();
void i18n.init({
  lng: 'en',
  fallbackLng: 'en',
  resources: {},
  initAsync: false,
  // React and the log do their own escaping.
  interpolation: { escapeValue: false },
});

const catalogues = new Set<Catalogues<object>>();

function addTexts(language: Language, texts: object): void {
  i18n.addResourceBundle(language, 'translation', texts, true);
}

export function addCatalogues(added: Catalogues<object>): void {
  catalogues.add(added);
  addTexts('en', added.en);
}

/** A game's texts stand under its id, and its problems among all the others. */
export function addGameTexts(game: string, { en, 'pt-BR': portuguese, ru }: Catalogues<GameTexts>): void {
  const placed = (texts: GameTexts): object => ({ [game]: texts, problems: texts.problems ?? {} });
  addCatalogues({ en: placed(en), 'pt-BR': () => portuguese().then(placed), ru: () => ru().then(placed) });
}

/** Only the language in use is loaded. The command line and the log stay in English. */
export async function setLanguage(language: Language): Promise<void> {
  if (language !== 'en' && !i18n.hasResourceBundle(language, 'translation')) {
    for (const texts of await Promise.all([...catalogues].map((each) => each[language]()))) addTexts(language, texts);
  }
  await i18n.changeLanguage(language);
}

export function t(key: TextKey, values: TextValues = {}): string {
  const { count } = values;
  return i18n.t(key, { replace: values, ...(typeof count === 'number' && { count }) });
}

export function gameText(game: string, name: Exclude<keyof GameTexts, 'problems'>): string {
  return i18n.t(`${game}.${name}`);
}

export function currentLanguage(): string {
  return i18n.language;
}

/** For a key that is made from outside data, and so may name nothing. */
export function textIfAny(key: string, values: TextValues, language: string): string | undefined {
  return i18n.exists(key) ? i18n.t(key, { lng: language, replace: values }) : undefined;
}
