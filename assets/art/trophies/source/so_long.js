import { GOLD, GREEN, LEAF, MAPLE, SAND, STONE } from '../../source/palette.js';
import { figure, SHIELD } from './plaque.js';

export const plaque = { shape: SHIELD, field: LEAF };

export const figures = {
  'way-out': figure(
    GREEN,
    `
    ...444444...
    ..43344332..
    .4333443322.
    443334433221
    222222222211
    .3433333221.
    ..34333221..
    ...343221...
    ....3321....
    .....21.....`,
  ),
  'on-par': figure(
    GOLD,
    `
    .sRRR.......
    .sRRRRRr....
    .sRRwRRRRr..
    .sRRRRRr....
    .sRrr.......
    .s..........
    .s..........
    .s..........
    .s..443.....
    gsgg332ggg..
    GGGG221GGGGG
    .GGGGGGGGGG.`,
  ),
  forest: figure(
    GREEN,
    `
    ....3332....
    ..33433221..
    .3443322R21.
    .3332232221.
    332R22222111
    232222221R11
    .2212221111.
    ..111bB111..
    .....bB.....
    .....bB.....
    ....bbBB....
    ...bbbBBB...`,
  ),
  traveller: figure(
    SAND,
    `
    ....4444....
    ..44wwww32..
    .4wwwwwwRw2.
    .4wwwwRRww2.
    4wwwwRRRwww1
    4wwwwkRwwww1
    3wwwUkwwwww1
    3wwUUUwwwww1
    .3wUUwwwww1.
    .3Uwwwwwww1.
    ..22wwww11..
    ....1111....`,
  ),
  gilded: figure(
    GOLD,
    `
    ..444443....
    ..111111....
    ww43332.....
    .ww3332.....
    ..w3bb2.....
    ..43332.....
    ..43bb22....
    ..43333332..
    ..433333332.
    ..322222221.
    ..BBB.BBBBB.`,
  ),
  outfoxed: figure(
    MAPLE,
    `
    4..........4
    44........43
    4k4......4k3
    4k45555543k3
    445555554443
    455555544443
    45kk5554kk43
    ww5k5554k4ww
    .www5544www.
    ..www54www..
    ...wwkkww...
    .....kk.....`,
  ),
  castle: figure(
    STONE,
    `
    .....RRR....
    .....b......
    4.3..b...3.2
    433.4332.322
    4k3.4y32.3k2
    433.4332.322
    433444433322
    433333333321
    4333BBBB3321
    433BbbbbB321
    433BbbybB221
    322BbbbbB111`,
  ),
  dice: figure(
    STONE,
    `
    .wwwwwwwww3.
    wwwwwwwwwww3
    wwkkwwwwkkw3
    wwkkwwwwkkw3
    wwwwwwwwwww3
    wwwwwRRwwww3
    wwwwwRRwwww3
    wwwwwwwwwww3
    wwkkwwwwkkw3
    wwkkwwwwkkw3
    3wwwwwwwww32
    .3333333322.`,
  ),
  homemade: figure(
    SAND,
    `
    .........PP.
    4444444.sPPP
    4333334yysP.
    43bb33yyyo..
    43b33yyyo...
    43b3yyyo3...
    433yyyo32...
    433wyo332...
    433kw33R2...
    43333R3R2...
    433bb3R32...
    322222222...`,
  ),
};
