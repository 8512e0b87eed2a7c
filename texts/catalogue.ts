import type { en } from './en';

type PluralStem<Name> = Name extends `${infer Stem}_other` ? Stem : never;

/** A translation has every text of the English catalogue, and may add the plural forms that its language needs. */
export type Translation<Source> = {
  readonly [Name in keyof Source]: Source[Name] extends string ? string : Translation<Source[Name]>;
} & { readonly [Name in keyof Source as `${PluralStem<Name>}_${'zero' | 'few' | 'many'}`]?: string };

export type Catalogue = Translation<typeof en>;
