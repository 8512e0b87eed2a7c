import type { Translation } from '../../../text/catalogue';
import type { skins as english } from './en';

export const skins: Translation<typeof english> = {
  button: 'Visual e letras',
  of: 'Visual e letras de {{name}}',
  picture: 'Imagem para: {{part}}',
  ours: 'Nossa arte',
  add: 'Adicionar imagens',
  guess: 'Adivinhar de novo',
  clear: 'Usar nossa arte',
  refused: 'Não usadas',
  noneFound: 'Não há arquivo .xpm nem .png nessa pasta.',
  about: 'Seus sprites .xpm, .xpm42 e .png podem vestir estes mapas. O visual não muda nenhuma pontuação.',
  doubtful: 'Palpite',
  cut: 'Um quadro de uma folha',
  whichSheet: 'Qual folha?',
  noMaps: 'Nenhum dos arquivos funciona aqui. Os vereditos dizem por quê.',
  frame: 'Quadro {{number}}',
  frameWidth: 'Largura do quadro',
  frameHeight: 'Altura do quadro',
  whole: 'Todas as imagens',
  offer: 'Vencer com {{change}}',
  tooMany: 'Essa pasta tem imagens demais. As {{number}} mais prováveis foram lidas.',
  faults: {
    unreadable: 'o arquivo não pode ser lido',
    'file-too-large': 'o arquivo tem mais de {{limit}} MiB',
    'too-large': 'tem {{width}} × {{height}} pixels, e um lado pode ter no máximo {{limit}}',
    'not-a-picture': 'não é XPM nem PNG',
    'cut-short': 'está danificada ou incompleta',
  },
};
