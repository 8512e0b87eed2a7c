export const versus = {
  title: 'Дуэль',
};
