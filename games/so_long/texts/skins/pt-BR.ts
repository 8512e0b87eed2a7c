import type { Translation } from '../../../text/catalogue';
import type { skins as english } from './en';

export const skins: Translation<typeof english> = {
  of: 'Visual de {{name}}',
  about:
    'Vista estes mapas com seus sprites quadrados .xpm ou .png, de até {{limit}} pixels de lado. O visual não muda nenhuma pontuação.',
  part: 'Parte',
  picture: 'Imagem para: {{part}}',
  ours: 'Nossa arte',
  add: 'Adicionar imagens',
  guess: 'Adivinhar de novo',
  clear: 'Usar nossa arte',
  refused: 'Não usadas',
  noneFound: 'Não há arquivo .xpm nem .png nessa pasta.',
  tooMany: 'Essa pasta tem imagens demais. As primeiras {{number}} foram lidas.',
  faults: {
    unreadable: 'o arquivo não pode ser lido',
    'file-too-large': 'o arquivo tem mais de {{limit}} MiB',
    'too-large': 'tem {{width}} × {{height}} pixels, e um lado pode ter no máximo {{limit}}',
    'not-square': 'tem {{width}} × {{height}} pixels, e não é um quadrado',
    'not-a-picture': 'não é XPM nem PNG',
    'cut-short': 'está danificada ou incompleta',
    'bad-colour': '“{{colour}}” não é uma cor',
    'bad-pixel': 'o pixel da linha {{row}}, coluna {{column}} está faltando ou não tem cor',
  },
};
