import type { GameBackend } from '../../services/backend';

export const blockoutBackend: GameBackend = {
  game: 'blockout',
  records: async () => (await import('./records')).blockoutRecords,
  service: async () => (await import('./service')).startService,
};
