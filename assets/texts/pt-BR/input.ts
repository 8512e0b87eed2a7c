export const input = {
  otherGame: 'Esse código é de {{game}}. Para jogá-lo, escolha “{{button}}” na tela inicial.',
};
