import type { Translation } from '../../../text/catalogue';
import type { campaign as english } from './en';

export const campaign: Translation<typeof english> = {
  worlds: {
    forest: 'Шепчущий лес',
    ruins: 'Янтарные руины',
    frost: 'Морозные пики',
    marsh: 'Топь светлячков',
    castle: 'Старая крепость',
  },
  maps: {
    clearing: 'Поляна',
    fork: 'Развилка',
    'fairy-ring': 'Ведьмин круг',
    'shut-gate': 'Запертые ворота',
    'old-orchard': 'Старый сад',
    clover: 'Четырёхлистник',
    butterfly: 'Бабочка',
    'great-oak': 'Могучий дуб',
    trapdoor: 'Потайной люк',
    colonnade: 'Колоннада',
    'spiral-stair': 'Витая лестница',
    'twin-halls': 'Залы-близнецы',
    hourglass: 'Песочные часы',
    ziggurat: 'Зиккурат',
    'skeleton-key': 'Отмычка',
    'sunken-vault': 'Затонувший склеп',
    'thin-ice': 'Тонкий лёд',
    icicles: 'Сосульки',
    'frozen-lake': 'Ледяное озеро',
    crevasse: 'Расселина',
    'tall-pine': 'Высокая сосна',
    snowflake: 'Снежинка',
    whiteout: 'Белая мгла',
    'winter-palace': 'Зимний дворец',
  },
};
