import type { CSSProperties, ReactNode } from 'react';
import { foldName } from '../../../games/core/player-name';
import { useArcade } from '../../platform/data/arcade';
import { COLOUR_NAMES, type ColourName, COLOURS, EMBLEM_NAMES, type EmblemName, pathOf } from './emblem-art';
import './emblem.css';

export interface Appearance {
  readonly emblem: EmblemName;
  readonly colour: ColourName;
}

/** The default emblem and colour, derived from the name so that they are the same on every machine. */
export function defaultAppearance(name: string): Appearance {
  const hash = [...foldName(name)].reduce((sum, letter) => (sum * 131 + letter.codePointAt(0)!) % 1_000_003, 7);
  return {
    emblem: EMBLEM_NAMES[hash % EMBLEM_NAMES.length]!,
    colour: COLOUR_NAMES[Math.floor(hash / EMBLEM_NAMES.length) % COLOUR_NAMES.length]!,
  };
}

/** A guest never gets the saved appearance of a local player with the same name. */
export function useAppearance(name: string, guest = false): Appearance {
  const looks = useArcade((state) => state.looks);
  return appearanceOf(name, guest ? [] : looks);
}

export function appearanceOf(name: string, looks = useArcade.getState().looks): Appearance {
  const chosen = looks.find((look) => look.name === name);
  const given = defaultAppearance(name);
  return {
    emblem: EMBLEM_NAMES.find((emblem) => emblem === chosen?.emblem) ?? given.emblem,
    colour: COLOUR_NAMES.find((colour) => colour === chosen?.colour) ?? given.colour,
  };
}

/** Sets `--player` for an element and all within it. */
export function inColour({ colour }: Appearance): CSSProperties {
  return { '--player': COLOURS[colour] } as CSSProperties;
}

export function EmblemPicture({ look }: { readonly look: Appearance }): ReactNode {
  return (
    <svg className="emblem" viewBox="-2 -2 14 14" style={inColour(look)} aria-hidden>
      <path className="emblem-rim" d="M-1 -2h12v1h1v12h-1v1h-12v-1h-1v-12h1z" />
      <path className="emblem-field" d="M-1 -1h12v12h-12z" />
      <path className="emblem-body" d={pathOf(look.emblem, '#')} />
      <path className="emblem-light" d={pathOf(look.emblem, 'o')} />
      <path className="emblem-shade" d={pathOf(look.emblem, 'x')} />
    </svg>
  );
}

/** It decorates a name and never replaces it. `--emblem-size` sets its size. */
export function Emblem({ name, guest }: { readonly name: string; readonly guest?: boolean }): ReactNode {
  return <EmblemPicture look={useAppearance(name, guest)} />;
}
