import { looksLikeCode } from '../../games/core/challenges/challenge-code';
import { openCode } from '../../games/core/challenges/challenges';
import type { TitledSetup } from '../../games/core/mode';
import type { GameId } from '../../games/core/game';
import { gameText, t } from '../../games/text/translate';
import { describeFault } from '../platform/navigation/toasts';

/** For a game's key field: what the code in it plays, or the reason for refusing it; neither for a plain key. */
export function readCode(text: string, game: GameId): { readonly coded?: TitledSetup; readonly refusal?: string } {
  if (!looksLikeCode(text)) return {};
  try {
    const coded = openCode(text);
    if (coded.setup.game === game) return { coded };
    return {
      refusal: t('input.otherGame', { game: gameText(coded.setup.game, 'name'), button: t('launcher.enterCode') }),
    };
  } catch (error) {
    return { refusal: describeFault(error) };
  }
}
