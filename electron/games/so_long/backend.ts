import type { GameBackend } from '../../services/backend';

const jobs = {
  'so_long.scanFolder': async () => (await import('./reading/folder-scan')).scanFolder,
  'so_long.readMaps': async () => (await import('./reading/reading-jobs')).readMaps,
  'so_long.readLetters': async () => (await import('./reading/reading-jobs')).readLetters,
  'so_long.solve': async () => (await import('./jobs')).solveMap,
  'so_long.readArt': async () => (await import('./skins/project-art')).readArt,
  'so_long.nearestLegend': async () => (await import('./reading/reading-jobs')).findNearestLegend,
  'so_long.hint': async () => (await import('./jobs')).findHint,
  'so_long.botRoute': async () => (await import('../../../games/so_long/puzzle/bots/bot-route')).botRoute,
  'so_long.walked': async () => (await import('./jobs')).walkedRoute,
  'so_long.review': async () => (await import('./jobs')).reviewRun,
};

type Jobs = typeof jobs;
declare module '../../services/jobs/jobs' {
  interface GameJobs extends Jobs {}
}

export const soLongBackend: GameBackend = {
  game: 'so_long',
  jobs,
  commands: {
    check: async () => (await import('./commands/check')).addCheckCommand,
    map: async () => (await import('./commands/map')).addMapCommand,
    project: async () => (await import('./commands/project')).addProjectCommand,
    solve: async () => (await import('./commands/solve')).addSolveCommand,
  },
  records: async () => (await import('./records')).soLongRecords,
  service: async () => (await import('./service')).startService,
};
