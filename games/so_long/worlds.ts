export const WORLDS = ['forest', 'ruins', 'frost'] as const;
export type World = (typeof WORLDS)[number];
