export const trophies = {
  breakthrough: { name: 'Primeira brecha', task: 'Derrube uma parede no Clássico.' },
  demolition: { name: 'Bola de demolição', task: 'Derrube cinco paredes em uma partida do Clássico.' },
  ricochet: { name: 'Ricochete', task: 'No Clássico, quebre dez tijolos antes que a bola volte à raquete.' },
  rainbow: { name: 'Arco-íris', task: 'Quebre cinco tijolos de cada cor em uma partida do Clássico.' },
  mole: {
    name: 'Toca da toupeira',
    task: 'Atravesse as sete primeiras paredes de uma Expedição e vença o primeiro chefe.',
  },
  engine: { name: 'Areia na engrenagem', task: 'Vença três chefes em uma Expedição.' },
  core: { name: 'Coração da Terra', task: 'Atravesse as 35 paredes até o final de uma Expedição.' },
  specialist: { name: 'Especialista', task: 'Pegue cinco melhorias diferentes da mesma família em uma Expedição.' },
  avalanche: { name: 'Avalanche', task: 'Chegue a um combo de 50 em uma Expedição.' },
};
