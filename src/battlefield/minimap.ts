import { circle, INK, IVORY, penOf, slab } from './art/pen';
import { sideColour } from './art/pieces';
import { HEX, type Layout } from './geometry';
import { planOf, type Scene } from './ground/plan';
import { lookOf } from './stack';
import type { Theme } from './themes/theme';

/** The whole map in flat colours, with a mark for each side's pieces: round for the first side, square for the second. */
export function paintMinimap(canvas: HTMLCanvasElement, scene: Scene, layout: Layout, theme: Theme): void {
  const { bounds, grid } = layout;
  const scale = canvas.width / bounds.width;
  canvas.height = Math.ceil(bounds.height * scale);
  const pen = penOf(canvas);
  const { brushes, cells } = planOf(scene, layout);
  const colours = brushes.map((brush) => theme.flat(brush));
  const place = (hex: number): { x: number; y: number } => {
    const { x, y } = layout.centre(hex);
    return { x: (x - bounds.x) * scale, y: (y - bounds.y) * scale };
  };
  const size = HEX.width * scale;
  for (const hex of grid.hexes) {
    const { x, y } = place(hex);
    pen.context.fillStyle = colours[cells[hex] ?? 0] ?? theme.beyond;
    pen.context.fillRect(x - size / 2, y - size / 2, size + 1, size + 1);
  }
  const radius = Math.max(2.5, size * 0.5);
  const marks = [circle(0, 0, radius), slab(-radius, -radius, 2 * radius, 2 * radius)];
  for (const piece of scene.board.pieces) {
    const mark = marks[piece.side];
    if (!mark || !grid.has(piece.hex) || lookOf(scene.look, piece).shape === 'fixture') continue;
    pen.at(place(piece.hex), () => {
      pen.backed(mark, sideColour(scene.look, piece.side), piece.side === 0 ? IVORY : INK, 1.5);
    });
  }
}
