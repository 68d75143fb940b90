import { CanvasRenderer } from 'pixi.js';

/** It compiles no shaders, so the `eval` that a strict content security policy forbids is nothing to it. */
class PlainCanvasRenderer extends CanvasRenderer {
  override _unsafeEvalCheck(): void {}
}

export function newRenderer(): CanvasRenderer {
  return new PlainCanvasRenderer();
}
