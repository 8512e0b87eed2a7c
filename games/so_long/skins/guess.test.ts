import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSource } from './c-source';
import { chosenOutfit, guessSkin } from './guess';
import { cluesToLetters } from './letter-clues';
import { cluesToPictures, colourKeys, NO_CLUES } from './picture-clues';
import { clearColourKey, firstFrameOf } from './pixels';

function pictures(names: string, source = '', width = 32) {
  const paths = names.split(' ');
  const clues = cluesToPictures(readSource([source]), paths);
  return paths.map((name) => ({ name, ...(clues.get(name) ?? NO_CLUES), width, height: 32, isOpaque: true }));
}
const mains = (skin) => Object.fromEntries(Object.entries(skin).map(([part, { main }]) => [part, main]));

test.each([
  [
    't/wall.xpm t/floor.xpm t/coin_1.xpm t/exit_open.xpm t/exit_closed.xpm t/player_back.xpm t/player_front.xpm',
    {
      wall: 't/wall.xpm',
      floor: 't/floor.xpm',
      gem: 't/coin_1.xpm',
      exit: 't/exit_closed.xpm',
      hero: 't/player_front.xpm',
    },
  ],
  [
    '0.xpm 1.xpm P.xpm C.xpm E.xpm logo.png',
    { floor: '0.xpm', wall: '1.xpm', hero: 'P.xpm', gem: 'C.xpm', exit: 'E.xpm' },
  ],
  ['img/player/1.png img/player/dead.png img/Chão.png', { hero: 'img/player/1.png', floor: 'img/Chão.png' }],
  ['playerOnExit.xpm soldier.xpm n/0.xpm n/1.xpm n/2.xpm', { hero: 'playerOnExit.xpm' }],
])('with no source, the skin that %s make', (names, parts) => {
  expect(mains(guessSkin(pictures(names), {}))).toEqual(parts);
});

test.each([
  ['a field', 'void f() { g->hero = mlx_xpm_file_to_image(m, "./i/b1.xpm", &g->wall.w, &h); }'],
  ['a constant', '# define PLAYER \\\n "i/b1.xpm"\n'],
  ['a constant that is passed on', '#define A "i/b1.xpm"\nvoid f() { load(A, &g->player); }'],
  ['a folder and a name side by side', '#define DIR "i/"\nvoid f() { g.hero = load(DIR "b1.xpm"); }'],
  ['a prefix', 'void f() { g.hero = frames("i/b", 2); }'],
  ['a format', 'void f() { sprintf(hero_path, "i/b%d.xpm", i); }'],
  ['an array', 'char *all[] = { [WALL] = "i/a.xpm", [PLAYER] = "i/b1.xpm" };'],
  ['a comparison', `void f() { g.zed = load("i/b1.xpm"); g.y = load("i/a.xpm"); if (c == 'P') put(g.zed); }`],
  ['a case', `void f() { zed = load("i/b1.xpm"); switch (c) { case '1': put(y); break; case 'P': put(zed); } }`],
])('the source names the hero by %s', (_name, source) => {
  const all = pictures('i/a.xpm i/b1.png i/b1.xpm i/b2.xpm', `/* hero = "i/a.xpm" */\n${source}`);
  expect(guessSkin(all, {}).hero.main).toBe('i/b1.xpm');
});

test('each enemy wears the picture that its letter is drawn with', () => {
  const source = `void f() { a = load("bat.xpm"); b = load("ghost.xpm"); if (c == 'G') put(a); else if (c == 'B') put(b); }`;
  const skin = guessSkin(pictures('bat.xpm ghost.xpm', source), { G: 'wanderer', B: 'trap' });
  expect(mains(skin)).toMatchObject({ wanderer: 'bat.xpm', chaser: 'bat.xpm', trap: 'ghost.xpm' });
});

test('a part brings its sides, frames, states and edges', () => {
  const all = pictures(
    'p/down/0.xpm p/down/1.xpm p/left/0.xpm p/left/10.xpm p/left/2.xpm exit0.xpm exit1.xpm wall.xpm wall_tl.xpm wall_b.xpm',
  );
  expect(chosenOutfit('p/down/0.xpm', 'hero', all).poses).toEqual({
    down: ['p/down/0.xpm', 'p/down/1.xpm'],
    left: ['p/left/0.xpm', 'p/left/2.xpm', 'p/left/10.xpm'],
  });
  const { exit, wall } = guessSkin(all, {});
  expect(exit).toMatchObject({ main: 'exit0.xpm', poses: { open: ['exit1.xpm'] } });
  expect(wall).toMatchObject({ main: 'wall.xpm', poses: { 'top-left': ['wall_tl.xpm'], bottom: ['wall_b.xpm'] } });
});

test('a strip is cut into frames, and that guess is doubtful', () => {
  const frames = ['coin.png#xywh=0,0,32,32', 'coin.png#xywh=32,0,32,32'];
  expect(guessSkin(pictures('coin.png', '', 64), {}).gem).toEqual({
    main: frames[0],
    poses: { any: frames },
    isSure: false,
  });
});

test.each([
  ['trap', `int main() { if (map[y][x] == 'M') game_over(); }`],
  [
    'trap',
    `#define ENEMY 'M'\nint main() { if (c == ENEMY) quit(); }\nvoid move_enemy() { }  void draft() { map[y][x] = 'M'; }`,
  ],
  ['wanderer', `int main() { if (c == 'M') enemies++; map[y][x + 1] = 'M'; }`],
  ['wanderer', `int main() { if (c == 'M') add_foe(); foe->pos.x += 1; }`],
  [
    'patrol-h',
    `enum { GHOST = 'M' };\nint main() { if (c == GHOST) ghost_patrol(); }\nvoid ghost_patrol() { step(); }`,
  ],
  ['chaser', `int main() { if (c == 'M') enemy_chase(); }\nvoid enemy_chase() { step(); }`],
  ['key', `#define KEY 'M'\nint main() { if (c == KEY) take(); }`],
  [undefined, `int main() { /* if (c == 'M') lose(); */ puts("'M'"); }`],
])('a letter is first of all a %s in %s', (meaning, source) => {
  expect(cluesToLetters(readSource([source])).M?.meanings[0]).toBe(meaning);
});

test('a colour that the source skips is cleared, and then a sheet shows its first frame', () => {
  const keys = colourKeys(readSource(['#define KEY 0x00FF00FF\nvoid f() { if (colour != KEY) put(0xFFFFFF); }']));
  const colours = Array.from({ length: 60 * 40 }, (_, at) =>
    at % 20 > 4 && at < 60 * 15 ? [255, 255, 255, 255] : [255, 0, 255, 255],
  );
  const sheet = { width: 60, height: 40, data: Uint8Array.from(colours.flat()) };
  expect(firstFrameOf(sheet)).toBeUndefined();
  clearColourKey(sheet, keys);
  expect(firstFrameOf(sheet)).toEqual([5, 0, 15, 15]);
});

test('any text is read as source without an error', () => {
  const token = fc.constantFrom(
    ...`{ } ( ) ; : , = == if case # define \n " ' 'M' "a.xpm" /* */ A constructor`.split(' '),
  );
  for (const tokens of fc.sample(fc.array(token, { maxLength: 40, size: 'max' }), { seed: 1, numRuns: 300 })) {
    const text = tokens.join(' ');
    expect(() => [cluesToLetters(readSource([text])), guessSkin(pictures('a.xpm', text), {})]).not.toThrow();
  }
});
