export const tag = {
  name: 'Pega-pega',
  goal: 'Carregue a lanterna para pontuar, e pegue quem estiver com ela.',
  action: 'Correr, ou ofuscar com a lanterna',
};
