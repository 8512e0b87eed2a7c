import { BLUE, CYAN, MAPLE, PURPLE, RED, STONE, WOOD } from '../../source/palette.js';
import { figure, SLAB } from './plaque.js';

export const plaque = { shape: SLAB, field: MAPLE };

export const figures = {
  breakthrough: figure(
    RED,
    `
    333.332.3332
    221.2.1.2221
    ............
    3.32.....3.3
    2.2..ww..2.2
    ....wwws....
    332.wwss.332
    221..ss..221
    .....y......
    ....y.y.....
    .....y......`,
  ),
  demolition: figure(
    STONE,
    `
    ........y...
    .......y.y..
    .......yy...
    ......y.y...
    ...3332y....
    ..344322....
    .34432221.RR
    .33322221.rr
    .32222211...
    .22222111.R.
    ..221111.RRR
    ...1111..rrr`,
  ),
  ricochet: figure(
    CYAN,
    `
    yyy.RRR..UUU
    ooo.rrr..uuu
    .3...3......
    .33.3.3.....
    3.3.3.3...ww
    3..3...3..ww
    3..3...3.3..
    3.......3...
    ............
    ssss........`,
  ),
  rainbow: figure(
    RED,
    `
    ...RRRRRR...
    .RRyyyyyyRR.
    RRyyggggyyRR
    RyggUUUUggyR
    RygUUVVUUgyR
    RygUV..VUgyR
    RygU....UgyR
    wwgw....wgww
    wwwww..wwwww
    ssss....ssss`,
  ),
  mole: figure(
    WOOD,
    `
    ....yyyy....
    ...yywwyy...
    ..oooooooo..
    ..23333321..
    ..3k3333k1..
    ..333PP321..
    ..333PP321..
    .P233ww221P.
    PPP2222211PP
    .4443344333.
    443333333322
    333232223221`,
  ),
  engine: figure(
    STONE,
    `
    .....43.....
    .44.4433.33.
    .4444333332.
    ..44333322..
    .443y..y322.
    4433.RR.3221
    3333.RR.2211
    .333y..y221.
    ..33222211..
    .3322222111.
    .22.2211.11.
    .....11.....`,
  ),
  core: figure(
    RED,
    `
    .o...y....o.
    ..333..332..
    .34433333221
    .3433yy33221
    .333ywwy3221
    .333ywyy2221
    ..33oyyo221.
    y..33oo221..
    ....32221..o
    .o...221....
    ......1..y..`,
  ),
  specialist: figure(
    PURPLE,
    `
    ....wwww....
    ....bbbb....
    ....s..s....
    ....s.3s....
    ...s....s...
    ..s..3...s..
    .s33333322s.
    s3343332222s
    s3333242221s
    s3222222211s
    .ssssssssss.`,
  ),
  avalanche: figure(
    BLUE,
    `
    ...w........
    ..www.......
    .wwww4......
    .w4w44w.....
    32w233ww.w..
    3222223w....
    3222122wwww.
    322212wwwww4
    222112wwww44
    221111www443
    211111.4443.`,
  ),
};
