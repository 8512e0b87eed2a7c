export const trophies = {
  daylight: { name: 'Luz do dia', task: 'Escape de um labirinto.' },
  beeline: { name: 'Direto ao ponto', task: 'Escape sem um passo errado, por um caminho de pelo menos 60 passos.' },
  fog: { name: 'Cerração', task: 'Escape na névoa, por um caminho de pelo menos 60 passos.' },
  architect: { name: 'Cinco arquitetos', task: 'Escape de um labirinto de cada um dos cinco algoritmos.' },
  labyrinth: { name: 'Fio de Ariadne', task: 'Escape de um labirinto de 75×75 ou maior.' },
  cheese: { name: 'Dono do queijo', task: 'Chegue você mesmo à meta de um labirinto de micromouse ou de competição.' },
  deep: { name: 'Cada vez mais fundo', task: 'Chegue ao andar 8 de uma Descida.' },
  scratch: { name: 'Só um arranhão', task: 'Termine uma Descida no andar 10 ou abaixo, com no máximo duas mordidas.' },
  hoard: { name: 'Bolsos cheios', task: 'Recolha 75 tesouros em uma Descida.' },
};
