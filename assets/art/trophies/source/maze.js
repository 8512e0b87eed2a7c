import { CYAN, GOLD, PURPLE, RED, SNOW, SPRUCE, STONE, WOOD } from '../../source/palette.js';
import { figure, OCTAGON } from './plaque.js';

export const plaque = { shape: OCTAGON, field: SPRUCE };

export const figures = {
  daylight: figure(
    STONE,
    `
    ...443332...
    ..43wwww32..
    .43wwwwww22.
    .4wwwyywww2.
    .3wwyyyyww1.
    .4wwyyyyww2.
    .3wwwyywww1.
    .4wgwwwggw2.
    .3gggggggg1.
    .3GGyyyyGG1.
    ...yyyyyy...
    ..oooooooo..`,
  ),
  beeline: figure(
    GOLD,
    `
    ...ww.ww....
    ..wwwwwww...
    ...wwswws...
    ....ss.s....
    ..3B33B333..
    .33B33B33k3.
    s33B33B33333
    .22B22B2222.
    ..2B22B222..
    ....s..s....`,
  ),
  fog: figure(
    SNOW,
    `
    ....444.....
    ...44444.44.
    .44444444443
    444k444k4433
    444k444k3332
    .3333333322.
    ............
    2222222.222.
    ............
    .11.1111111.`,
  ),
  architect: figure(
    CYAN,
    `
    333333333.33
    3..........3
    3.33333333.2
    3.3......2.2
    3.3.3332.2.2
    3.3.3yy..2.2
    3...3yy2.2.2
    3.3.2222.2.2
    3.3......2.2
    3.2222.222.2
    3..........2
    222222222222`,
  ),
  labyrinth: figure(
    RED,
    `
    ...33332....
    .33244321...
    .34324432...
    3443244321..
    2244322221..
    3322222331..
    2333333211..
    .22222211...
    .11333112...
    ...1111..3..
    .........3.3
    ..........3.`,
  ),
  cheese: figure(
    GOLD,
    `
    ........44..
    ......44444.
    ....44424444
    ..4444444444
    444444444444
    333333333332
    331133333132
    331133333332
    333333113332
    313333113321
    222222222221`,
  ),
  deep: figure(
    STONE,
    `
    .......y....
    444...ywy...
    322...ywy...
    322....b....
    321444.b....
    221322......
    221322......
    211221444...
    211221322...
    111211221333
    111111211211
    111111111111`,
  ),
  scratch: figure(
    PURPLE,
    `
    ..33333332..
    .3333333222.
    33yy3333yy21
    333yy33yy221
    333333332221
    3wkwkwwkwkw1
    3wkkkkkkkkw1
    2kkkkkkkkkk1
    2kwkkrrkkwk1
    .2wkwrrwkw1.
    ..22211111..`,
  ),
  hoard: figure(
    WOOD,
    `
    ..33333332..
    .3y222222y2.
    .3y111111y2.
    .BBwBBBBwBB.
    .Byyy.Cyyyy.
    yyyRyyyyyoyy
    oooooooooooo
    3y333yy332y1
    3y333ko222y1
    3y22222222y1
    oooooooooooo`,
  ),
};
