import type { Cup } from '../../../games/core/arena/cup';
import { SEATS } from '../../../games/core/arena/round';
import type { Players } from './players';
import { DEFAULT_SETTINGS, type StoredSettings } from './settings';

/** The one cup in progress. It goes on without a player who is deleted, as long as a person has a rival. */
export class StoredCup {
  constructor(
    private readonly settings: StoredSettings,
    private readonly players: Players,
  ) {}

  get(): Cup | null {
    const cup = this.settings.get('cup');
    const everyone = this.players.all();
    const seats = cup.seats.flatMap((seat): Cup['seats'] => {
      if ('bot' in seat) return [seat];
      return everyone.filter(({ id }) => id === seat.playerId).map(({ name }) => ({ name, wins: seat.wins }));
    });
    return seats.length >= SEATS.least && seats.some((seat) => 'name' in seat) ? { ...cup, seats } : null;
  }

  set(cup: Cup | null): void {
    if (!cup) return this.settings.set('cup', DEFAULT_SETTINGS.cup);
    const seats = cup.seats.map((seat) =>
      'bot' in seat ? seat : { playerId: this.players.ensure(seat.name).id, wins: seat.wins },
    );
    this.settings.set('cup', { ...cup, seats });
  }
}
