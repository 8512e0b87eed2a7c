/** One letter to a pixel. The outline is added when a sprite is made. */
export const INKS: Readonly<Record<string, string>> = {
  k: '#1a1220',
  w: '#fffbea',
  s: '#f4c79a',
  c: '#35b6cf',
  C: '#1f7391',
  l: '#9cebf7',
  r: '#e2504c',
  R: '#96293a',
  b: '#a96a3a',
  B: '#64391f',
  y: '#ffd75e',
  Y: '#cf8f24',
  o: '#ff9330',
  g: '#cdd5e3',
  G: '#76819b',
  p: '#f08cff',
  P: '#a445d6',
  t: '#ecd9a8',
  T: '#bda06a',
  m: '#7df0b0',
  M: '#2f9f78',
};

const CLOAK = '..CccccccC.. .CccccccccC. .sCccccccCs. ..BBByyBBB.. ..CccccccC.. ..CCCCCCCC..';

/** Rows are parted by spaces. */
export const PIXELS = {
  front: `....cccc.... ..cllccccc.. .clcccccccC. .ccCCCCCCcC. .cCssssssCC. .cCskssksCC. .cCskssksCC. ..CssssssC.. ..rrrrrrrR.. ${CLOAK}`,
  back: `....cccc.... ..cllccccc.. .clcccccccC. .ccccccccCC. .ccccccccCC. .cccccccCCC. .CccccccCCC. ..CCccCCCC.. ..rrrrrrRR.. ..CbbbbbbC.. .CcbbyybbcC. .sCbbbbbbCs. ..BBBBBBBB.. ..CccccccC.. ..CCCCCCCC..`,
  side: `...ccccc.... .ccllccccc.. cclcccccccc. CccccCCCCCc. .CcccCssss.. .CcccCssks.. .CCccCssks.. ..CCCCssss.. .RrrrrrrR... bbbCccccC... bybCcccccs.. bbbCccccC... BBBBBByyB... ..CcccccC... ..CCCCCCC...`,
  lantern: '..G.. .G.G. YYYYY YywyY YwwwY YyoyY YYYYY',
  shuttered: '..G.. .G.G. YYYYY BBBBB BoooB BBBBB YYYYY',
  oil: '...bbb... ...BBB... ...lgl... ...l.l... ..l...l.. .lwyyyyl. lwyooooYl lyoooooYl lyoooooYl lyooooYYl .lYYYYYl. ..lllll..',
  coins: '......ywy... .....yyyyy.. .....YYYYY.. .ywy.yyyyy.. yyyyyYYYYY.. YYYYYyyyywy. yyyyyYYyyyyy .YYY..YYYYY.',
  gem: '..ppppppp.. .pwwppppPP. pwpppppPPPP PPPwpppPPPP .PppppPPPP. ..PpppPPP.. ...PppPP... ....PpP.... .....P.....',
  chest:
    '..yybbbbbbbbyy.. .byybbbbbbbbyyb. bbyybbbbbbbbyybb bbYYbbbbbbbbYYbb BBYYBBBBBBBBYYBB yyyyyyywwyyyyyyy BBYYBBykkyBBYYBB bbyybbykkybbyybb bbyybbbYYbbbyybb bbYYbbbbbbbbYYbb BBYYBBBBBBBBYYBB',
  map: 'TttttTttttTttt TttttTttttTrtr TttBBTBtttTtrt TtBttTtBttTrtr TtBttTttBBBttt TBtttTttttTttt TttttTttttTttt TtmmtTttttTtTt TTTTTTTTTTTTTT',
  compass:
    '....yyy.... ..yyyyyyy.. .yywwwwwyY. .ywwwwwrwY. yywwwwrrwYY yywwwkrwwYY yywwCCwwwYY .ywwCwwwwY. .yYwwwwwYY. ..YYYYYYY.. ....YYY....',
  pick: '...ggggg.... .gggggggGG.. gG.....bGGG. ......bB.GG. .....bB...GG ....bB....GG ...bB......G ..bB.......G .bB......... bB..........',
} as const;

export type SpriteName = keyof typeof PIXELS;
