export const cli = {
  description: 'An offline arcade of three games. Without a command, it opens its window.',
  file: 'a .ber map to import and play',
  game: 'start with this game',
  player: 'play as this player, who is created if need be',
  dataDir: 'the folder for the database and the log',
  renderer: 'how games are drawn',
  seeHelp: '(see --help)',
  notACommand: 'error: "{{call}}" names no command; see --help. To open the window, use: npm start -- {{call}}',
};
