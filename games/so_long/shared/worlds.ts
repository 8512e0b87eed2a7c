export const WORLDS = ['forest', 'ruins', 'frost', 'marsh', 'castle'] as const;
export type World = (typeof WORLDS)[number];
