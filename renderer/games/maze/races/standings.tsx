import type { ReactNode } from 'react';
import type { TournamentResult } from '../../../../games/maze/races/tournament';
import { formatNumber } from '../../../../games/text/format';
import { t } from '../../../../games/text/translate';
import { type Bar, BarChart } from './bar-chart';
import { BotPortrait } from '../shared/bot-portrait';
import type { Entrant } from './racers';
import './races.css';

const COLUMNS = ['wins', 'meanSteps', 'fewestSteps', 'mostSteps', 'gaveUp'] as const;

const formatWhole = (value: number | null): string => (value === null ? '—' : formatNumber(Math.round(value)));

/** A finished tournament, as a table and two charts. */
export function Standings({
  rounds,
  draws,
  meanShortest,
  bots,
  entrants,
}: TournamentResult & { readonly entrants: readonly Entrant[] }): ReactNode {
  const ranked = [...bots].sort(
    (a, b) => b.wins - a.wins || a.gaveUp - b.gaveUp || (a.meanSteps ?? 0) - (b.meanSteps ?? 0),
  );
  const leader = ranked[0]!.wins > ranked[1]!.wins ? ranked[0] : undefined;
  const portraitOf = (bot: (typeof bots)[number]): ReactNode => <BotPortrait id={entrants[bots.indexOf(bot)]!.id} />;
  const barsOf = (column: 'wins' | 'meanSteps', label: string, value: number): Bar[] => [
    ...ranked.map((bot): Bar => ({
      label: bot.name,
      // A bot that gave up has a mean of fewer mazes, which cannot be compared with the others.
      value: column === 'meanSteps' && bot.gaveUp > 0 ? null : bot[column],
      tone: bot === leader ? 'best' : 'plain',
    })),
    { label, value, tone: 'aside' },
  ];
  return (
    <>
      <section className="panel maze-standings">
        <header>
          <h2>
            {leader && portraitOf(leader)}
            {leader
              ? t('maze.tournament.winner', { name: leader.name })
              : t(bots.every(({ gaveUp }) => gaveUp === rounds) ? 'maze.tournament.nobody' : 'maze.tournament.tie')}
          </h2>
          <p className="muted">
            {t('maze.tournament.summary', { rounds: formatNumber(rounds), draws: formatNumber(draws) })}
          </p>
        </header>
        <table className="table">
          <thead>
            <tr>
              {(['bot', ...COLUMNS] as const).map((column) => (
                <th key={column} scope="col">
                  {t(`maze.tournament.${column}`)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {ranked.map((bot, place) => (
              <tr key={place} data-best={bot === leader || undefined}>
                <th scope="row">
                  <span>
                    {portraitOf(bot)}
                    {bot.name}
                  </span>
                </th>
                {COLUMNS.map((column) => (
                  <td key={column}>{formatWhole(bot[column])}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <div className="maze-charts">
        <BarChart title={t('maze.tournament.wins')} bars={barsOf('wins', t('maze.tournament.draws'), draws)} />
        <BarChart
          breaks
          title={t('maze.tournament.meanSteps')}
          bars={barsOf('meanSteps', t('maze.result.shortest'), meanShortest)}
        />
      </div>
    </>
  );
}
