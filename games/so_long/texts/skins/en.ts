export const skins = {
  title: 'Skin',
};
