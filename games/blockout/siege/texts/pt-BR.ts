export const siege = {
  name: 'Cerco',
  goal: 'Quebre quatro tijolos num só voo para mandar uma fileira a um rival, ou barrar a dele.',
  action: 'Soltar um tijolo enquanto está fora',
};
