export const lab = {
  name: 'Bot lab',
  about: 'Run a micromouse program of your own',
};
