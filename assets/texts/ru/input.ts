export const input = {
  otherGame: 'Это код для игры «{{game}}». Чтобы сыграть, выберите «{{button}}» на первом экране.',
};
