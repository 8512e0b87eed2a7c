import type { GameBackend } from '../../services/backend';

const jobs = {
  'maze.tournament': async () => (await import('../../../games/maze/races/tournament')).runTournament,
  'maze.suite': async () => (await import('./lab/suite-job')).playShare,
};

type Jobs = typeof jobs;
declare module '../../services/jobs/jobs' {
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
