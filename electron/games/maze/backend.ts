import type { GameBackend } from '../backend';

const jobs = {
  'maze.tournament': async () => (await import('../../../games/maze/tools/tournament')).runTournament,
};

type Jobs = typeof jobs;
declare module '../../jobs/jobs' {
  interface GameJobs extends Jobs {}
}

export const mazeBackend: GameBackend = {
  game: 'maze',
  jobs,
  commands: {
    maze: async () => (await import('./commands/maze')).addMazeCommand,
    race: async () => (await import('./commands/race')).addRaceCommand,
    mouse: async () => (await import('./commands/mouse')).addMouseCommand,
  },
  records: async () => (await import('./library/records')).mazeRecords,
  service: async () => (await import('./service')).startService,
};
