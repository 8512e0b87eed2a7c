export const library = {
  title: 'Your maps',
};
