/** The command line is in English in every language. */
export const cli = {
  description: 'run micromouse programs, written for the mms simulator, through contest mazes',
  files: 'contest mazes (.txt, .map, .num)',
  bot: 'a command to run without a shell, or one of: {{bots}}. May be given more than once',
  seconds: 'the time that a bot gets in each maze',
  json: 'print one JSON object for each file and bot',
  badSeconds: 'Give a number of seconds above 0, and up to {{most}}.',
  reached: 'score {{score}}, best run (cells: {{distance}}, turns: {{turns}})',
  notReached: 'score {{score}}, did not arrive',
  ending: 'crashes: {{crashes}}; ended: {{ended}}',
  logCut: '[The rest of this log is left out.]',
};
