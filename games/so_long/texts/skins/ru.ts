import type { Translation } from '../../../text/catalogue';
import type { skins as english } from './en';

export const skins: Translation<typeof english> = {
  of: 'Облик: {{name}}',
  about:
    'Оденьте карты в свои квадратные спрайты .xpm или .png со стороной до {{limit}} пикселей. На счёт это не влияет.',
  part: 'Элемент',
  picture: 'Картинка: {{part}}',
  ours: 'Наша графика',
  add: 'Добавить картинки',
  guess: 'Угадать снова',
  clear: 'Вернуть нашу',
  refused: 'Не подошли',
  noneFound: 'В этой папке нет файлов .xpm и .png.',
  tooMany: 'В папке слишком много картинок. Прочитаны первые: {{number}}.',
  faults: {
    unreadable: 'файл не читается',
    'file-too-large': 'файл больше {{limit}} МиБ',
    'too-large': 'размер {{width}} × {{height}}, а сторона может быть не больше {{limit}}',
    'not-square': 'размер {{width}} × {{height}}, это не квадрат',
    'not-a-picture': 'это не XPM и не PNG',
    'cut-short': 'файл повреждён или обрезан',
    'bad-colour': '«{{colour}}» — не цвет',
    'bad-pixel': 'у пикселя в строке {{row}}, столбце {{column}} нет цвета',
  },
};
