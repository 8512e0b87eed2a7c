import type { Application } from 'pixi.js';
import type { View, ViewServices } from '../../games/drawing/view';
import type { Player } from './session/players';
import { guardClosing } from './saving/closing';
import { loadModule } from './mode/frontend';
import type { InputSource } from '../../games/core/input';
import { Playthrough } from '../../games/core/playthrough';
import type { Launch } from './mode/launch';
import { reportFault } from '../platform/navigation/toasts';
import { RUN_STORAGE } from './saving/unsaved-runs';
import { Scene } from '../platform/stage/scene';
import type { SeatControls } from './mode/controls';
import { getStage } from '../platform/stage/stage';
import { audibleServices } from '../platform/stage/services';
import { Session } from './session/session';
import { ask } from '../platform/ipc';
import { catchUpWithLog } from '../platform/stage/catch-up';
import type { ArenaModule, ModeModule } from './mode/mode-module';

// Shared by solo play and matches: connects a session to the stage, storage and window.

const NO_INPUT: InputSource = { next: () => 0 };

export interface OpenMode {
  readonly launch: Launch;
  readonly module: ModeModule;
  readonly app: Application;
  readonly services: ViewServices;
}

/** A playthrough with the view that follows it. */
export interface Playfield {
  readonly playthrough: Playthrough;
  readonly view: View;
}

export async function openMode(launch: Launch): Promise<OpenMode> {
  const [module, app, services] = await Promise.all([loadModule(launch.setup), getStage(), audibleServices()]);
  return { launch, module, app, services };
}

/** With `inputs`, it goes on from the end of that log. */
export async function openPlayfield(
  { launch, module, services }: Pick<OpenMode, 'launch' | 'services'> & { readonly module: ArenaModule },
  inputs?: Uint8Array | null,
): Promise<Playfield> {
  const playthrough = inputs
    ? await catchUpWithLog(module.rules, launch.setup, inputs)
    : new Playthrough(module.rules, launch.setup, NO_INPUT);
  return { playthrough, view: await module.view.create(playthrough.level, services, launch) };
}

export function personOn(
  { launch, module }: OpenMode,
  { playthrough, view }: Playfield,
  { name, runId, seat }: { name: string; runId?: string; seat?: SeatControls },
): Player {
  return {
    name,
    runId: runId ?? crypto.randomUUID(),
    playthrough,
    connect: (controls) => module.controls.create({ launch, playthrough, view, controls, seat }),
  };
}

/** The storage and the error handler that a session uses outside tests. */
export const SESSION_SERVICES = { storage: RUN_STORAGE, onFault: reportFault } as const;

/** Lets a session begin, and pauses it before the window closes or when the GPU is reset. Returns how to end it. */
export async function beginSession(
  session: Session,
  scene: Scene,
  starts: 'at-once' | 'on-move' | 'paused',
): Promise<() => void> {
  const stopListening = window.arcade.listen('closing', () => session.pause());
  const { canvas } = await getStage();
  const pause = (): void => session.pause();
  // Nothing is drawn until the 2D canvas has taken over, and the run must not go on unseen.
  canvas.addEventListener('webglcontextlost', pause);
  guardClosing();
  const isFocused = await ask('runs.begin');
  // A clock must not start while the player is in another window.
  if (starts === 'on-move' || (starts === 'at-once' && isFocused)) session.resume();
  return () => {
    stopListening();
    canvas.removeEventListener('webglcontextlost', pause);
    session.close();
    scene.destroy();
  };
}
