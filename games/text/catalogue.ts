import type { Language } from './languages';

type PluralStem<Name> = Name extends `${infer Stem}_other` ? Stem : never;

/** A translation has every text of the English catalogue, and may add the plural forms that its language needs. */
export type Translation<Source> = {
  readonly [Name in keyof Source]: Source[Name] extends string ? string : Translation<Source[Name]>;
} & { readonly [Name in keyof Source as `${PluralStem<Name>}_${'zero' | 'few' | 'many'}`]?: string };

/** English is always at hand, for the log and the command line. Another language loads when it is chosen. */
export type Catalogues<Texts> = { readonly en: Texts } & {
  readonly [Other in Exclude<Language, 'en'>]: () => Promise<Texts>;
};

/** What the shell says about every game. The rest of a game's catalogue is its own affair. */
export interface GameTexts {
  readonly name: string;
  readonly tagline: string;
  readonly resultHeading: string;
  readonly padHelp: string;
  /** By the code of a Problem that only this game throws. */
  readonly problems?: Readonly<Record<string, string>>;
}

/** Each game adds its English catalogue here, under its id, so that `t` knows its keys. */
export interface GameCatalogues {}

/** The shell's English catalogue is added here in the same way. */
export interface ShellCatalogue {}
