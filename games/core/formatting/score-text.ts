import { formatNumber } from '../../text/format';
import { t } from '../../text/translate';
import { type RankedScore, type RevisionId, TICKS_PER_SECOND } from '../game';
import { modeOf } from '../registry';

/** Ticks as `m:ss` or `h:mm:ss`, with `decimals` places of a second. */
export function formatTime(ticks: number, decimals: 0 | 1 | 2 | 3 = 0): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  const minutes = Math.floor(seconds / 60);
  const pad = (value: number): string => String(value).padStart(2, '0');
  const whole = `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes % 60)}`}:${pad(seconds % 60)}`;
  const thousandths = String(Math.floor(((ticks % TICKS_PER_SECOND) * 1000) / TICKS_PER_SECOND)).padStart(3, '0');
  return decimals === 0 ? whole : `${whole}.${thousandths.slice(0, decimals)}`;
}

export function formatScore(ruleSet: RevisionId, score: number): string {
  const { unit } = modeOf(ruleSet).score;
  return unit === 'time' ? formatTime(score, 2) : t(`units.${unit}`, { count: score, number: formatNumber(score) });
}

/** A tick is shorter than a hundredth of a second, so two times may need a third decimal to differ. */
function formatTimeBeside(ticks: number, other: number): string {
  return formatTime(ticks, ticks !== other && formatTime(ticks, 2) === formatTime(other, 2) ? 3 : 2);
}

/** The gap between two scores. One that is not zero never reads as zero. */
export function formatMargin(ruleSet: RevisionId, gap: number): string {
  return modeOf(ruleSet).score.unit === 'time' ? formatTimeBeside(gap, 0) : formatScore(ruleSet, gap);
}

/** What sets `mark` apart from the nearest of `others` whose score reads the same, if there is one. */
export function formatTieBreak(
  ruleSet: RevisionId,
  mark: RankedScore,
  others: readonly RankedScore[],
): string | undefined {
  const { tieBreak } = modeOf(ruleSet).score;
  const [shown, second] = [formatScore(ruleSet, mark.score), mark.rank[1]];
  const alike = others.filter(({ score }) => formatScore(ruleSet, score) === shown);
  const gaps = alike
    .filter(({ score, rank }) => score === mark.score && rank[1] !== second)
    .map(({ rank }) => rank[1] - second);
  if (!tieBreak || gaps.length === 0)
    return alike.some(({ score }) => score !== mark.score) ? formatTime(mark.score, 3) : undefined;
  const [nearest] = gaps.sort((one, other) => Math.abs(one) - Math.abs(other));
  if (tieBreak === 'time') return formatTimeBeside(second, second + nearest!);
  return t(`versus.tieBreak.${tieBreak}`, { number: formatNumber(Math.abs(second)) });
}
