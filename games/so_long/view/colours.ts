export const INK = '#0b0e17';
export const FAULT_COLOUR = '#ff3b4e';
export const ROUTE_COLOUR = '#fff7cf';
