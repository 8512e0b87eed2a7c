import { createInstance } from 'i18next';
import { en } from '../../assets/texts/en';
import { isSystemCode, type ProblemData } from '../core/problem';
import type { Catalogues, GameCatalogues, GameTexts, Translation } from './catalogue';
import type { Language } from './languages';

type Paths<Tree> = {
  [Name in keyof Tree & string]: Tree[Name] extends string
    ? Name extends `${infer Stem}_${'one' | 'other'}`
      ? Stem
      : Name
    : `${Name}.${Paths<Tree[Name]>}`;
}[keyof Tree & string];

export type TextKey = Paths<typeof en & GameCatalogues>;
export type TextValues = Readonly<Record<string, string | number>>;

const i18n = createInstance();
void i18n.init({
  lng: 'en',
  fallbackLng: 'en',
  // A copy, since the games' texts are merged into it.
  resources: { en: { translation: structuredClone(en) } },
  initAsync: false,
  // React and the log do their own escaping.
  interpolation: { escapeValue: false },
});

const SHELL_TEXTS: Catalogues<Translation<typeof en>> = {
  en,
  'pt-BR': async () => (await import('../../assets/texts/pt-BR')).ptBR,
  ru: async () => (await import('../../assets/texts/ru')).ru,
};
const gameCatalogues = new Map<string, Catalogues<GameTexts>>();

function addTexts(language: Language, texts: object): void {
  i18n.addResourceBundle(language, 'translation', texts, true);
}

/** A game's texts stand under its id, and its problems among all the others. */
function placed(game: string, texts: GameTexts): object {
  return { [game]: texts, problems: texts.problems ?? {} };
}

export function addGameTexts(game: string, catalogues: Catalogues<GameTexts>): void {
  gameCatalogues.set(game, catalogues);
  addTexts('en', placed(game, catalogues.en));
}

/** Only the language in use is loaded. The command line and the log stay in English. */
export async function setLanguage(language: Language): Promise<void> {
  if (language !== 'en' && !i18n.hasResourceBundle(language, 'translation')) {
    const games = [...gameCatalogues].map(async ([game, catalogues]) => placed(game, await catalogues[language]()));
    for (const texts of await Promise.all([SHELL_TEXTS[language](), ...games])) addTexts(language, texts);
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

/** A problem's values are in no language: a known `cause` comes as its name, and a `time` as a number. */
export function describeProblem({ code, values }: ProblemData, language = currentLanguage()): string {
  const word = (name: string, replace: TextValues = {}): string | undefined =>
    i18n.exists(`problems.${name}`) ? i18n.t(`problems.${name}`, { lng: language, replace }) : undefined;
  const named = String(values.cause);
  const cause = isSystemCode(named) ? word('cause-system', { code: named }) : word(`cause-${named}`);
  const time =
    typeof values.time === 'number' &&
    new Date(values.time).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    word(code, { ...values, ...(cause && { cause }), ...(time && { time }) }) ?? word('unexpected', { cause: code })!
  );
}
