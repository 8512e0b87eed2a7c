export const versus = {
  title: 'Versus',
};
