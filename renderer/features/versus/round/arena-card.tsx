import type { ReactNode } from 'react';
import type { ArenaFrontend } from '../../../play/mode/frontend';
import { Picture } from '../../../ui/controls/picture';
import './round.css';

/** The picture and the sentence that explain an arena. */
export function ArenaCard({ arena, heading = arena.name() }: { arena: ArenaFrontend; heading?: string }): ReactNode {
  return (
    <section className="panel arena-card" aria-label={arena.name()}>
      <Picture className="pixel-art" src={arena.picture} alt="" />
      <h2>{heading}</h2>
      <p>{arena.goal()}</p>
    </section>
  );
}
