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
  lure: '....GG.... ...G..G... ..mmmmmm.. .mwwmmmmM. .mwmmmmmM. .yyyyyyYY. .mmmkkmMM. .mmmkkMMM. ..MMkkMM..',
  pane: '..YYY.. .YllcY. YlwlccY YwlccCY YlccCCY YccCClY YcCClCY YYYYYYY',
  cracked: '..GGG.. .GkkkG. GkkGkkG GkGkkkG GkkGkkG GkkkGkG GkkGkkG GGGGGGG',
  seal: '...ggggg... ..gwwwwwg.. .gwwcccwwG. gwwcwwwcwgG gwcwwcwwcgG gwcwcccwcgG gwcwwcwwcgG gwwcwwwcggG .gwwcccggG. ..GgggggG.. ...GGGGG...',
  prize:
    '......y...... ..y...y...y.. ...y.yyy.y... ....ywwwy.... ...ywwwwwy... ..yywwwwwyy.. yyyywwwwwyyyy ..yywwwwyoy.. ...yywwyoo... ....yoooo.... ...y.ooo.y... ..y...y...y.. ......y......',
  pedlar:
    '.......PP....... ......PppP...... .....PppppP..... ....PpppppPP.bb. ...PPkkkkpPPbttb ...PkykykkPPbttb ...PkkkkkkPPbbbb ....PkkkkPPBbyyb ...PPyyyPPPBbbbb ..PppPyPppPBBBBB .sPpppPpppPPbmmb .ssPppppppPPbbbb ...PppppppPPBBBB ...PpppppPPP.... ..PPpppppPPPP... ..PPPPPPPPPPP... ..PPPPPPPPPPP... ...BB....BB.....',
  // The relics.
  felt: '..wwwww... ..ggggG... ..ggggG... ..ggggG... ..ggggG... ..gggggg.. ..gggggggg ..gggggggG ..GGGGGGGG',
  sandals: 'ww........ .www...... wwwww.b... .wwwwbb... ..wwbbb... ....b.bb.. ....b..bb. ...yyyyyyy ...YYYYYYY',
  paw: '...ss.ss... ...ss.ss... ss.......ss ss..sss..ss ...sssss... ..sssssss.. ..sssssss.. ...ss.ss...',
  hare: '.ww...ww. .wp...pw. .wp...pw. .wp...pw. ..wwwww.. .wwwwwww. .wkwwwkw. .wwwpwww. ..ggggg..',
  stilts: '..b...b.. ..b...b.. ..b...b.. ttb...btt .Bb...bB. ..b...b.. ..b...b.. lcbclcbcl CCCCCCCCC',
  mattock: '..yyyyy... .yyyyyyYY. yY...bYYY. ....bB..YY ...bB....Y ..bB.....Y .bB....... bB........',
  lens: '..yyyy.... .ylwllY... ylwllllY.. ywllllcY.. yllllccY.. .YllccY... ..YYYYbb.. .......bb. ........bb',
  owl: 'b.......b bbbbbbbbb byyybyyyb bykybykyb byyyoyyyb bbbbobbbb .btbtbtb. .bbtbtbb. ..o...o..',
  lodestone: '..rrrCC.. .rrrrccC. rrr...ccC rrR...ccC rrR...ccC rrR...ccC www...www ggG...ggG',
  chart: 'bbbbbbbbbb .tttttttt. .tBBtBBBt. .ttBtBttt. .tBBBBtrt. .tBttttrt. .tttttttt. bbbbbbbbbb',
  conch: '.......ws. .....swss. ...sswsss. ..swssspp. .swssspPp. .sssspPPp. sssssppp.. ssTT...... T.........',
  smoke: '...GGG... ..G...G.. .YYYYYYY. .YGGgGGY. .YGgoGGY. .YGoooGY. .YGGGGGY. .YYYYYYY.',
  cloak: '...ggG... ..ggggG.. ..gkkkG.. ..gkkkG.. .gggyggG. .ggGgGgG. gggGgGggG ggGggGggG GGGGGGGGG',
  wick: '....o.... ...oyo... ...ywy... ....B.... ...ttT... ...ttT... ...ttT... .YyyyyyY. ..YYYYY..',
  pouch: '..m.m.m.. ..bbbbb.. ...yyy... ..bbbbB.. .bbbmbbB. bbbmmmbBB bbbmmmbBB .bbbbbBB. ..BBBBB..',
  thorns: '..m..m... ..MMMMM.m mMM...MM. .M.....M. .M..r..Mm mM.....M. .MM...MM. m.MMMMM.. ...m..m..',
  cage: '....g.... ..ggggg.. .g.g.g.G. .g.gyg.G. .gggggGG. .g.gog.G. .g.g.g.G. gggggGGGG',
  idol: '.y.yyy.y. .yyyyyyY. .yryyyrY. .yyyyyyY. .ykkkkkY. ..yyyyY.. .yyyyyyY. .yYyyYyY. YYYYYYYYY',
} as const;

export type SpriteName = keyof typeof PIXELS;
