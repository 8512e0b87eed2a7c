import type { Estimator } from '../states/states';

/** The highest of some bounds is a bound too. A null stands for one that does not apply. */
export function highestOf(first: Estimator, ...others: (Estimator | null)[]): Estimator {
  return others.reduce<Estimator>((one, other) => {
    if (!other) return one;
    return (states) => {
      const [some, more] = [one(states), other(states)];
      return (layout, depth) => Math.max(some(layout, depth), more(layout, depth));
    };
  }, first);
}
