// Supplies Pixi's shader helpers without `eval`, which a strict content security policy forbids.
import 'pixi.js/unsafe-eval';
import { WebGLRenderer } from 'pixi.js';

export function newRenderer(): WebGLRenderer {
  return new WebGLRenderer();
}
