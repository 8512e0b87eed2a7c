import type { GameBackend } from '../backend';

export const blockoutBackend: GameBackend = {
  game: 'blockout',
  service: async () => (await import('./service')).startService,
};
