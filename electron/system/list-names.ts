const MOST_NAMED = 5;

/** The first few different names, for a message. */
export function listNames(names: Iterable<string>): string {
  const all = [...new Set(names)];
  return [...all.slice(0, MOST_NAMED), ...(all.length > MOST_NAMED ? ['…'] : [])].join(', ');
}
