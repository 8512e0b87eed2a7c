export const trophies = {
  'way-out': { name: 'Até mais!', task: 'Pegue todas as gemas de um mapa e saia.' },
  'on-par': { name: 'Nem um passo a mais', task: 'Vença um mapa da campanha com o mínimo de jogadas.' },
  forest: { name: 'Fora da mata', task: 'Vença todos os mapas da estrada do primeiro mundo da campanha.' },
  traveller: { name: 'Pé na estrada', task: 'Vença um mapa em cada um dos cinco mundos.' },
  gilded: { name: 'Botas de ouro', task: 'Ganhe ouro em 15 mapas da campanha.' },
  outfoxed: {
    name: 'Esperto como raposa',
    task: 'Despiste o perseguidor em “$t(so_long.campaign.maps.the-shadow)”, “$t(so_long.campaign.maps.vanishing-act)” e “$t(so_long.campaign.maps.barricade)”.',
  },
  castle: { name: 'As chaves do castelo', task: 'Vença todos os mapas da estrada do último mundo da campanha.' },
  dice: { name: 'Dados lançados', task: 'Vença um mapa aleatório de cada dificuldade.' },
  homemade: { name: 'Feito em casa', task: 'Vença um mapa que você desenhou ou importou.' },
};
