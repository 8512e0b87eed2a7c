import type { GameBackend } from '../../services/backend';

export const liftoffBackend: GameBackend = {
  game: 'liftoff',
  service: async () => (await import('./service')).startService,
};
