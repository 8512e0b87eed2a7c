import { create } from 'zustand';
import type { Draft } from '../../../../../electron/games/so_long/shared/channels';
import { clamp } from '../../../../../games/core/numbers';
import { t } from '../../../../../games/text/translate';
import { ask } from '../../../../platform/ipc';
import { indexable, newMap, type Point, type Rows, sameRows, type Tile, type TileName, TILES, widthOf } from './grid';
import { begin, type History, record, stepBack, stepForward } from './history';
import { useRequest } from './open';
import { fill, isSingle, line, paint } from './painting';

/** A tile's side in device pixels. */
const SIZES = [0.25, 0.5, 1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128];

/** The largest size at which the map fits the room. */
function fittingSize(columns: number, lines: number, room: { width: number; height: number }): number {
  return SIZES.findLast((size) => columns * size <= room.width && lines * size <= room.height) ?? SIZES[0]!;
}

function nextSize(size: number, step: 1 | -1): number {
  return SIZES[SIZES.indexOf(size) + step] ?? size;
}

export type Tool = 'brush' | 'fill';

/** A drag that is under way. It joins the history, as one step, when it ends. */
interface Stroke {
  readonly tile: Tile;
  readonly last: Point;
  readonly rows: Rows;
}

interface EditorState {
  readonly name: string;
  /** The entry of the library that Save updates. */
  readonly mapId?: string;
  readonly history: History;
  /** The map as it was opened, saved or exported. Null for a draft that was picked up again. */
  readonly safe: Rows | null;
  readonly stroke: Stroke | null;
  readonly tile: TileName;
  readonly tool: Tool;
  readonly cursor: Point;
  /** A tile's side in device pixels, or null to fit the map into `room`. */
  readonly zoom: number | null;
  readonly room: { readonly width: number; readonly height: number };
  readonly showsRoute: boolean;
  readonly dialog: 'resize' | 'paste' | 'save' | null;
  /** A map to open once the player agrees to discard the unsaved one. */
  readonly waiting: Draft | null;
}

export const useEditor = create<EditorState>(() => ({
  name: '',
  history: begin(newMap()),
  safe: null,
  stroke: null,
  tile: 'wall',
  tool: 'brush',
  cursor: { x: 1, y: 1 },
  zoom: null,
  room: { width: 0, height: 0 },
  showsRoute: false,
  dialog: null,
  waiting: null,
}));

const { getState: get, setState: set } = useEditor;

export function shownRows({ stroke, history }: EditorState): Rows {
  return stroke?.rows ?? history.present;
}

export function isUnsaved({ safe, history }: EditorState): boolean {
  return safe === null || !sameRows(safe, history.present);
}

export function tileSize({ zoom, room, history: { present } }: EditorState): number {
  return zoom ?? fittingSize(widthOf(present), present.length, room);
}

function keepDraft(): void {
  const { name, mapId, history } = get();
  void ask('editor.keepDraft', { draft: isUnsaved(get()) ? { name, mapId, rows: [...history.present] } : null });
}

function load({ name, rows, mapId }: Draft, { unsaved }: { unsaved: boolean }): void {
  const present = widthOf(rows) > 0 ? indexable(rows) : newMap();
  set({ name, mapId, history: begin(present), safe: unsaved ? null : present, stroke: null, zoom: null });
  moveCursor({ x: 1, y: 1 });
}

export function blankDraft(): Draft {
  return { name: t('so_long.editor.untitled'), rows: newMap() };
}

export function discardFor(start: Draft): void {
  load(start, { unsaved: false });
  keepDraft();
}

/** Opens another map, after asking if that would lose work. */
export function switchTo(start: Draft): void {
  if (isUnsaved(get())) set({ waiting: start });
  else discardFor(start);
}

export async function answerRequest(request: { readonly start?: Draft }): Promise<void> {
  const draft = await ask('editor.draft');
  if (useRequest.getState().request !== request) return;
  const { start } = request;
  set({ dialog: null, waiting: null });
  if (!draft) load(start ?? blankDraft(), { unsaved: false });
  else {
    // A draft that is still in memory keeps its undo steps.
    if (draft.name !== get().name || draft.mapId !== get().mapId || !sameRows(draft.rows, get().history.present))
      load(draft, { unsaved: true });
    if (start && !sameRows(indexable(start.rows), draft.rows)) set({ waiting: start });
  }
  useRequest.setState({ request: null });
}

export function markSafe({ name, rows, mapId }: Draft): void {
  set({ name, mapId, safe: rows });
  keepDraft();
}

export function moveCursor(to: Point): void {
  const { cursor, history } = get();
  const x = clamp(to.x, 0, widthOf(history.present) - 1);
  const y = clamp(to.y, 0, history.present.length - 1);
  if (x !== cursor.x || y !== cursor.y) set({ cursor: { x, y } });
}

export function zoomBy(step: 1 | -1): void {
  set({ zoom: nextSize(tileSize(get()), step) });
}

function advance(change: (history: History) => History): void {
  const before = get().history;
  const history = change(before);
  set({ history, stroke: null });
  if (history === before) return;
  moveCursor(get().cursor);
  keepDraft();
}

export function edit(change: (rows: Rows) => Rows): void {
  endStroke();
  advance((history) => record(history, change(history.present)));
}

export function undo(): void {
  endStroke();
  advance(stepBack);
}

export function redo(): void {
  endStroke();
  advance(stepForward);
}

/** Uses the chosen tool at a point: a fill is done at once, and a brush goes on until `endStroke`. */
export function startStroke(at: Point, { erasing }: { erasing: boolean }): void {
  endStroke();
  const { tool, history } = get();
  const tile = TILES[erasing ? 'floor' : get().tile];
  if (tool === 'fill' && !isSingle(tile)) edit((rows) => fill(rows, at, tile));
  else set({ stroke: { tile, last: at, rows: paint(history.present, [at], tile) } });
}

export function extendStroke(to: Point): void {
  const { stroke, history } = get();
  if (!stroke || (stroke.last.x === to.x && stroke.last.y === to.y)) return;
  const { tile, last } = stroke;
  // A dragged hero or exit leaves the tiles that it passes as they were.
  const rows = isSingle(tile) ? paint(history.present, [to], tile) : paint(stroke.rows, line(last, to), tile);
  set({ stroke: { tile, last: to, rows } });
}

export function endStroke(): void {
  const { stroke } = get();
  if (stroke) advance((history) => record(history, stroke.rows));
}
