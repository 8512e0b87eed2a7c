import { GOLD, PURPLE, RED, SAND, STONE } from '../../source/palette.js';
import { figure, DISC } from './plaque.js';

export const plaque = { shape: DISC, field: PURPLE };

export const figures = {
  trio: figure(
    GOLD,
    `
    ....gggg....
    ....gwgG....
    ....gggG....
    ....GGGG....
    ............
    .yyyy..CCCC.
    .ywyo..CwCc.
    .yyyo..CCCc.
    .oooo..cccc.`,
  ),
  sampler: figure(
    STONE,
    `
    ....RRR.....
    ...RwRRr....
    ...RRRRr....
    ....rrr.....
    .....4......
    .....4......
    .....3...yy.
    ....222..oo.
    .3333333333.
    332222222221
    32g2y2C22221
    111111111111`,
  ),
  daily: figure(
    STONE,
    `
    ..s......s..
    RRsRRRRRRsRR
    RRRRRRRRRRRr
    wwwwwwwwwww3
    wwwwwwwwGGw3
    wwwwwwwGGww3
    wwGGwwGGwww3
    wwwGGGGwwww3
    wwwwGGwwwww3
    wwwwwwwwwww3
    333333333332`,
  ),
  'full-day': figure(
    GOLD,
    `
    .....33.....
    .3........3.
    ...44433....
    ...444333...
    ..44k33k32..
    3.44k33k32.3
    3.43333322.3
    ..33k33k22..
    ...33kk22...
    ....2222....
    .3........3.
    .....33.....`,
  ),
  streak: figure(
    RED,
    `
    .....2......
    .....22.....
    ....232..2..
    .2..2332.2..
    .2.233322...
    .223333322..
    .2333y33321.
    2233yyy3321.
    233yywyy321.
    233ywwwy321.
    .23ywwwy21..
    ..12ywy11...`,
  ),
  'streak-week': figure(
    GOLD,
    `
    ..R..RR..R..
    ..RR4433RR..
    RR44433332RR
    .R4kkkkkk2R.
    .44kkkkkk22.
    R44333kk322R
    R4333kk3221R
    .3333kk2221.
    .R33kk2221R.
    RR32kk2211RR
    ..RR2211RR..
    ..R..RR..R..`,
  ),
  'streak-month': figure(
    STONE,
    `
    ....wwww....
    ..wwwww444..
    .wwww444444.
    .wuuu4uuuu3.
    www4u4u44u33
    ww4uu4u44u33
    w444u4u43u32
    44uuu4uuuu32
    .4444443332.
    .4434333322.
    ..43333222..
    ....3222....`,
  ),
  duel: figure(
    STONE,
    `
    ww........ww
    w43......w43
    .w43....w43.
    ..w43..w43..
    ...w43w43...
    ....ww43....
    .y..w433..y.
    .yyw43.43yy.
    ..yy3..wyy..
    .RRyy..yyUU.
    RRr.y..y.uUU
    Rr........uU`,
  ),
  machine: figure(
    STONE,
    `
    .....RR.....
    .....2......
    .4444444443.
    .4333333332.
    y4R3R33R3R2y
    y43R3333R32y
    o4R3R33R3R2o
    .4333333332.
    .43kwkwkk32.
    .3333333321.
    .2222222111.`,
  ),
  'all-rounder': figure(
    GOLD,
    `
    .....44.....
    4....43....3
    4...4332...2
    43..4332..32
    433433333322
    433333333321
    4gg33RR33CC1
    4GG33rr32cc1
    433333322221
    111111111111
    433333332221`,
  ),
  answer: figure(
    SAND,
    `
    .......g....
    ......gggg..
    .......g..g.
    444444444443
    424444444423
    442444444243
    444244442443
    44442RR24443
    44424Rr42443
    442444444243
    333333333332`,
  ),
};
