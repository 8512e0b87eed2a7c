import { afterEach, describe, expect, test } from 'vitest';
import { en } from '../../assets/texts/en';
import { ptBR } from '../../assets/texts/pt-BR';
import { ru } from '../../assets/texts/ru';
import { GAMES } from '..';
import { formatScore } from '../core/formatting/score-text';
import { setLanguage, t } from './translate';

const PLURAL_SUFFIX = /_(zero|one|two|few|many|other)$/;
const COMMAND_LINE = /^(cli|so_long\.(check|solver|\w+Command)|maze(\.lab)?\.cli)\./;

function flatten(tree: object, prefix = ''): [key: string, text: string][] {
  return Object.entries(tree).flatMap(([name, value]): [string, string][] =>
    typeof value === 'string' ? [[prefix + name, value]] : flatten(value, `${prefix}${name}.`),
  );
}

function placeholders(text: string): Set<string> {
  return new Set(text.match(/{{.*?}}/g));
}

function stems(texts: Map<string, string>): Set<string> {
  return new Set([...texts.keys()].map((key) => key.replace(PLURAL_SUFFIX, '_*')));
}

const RELEASED = GAMES.filter(({ id }) => id !== 'liftoff');

async function withGames(shell: object, language: string) {
  const games = RELEASED.map(async ({ id, texts }) => [id, language === 'en' ? texts.en : await texts[language]()]);
  return { ...shell, ...Object.fromEntries(await Promise.all(games)) };
}

const english = new Map(flatten(await withGames(en, 'en')));

afterEach(() => setLanguage('en'));

describe.each([
  // `countless` names the forms that stand for a single number, and so may put it in words.
  { language: 'pt-BR', catalogue: await withGames(ptBR, 'pt-BR'), countless: ['zero', 'one'] },
  { language: 'ru', catalogue: await withGames(ru, 'ru'), countless: ['zero'] },
])('$language', ({ language, catalogue, countless }) => {
  const texts = new Map(flatten(catalogue));
  const onScreen = [...texts].filter(([key]) => !COMMAND_LINE.test(key));

  test('has every English key, and no others', () => {
    expect([...english.keys()].filter((key) => !texts.get(key))).toEqual([]);
    expect(stems(texts)).toEqual(stems(english));
  });

  test('keeps the placeholders', () => {
    for (const [key, text] of onScreen) {
      const expected = placeholders(english.get(key.replace(PLURAL_SUFFIX, '_other'))!);
      const found = placeholders(text);
      if (countless.some((form) => key.endsWith(`_${form}`)) && expected.has('{{count}}')) found.add('{{count}}');
      expect({ key, placeholders: found }).toEqual({ key, placeholders: expected });
    }
  });

  test('has every plural form of the language', () => {
    const { pluralCategories } = new Intl.PluralRules(language).resolvedOptions();
    const needed = onScreen
      .filter(([key]) => key.endsWith('_other'))
      .flatMap(([key]) => pluralCategories.map((form) => key.replace(PLURAL_SUFFIX, `_${form}`)));
    expect(needed).not.toEqual([]);
    expect(needed.filter((key) => !texts.get(key))).toEqual([]);
  });

  test('leaves the command line in English', () => {
    expect([...texts].filter(([key, text]) => COMMAND_LINE.test(key) && text !== english.get(key))).toEqual([]);
  });
});

test.each([
  ['ru', 0, '0 ходов'],
  ['ru', 1, '1 ход'],
  ['ru', 2, '2 хода'],
  ['ru', 5, '5 ходов'],
  ['ru', 11, '11 ходов'],
  ['ru', 21, '21 ход'],
  ['pt-BR', 0, '0 jogadas'],
  ['pt-BR', 1, '1 jogada'],
  ['pt-BR', 2, '2 jogadas'],
  ['pt-BR', 1_000_000, '1.000.000 de jogadas'],
] as const)('in %s, %i moves are “%s”', async (language, count, text) => {
  await setLanguage(language);
  expect(formatScore({ game: 'so_long', rulesVersion: 1 }, count)).toBe(text);
});

test('in Russian, 21 balls are not the last one', async () => {
  await setLanguage('ru');
  expect(t('blockout.panel.lost', { count: 21 })).toBe('Остался 21 мяч!');
});
