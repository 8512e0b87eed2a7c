export const friends = {};
