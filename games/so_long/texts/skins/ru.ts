import type { Translation } from '../../../text/catalogue';
import type { skins as english } from './en';

export const skins: Translation<typeof english> = {
  button: 'Облик и буквы',
  of: 'Облик и буквы: {{name}}',
  picture: 'Картинка: {{part}}',
  ours: 'Наша графика',
  add: 'Добавить картинки',
  guess: 'Угадать снова',
  clear: 'Вернуть нашу',
  refused: 'Не подошли',
  noneFound: 'В этой папке нет файлов .xpm и .png.',
  about: 'Эти карты можно одеть в ваши спрайты .xpm, .xpm42 и .png. На счёт это не влияет.',
  doubtful: 'Догадка',
  cut: 'Кадр из листа',
  whichSheet: 'Какой лист?',
  noMaps: 'Ни один файл не играется. Причины — в вердиктах.',
  frame: 'Кадр {{number}}',
  frameWidth: 'Ширина кадра',
  frameHeight: 'Высота кадра',
  whole: 'Все картинки',
  offer: 'Пройти с {{change}}',
  tooMany: 'В папке слишком много картинок. Прочитаны самые вероятные: {{number}}.',
  faults: {
    unreadable: 'файл не читается',
    'file-too-large': 'файл больше {{limit}} МиБ',
    'too-large': 'размер {{width}} × {{height}}, а сторона может быть не больше {{limit}}',
    'not-a-picture': 'это не XPM и не PNG',
    'cut-short': 'файл повреждён или обрезан',
  },
};
