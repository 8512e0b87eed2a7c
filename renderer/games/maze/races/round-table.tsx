import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Round, winnerOf } from '../../../../games/maze/races/tournament';
import { formatNumber } from '../../../../games/text/format';
import { t } from '../../../../games/text/translate';
import { Button } from '../../../ui/controls/button';
import { Pager } from '../../../ui/controls/pager';
import { failureOf } from '../shared/launch';
import './races.css';

const PAGE_SIZE = 10;

interface RoundTableProps {
  readonly names: readonly string[];
  readonly rounds: readonly Round[];
  readonly page: number;
  readonly onTurn: (page: number) => void;
  readonly onOpen: (round: Round) => void;
  /** The round that was watched last, which gets the focus back. */
  readonly watched?: Round;
}

export function RoundTable({ names, rounds, page, onTurn, onOpen, watched }: RoundTableProps): ReactNode {
  const first = page * PAGE_SIZE;
  return (
    <section className="panel maze-round-list">
      <table className="table maze-round-table">
        <thead>
          <tr>
            {[t('maze.tournament.round'), t('maze.result.shortest'), ...names].map((heading, column) => (
              <th key={column} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rounds.slice(first, first + PAGE_SIZE).map((round, index) => {
            const number = formatNumber(first + index + 1);
            const winner = winnerOf(round.results);
            return (
              <tr key={round.key}>
                <th scope="row" data-autofocus={round === watched || undefined}>
                  <Button
                    tone="quiet"
                    icon={Play}
                    aria-label={t('maze.tournament.watch', { number })}
                    onClick={() => onOpen(round)}
                  >
                    {number}
                  </Button>
                </th>
                <td className="muted">{formatNumber(round.shortest)}</td>
                {round.results.map(({ steps, arrived, recorded }, place) => {
                  const text = arrived ? formatNumber(steps) : failureOf(recorded?.ended);
                  return <td key={place}>{place === winner ? <strong>{text}</strong> : text}</td>;
                })}
              </tr>
            );
          })}
        </tbody>
      </table>
      <Pager
        page={page}
        pages={Math.ceil(rounds.length / PAGE_SIZE)}
        previous={t('maze.pages.previous')}
        next={t('maze.pages.next')}
        onTurn={onTurn}
      />
    </section>
  );
}
