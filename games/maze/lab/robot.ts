/** What a run's time is worked out from, in metres and seconds. */
export interface Robot {
  readonly topSpeed: number;
  readonly acceleration: number;
  /** The speed at which a straight begins and ends. */
  readonly cornerSpeed: number;
  /** For each 45°. */
  readonly turnSeconds: number;
}

export const DEFAULT_ROBOT: Robot = { topSpeed: 3, acceleration: 6, cornerSpeed: 0.7, turnSeconds: 0.05 };
export const ROBOT_FIGURES = ['topSpeed', 'acceleration', 'cornerSpeed', 'turnSeconds'] as const;
/** The range of each figure. */
export const ROBOT_RANGE = { least: 0.001, most: 1000 } as const;

const HALF_STEP_METRES = 0.09;

/** Takes a decimal point or comma. Null if the text is no number within the range. */
export function parseRobotFigure(text: string): number | null {
  const value = /^\d*[.,]?\d+$/.test(text.trim()) ? Number(text.replace(',', '.')) : NaN;
  return value >= ROBOT_RANGE.least && value <= ROBOT_RANGE.most ? value : null;
}

export function straightSeconds(robot: Robot, halfSteps: number, isDiagonal: boolean): number {
  const { topSpeed, acceleration } = robot;
  const corner = Math.min(robot.cornerSpeed, topSpeed);
  const metres = halfSteps * HALF_STEP_METRES * (isDiagonal ? Math.SQRT2 : 1);
  const peak = Math.min(topSpeed, Math.sqrt(corner * corner + acceleration * metres));
  const cruising = metres - (peak * peak - corner * corner) / acceleration;
  return (2 * (peak - corner)) / acceleration + cruising / peak;
}

export function roundSeconds(seconds: number): number {
  return Math.round(seconds * 1000) / 1000;
}
