/** Bright enough for text on any panel. Preferences store these names, and default colours depend on their order. */
export const COLOURS = {
  red: '#ff8080',
  orange: '#ffa65e',
  yellow: '#ffe066',
  lime: '#b5e85c',
  green: '#5fdfa0',
  cyan: '#5cdcf0',
  blue: '#85b1ff',
  violet: '#c3a0ff',
  pink: '#ff98d6',
  white: '#e4e9f7',
} as const;

/** Ten pixels square: `#` is the player's colour, `o` its light and `x` its shade. */
export const EMBLEMS = {
  cat: `#........# ##......## #o#....#o# ########## ########## ##..##..## ##..##..## ####xx#### x##oooo##x .xxooooxx.`,
  owl: `#........# .########. #ooo##ooo# #o.o##o.o# #ooo..ooo# ####..#### x########x x#o#oo#o#x .x######x. ..o....o..`,
  frog: `.ooo..ooo. .o.o..o.o. .ooo##ooo. ########## ########## #.######.# ##......## .#oooooo#. .xoooooox. xxx....xxx`,
  crab: `#.#....#.# ###....### .#.o..o.#. .#.#..#.#. .########. ..#oo###.. x########x ..##..##.. .x.xxxx.x. x........x`,
  fish: `.......... ....xx.... ...####... #.##oo###. ##x####.## ##x####### ##x#####.. #.#ooooo#. ...oooo... ....xx....`,
  robot: `....oo.... ....xx.... .oooooooo. .########. x#..##..#x x#.o##.o#x .########. .#.#..#.#. .xxxxxxxx. ...xxxx...`,
  skull: `..oooo##.. .oo######. o########x #...##...x #...##...x ####..###x .########. ..######.. ..#.##.x.. ..#.##.x..`,
  rocket: `....oo.... ...oo##... ...o###... ...#..#... ...#..#... ...o###... ..xo###x.. .xx####xx. .xx.oo.xx. ....oo....`,
  crown: `.......... o...oo...o #...##...# ##.####.## ########## #o#######x #o##..###x #########x .......... oooo####xx`,
  bolt: `.....ooo#. ....oo##.. ...oo##... ..oo##.... .oo######. .#######x. ....###x.. ...###x... ..##x..... .#x.......`,
  flame: `....#..... ....##.... ...###..#. .#.####.#. .########. ####o####x ###ooo###x ##ooooo##x .#ooooo#x. ..xoooxx..`,
  moon: `...oo#.... .oo##...o. .o##...ooo o###....o. o###...... o###...... #####....x .#######x. .x#####xx. ...xxxx...`,
  acorn: `.....x.... ..xxxxxx.. .xx#x#xxx. xx#x#x#xxx .......... .#o######. .#o######. .#o#####x. ..#####x.. ....#x....`,
  anchor: `...oo##... ...o..#... ...o###... ....o#.... ..oo####.. ....o#.... o...o#...# ##..o#..## .########. ...xxxx...`,
  sword: `.......ooo ......oo## .....oo##x ....oo##x. #..oo##x.. ##oo##x... .####x.... ..x##..... .xx.##.... ox...##...`,
  gem: `.......... ..oooo##.. .oo#oo##x. oo##oo##xx xxxxxxxxxx .#o####xx. ..#o###x.. ...###x... ....#x.... ..........`,
} as const;

export type ColourName = keyof typeof COLOURS;
export type EmblemName = keyof typeof EMBLEMS;

export const COLOUR_NAMES = Object.keys(COLOURS) as ColourName[];
export const EMBLEM_NAMES = Object.keys(EMBLEMS) as EmblemName[];

/** An SVG path that covers the pixels of one shade. */
export function pathOf(emblem: EmblemName, shade: string): string {
  return EMBLEMS[emblem]
    .split(' ')
    .flatMap((row, y) => [...row].map((pixel, x) => (pixel === shade ? `M${x} ${y}h1v1h-1z` : '')))
    .join('');
}
