export type Variable = readonly [name: string, value: string];

export type VariableLister<State> = (state: State, tick: number, controls: object) => Variable[];

export function flatten(values: object, prefix = ''): Variable[] {
  return Object.entries(values).flatMap(([name, value]: [string, unknown]): Variable[] => {
    if (typeof value === 'object' && value !== null) return flatten(value, `${prefix}${name}.`);
    return [[prefix + name, String(typeof value === 'number' ? Number(value.toFixed(5)) : value)]];
  });
}
