export const LANGUAGES = ['en', 'pt-BR', 'ru'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Each in its own words, so that anyone can find theirs. */
export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = {
  en: 'English',
  'pt-BR': 'Português',
  ru: 'Русский',
};

export function resolveLanguage(choice: Language | 'system', systemLocale: string): Language {
  if (choice !== 'system') return choice;
  const [tongue] = systemLocale.toLowerCase().split(/[-_]/);
  return LANGUAGES.find((language) => language.split('-')[0] === tongue) ?? 'en';
}
