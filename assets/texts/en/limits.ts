export const limits = {
  'file-too-nested': 'The file is nested more than {{limit}} levels deep, so Trio Arcade did not write it.',
  'file-too-many-values': 'The file holds more than {{limit, number}} values, so Trio Arcade did not write it.',
  'run-too-heavy': 'The run takes more work to check than the limit allows: it is very long, on a very crowded level.',
  'challenge-too-large': 'The challenge unpacks to more than {{limit}} MiB, which no real one does.',
  'challenge-too-many': 'That text holds more than {{limit}} challenges. Copy only the last one.',
};
