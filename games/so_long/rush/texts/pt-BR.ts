export const rush = {
  name: 'Arrastão',
  goal: 'Pegue mais gemas, e derrube as dos outros com caixas, gelo e empurrões.',
  action: 'Empurrar',
};
