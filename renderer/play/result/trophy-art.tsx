import type { CSSProperties, ReactNode } from 'react';
import places from '../../../assets/art/trophies/sheet.json';
import type { TrophyStanding } from '../../../electron/contract/replies';
import { t, type TextKey } from '../../../games/text/translate';
import './trophy-art.css';

type Named = Pick<TrophyStanding, 'game' | 'id'>;

const PLACES: Readonly<Record<string, number>> = places;

export function trophyKey({ game, id }: Named): string {
  return `${game ?? 'arcade'}/${id}`;
}

export function trophyText({ game, id }: Named, part: 'name' | 'task'): string {
  return t(`${game === null ? 'trophies.shared' : `${game}.trophies`}.${id}.${part}` as TextKey);
}

/** Leaves out those that are locked. */
export function latestFirst(trophies: readonly TrophyStanding[]): TrophyStanding[] {
  return trophies.filter(({ earned }) => earned).sort((one, other) => other.earned!.playedAt - one.earned!.playedAt);
}

/** `--trophy-size` sets its size. The art is 24 pixels square. */
export function TrophyArt({ trophy }: { readonly trophy: TrophyStanding }): ReactNode {
  const style = { '--place': PLACES[trophyKey(trophy)] } as CSSProperties;
  return <span className="trophy-art" style={style} data-locked={!trophy.earned || undefined} />;
}
