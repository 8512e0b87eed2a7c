import type { GameBackend } from '../backend';

export const liftoffBackend: GameBackend = {
  game: 'liftoff',
  service: async () => (await import('./service')).startService,
};
