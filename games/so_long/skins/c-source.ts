/** One statement or condition of a C file. The source is only ever read as text. */
export interface Statement {
  readonly tokens: readonly string[];
  readonly identifiers: readonly string[];
  /** The function that it stands in, or an empty text. */
  readonly within: string;
  /** The characters that it names itself, also through a constant. */
  readonly letters: readonly string[];
  /** The characters that the nearest `if` or `case` around it compares with. */
  readonly guard: readonly string[];
}

export interface Source {
  readonly statements: readonly Statement[];
  /** By name, the values of each `#define` or `enum` member that is a string or a character, with their quotes. */
  readonly constants: ReadonlyMap<string, readonly string[]>;
}

/** A comment and a string may each hold the other's mark, so one pass finds both. An open one ends with its line or file. */
const TOKEN =
  /\/\*[^]*?(?:\*\/|$)|\/\/.*|#[ \t]*include.*|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])'|\w+|[=!]=|->|&&|\|\||\\\r?\n|\n|\S/g;
const KEYWORDS = new Set(
  'if else while for switch case return static const void int char unsigned struct typedef enum define sizeof NULL'.split(
    ' ',
  ),
);
/** A longer statement is data, such as a picture pasted into the source. */
const MOST_TOKENS = 600;
const MOST_VALUES = 4;

export const isString = (token: string): boolean => token.startsWith('"');
const isCharacter = (token: string): boolean => token.length === 3 && token.startsWith("'");
export const isIdentifier = (token: string): boolean => /^[a-z_]/i.test(token) && !KEYWORDS.has(token);

/** A line of the preprocessor gets a semicolon, so that it ends as a statement does. */
function tokensOf(text: string): string[] {
  const tokens: string[] = [];
  let isDirective = false;
  for (const [token] of text.matchAll(TOKEN)) {
    if (token === '\n') {
      if (isDirective) tokens.push(';');
      isDirective = false;
    } else if (token === '#') isDirective = true;
    else if (!/^(\/[/*]|#|\\)/.test(token)) tokens.push(token);
  }
  return [...tokens, ';'];
}

function constantsIn(files: readonly (readonly string[])[]): Map<string, string[]> {
  const constants = new Map<string, string[]>();
  for (const tokens of files) {
    tokens.forEach((name, index) => {
      const isDefined = tokens[index - 1] === 'define';
      const isMember = tokens[index + 1] === '=' && ['{', ','].includes(tokens[index - 1]!);
      const value = tokens[index + (isDefined ? 1 : 2)] ?? '';
      if (!isIdentifier(name) || !((isDefined || isMember) && (isCharacter(value) || isString(value)))) return;
      constants.set(name, [...new Set(constants.get(name)).add(value)].slice(0, MOST_VALUES));
    });
  }
  return constants;
}

/** Splits a file into statements, and follows its blocks just enough to know the function and the guard of each. */
function* statementsIn(tokens: readonly string[], constants: Source['constants']): Generator<Statement> {
  const lettersOf = (token = ''): string[] =>
    (constants.get(token) ?? [token]).filter(isCharacter).map((character) => character[1]!);
  const blocks: (readonly string[])[] = [];
  let current: string[] = [];
  let within = '';
  let depth = 0;
  /** The guard of an `if` whose statement or block is yet to come. */
  let pending: readonly string[] | undefined;
  const guard = (): readonly string[] => pending ?? blocks.at(-1) ?? [];
  const take = (): Statement => {
    const own = current.slice(0, MOST_TOKENS);
    current = [];
    const letters = [...new Set(own.flatMap((token) => lettersOf(token)))];
    return { tokens: own, identifiers: own.filter(isIdentifier), within, letters, guard: guard() };
  };

  for (const token of tokens) {
    const opensList = token === '{' && (depth > 0 || current.at(-1) === '=');
    if (token === '(' || opensList) {
      depth++;
      current.push(token);
    } else if (depth > 0 && (token === ')' || token === '}')) {
      depth--;
      if (depth > 0 || !['if', 'while', 'for', 'switch'].includes(current[0]!)) continue;
      const compared = current.flatMap((one, index, all) =>
        one === '==' ? [...lettersOf(all[index - 1]), ...lettersOf(all[index + 1])] : [],
      );
      yield take();
      if (compared.length > 0) pending = [...new Set(compared)].slice(0, 2 * MOST_VALUES);
    } else if (token === '{') {
      if (blocks.length === 0) within = current[current.indexOf('(') - 1] ?? '';
      blocks.push(guard());
      [current, pending] = [[], undefined];
    } else if (token === '}' || (token === ';' && current[0] !== 'for')) {
      if (current.length > 0) yield take();
      if (token === '}') blocks.pop();
      if (blocks.length === 0) within = '';
      [depth, pending] = [0, undefined];
    } else if (token === ':' && current[0] === 'case') {
      blocks.splice(-1, 1, take().letters);
    } else if (token !== 'else') current.push(token);
  }
}

/** Students keep drafts among their source. What `main` never leads to is not part of their game. */
function withoutUnused(statements: readonly Statement[]): readonly Statement[] {
  const bodies = groupBy(statements, ({ within }) => [within]);
  if (!bodies.has('main')) return statements;
  const used = new Set(['main']);
  // Outside a function, a name is either declared or put in a table.
  for (const { tokens, identifiers } of bodies.get('') ?? [])
    if (tokens.includes('=') || tokens[0] === 'define') for (const name of identifiers) used.add(name);
  for (const name of used)
    for (const { identifiers } of bodies.get(name) ?? []) for (const called of identifiers) used.add(called);
  return statements.filter(({ within }) => within === '' || used.has(within));
}

export function readSource(texts: readonly string[]): Source {
  const files = texts.map(tokensOf);
  const constants = constantsIn(files);
  return { constants, statements: withoutUnused(files.flatMap((tokens) => [...statementsIn(tokens, constants)])) };
}

export function groupBy<Item>(items: Iterable<Item>, keysOf: (item: Item) => Iterable<string>): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    for (const key of keysOf(item)) if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
