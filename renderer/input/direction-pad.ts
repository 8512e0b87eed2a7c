import { type Direction, DIRECTIONS, DIRECTION_NAMES } from '../../games/core/direction';
import type { Action } from './actions';

export function actionDirection(action: Action): Direction | undefined {
  return DIRECTIONS.find((direction) => DIRECTION_NAMES[direction] === action);
}
