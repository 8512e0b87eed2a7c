import { Columns2, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { WINS_FOR_CUP } from '../../../games/core/arena/cup';
import type { GameId } from '../../../games/core/game';
import { gameIds } from '../../../games/core/registry';
import { gameText, t } from '../../../games/text/translate';
import { launchName, type MatchChoice, matchChoicesOf } from '../../play/mode/frontend';
import type { Launch } from '../../play/mode/launch';
import { Picture } from '../../ui/controls/picture';
import { allArenas, type GameArena } from './round/start-round';

export interface Tile {
  /** `cup`, `race`, or an arena's id. */
  readonly value: string;
  readonly label: ReactNode;
  readonly goal?: string;
  readonly arena?: GameArena;
}

export type RaceChoice = MatchChoice & { readonly game: GameId };

function tileLabel(art: ReactNode, kind: string, name: string, game?: GameId): ReactNode {
  return (
    <span className="match-mode" data-game={game}>
      <span className="match-art">{art}</span>
      <small>{kind}</small>
      <strong>{name}</strong>
    </span>
  );
}

/** A level that was given can only be raced. */
export function tilesFor(launch: Launch | undefined): Tile[] {
  const race = {
    value: 'race',
    label: tileLabel(<Columns2 aria-hidden />, t('versus.race.kind'), t('versus.race.title')),
  };
  if (launch) return [race];
  const cup = {
    value: 'cup',
    label: tileLabel(<Trophy aria-hidden />, t('versus.cup.kind'), t('versus.cup.title')),
    goal: t('versus.cup.rules', { number: WINS_FOR_CUP }),
  };
  const arenas = allArenas().map(({ game, arena }) => ({
    value: arena.mode.id,
    label: tileLabel(
      <Picture className="pixel-art" src={arena.picture} alt="" />,
      gameText(game, 'name'),
      arena.name(),
      game,
    ),
    goal: arena.goal(),
    arena: { game, arena },
  }));
  return [cup, ...arenas, race];
}

export function racesFor(launch: Launch | undefined): RaceChoice[] {
  if (launch) {
    const goal = `${launchName(launch)} · ${t('versus.sameLevel')}`;
    return [{ id: 'given', game: launch.setup.game, name: launchName(launch), goal, launch: () => launch }];
  }
  return gameIds().flatMap((game) => matchChoicesOf(game).map((race) => ({ ...race, game, id: `${game} ${race.id}` })));
}
