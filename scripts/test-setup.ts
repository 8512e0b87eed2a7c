import { registerRecords } from '../electron/services/archive/game-records';
import { BACKENDS } from '../electron/games';
import { registerGamesAndTexts } from '../games';

// What an entry point does, for the tests that run the source directly.
registerGamesAndTexts();
registerRecords(BACKENDS);
