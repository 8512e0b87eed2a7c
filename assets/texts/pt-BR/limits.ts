export const limits = {
  'file-too-nested': 'O arquivo tem mais de {{limit}} níveis de aninhamento, então não foi escrito pelo Trio Arcade.',
  'file-too-many-values': 'O arquivo tem mais de {{limit, number}} valores, então não foi escrito pelo Trio Arcade.',
  'run-too-heavy':
    'Conferir a partida exige mais trabalho do que o limite permite: ela é muito longa, numa fase muito cheia.',
  'challenge-too-large':
    'O desafio, descompactado, passa de {{limit}} MiB, o que não acontece com um desafio de verdade.',
  'challenge-too-many': 'Esse texto tem mais de {{limit}} desafios. Copie só o último.',
};
