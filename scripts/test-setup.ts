import { registerRecords } from '../electron/services/archive/game-records';
import { BACKENDS } from '../electron/games';
import { GAMES } from '../games';
import { registerGames } from '../games/core/registry';

// What an entry point does, for the tests that run the source directly.
registerGames(GAMES);
registerRecords(BACKENDS);
