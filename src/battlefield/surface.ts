import { Ticker, type CanvasRenderer, type Container, type WebGLRenderer } from 'pixi.js';
import type { BattlefieldOptions } from './contract';

function hasFastWebGl(): boolean {
  const gl = document.createElement('canvas').getContext('webgl2', { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  const name = String(
    gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER),
  );
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return !/swiftshader|llvmpipe|software|basic render/i.test(name);
}

/** The canvas in the host, one pixel to a device pixel. It draws only when told to. */
export class Surface {
  private constructor(
    private readonly host: HTMLElement,
    private readonly renderer: CanvasRenderer | WebGLRenderer,
  ) {}

  static async open(host: HTMLElement, background: string, kind: BattlefieldOptions['renderer']): Promise<Surface> {
    const webGl = kind ? kind === 'webgl' : hasFastWebGl();
    // Each is large, so only the one in use is loaded.
    const renderer = (await (webGl ? import('./renderers/webgl') : import('./renderers/canvas'))).newRenderer();
    await renderer.init({ width: 1, height: 1, background, skipExtensionImports: true, gcActive: false });
    Ticker.system.stop();
    const surface = new Surface(host, renderer);
    const { canvas } = surface;
    canvas.dataset.renderer = webGl ? 'webgl' : 'canvas';
    Object.assign(canvas.style, { position: 'absolute', inset: '0', width: '100%', height: '100%' });
    Object.assign(canvas.style, { touchAction: 'none', userSelect: 'none', webkitTapHighlightColor: 'transparent' });
    if (getComputedStyle(host).position === 'static') host.style.position = 'relative';
    host.append(canvas);
    return surface;
  }

  get canvas(): HTMLCanvasElement {
    return this.renderer.canvas;
  }

  /** Matches the canvas to its place on the page, and gives that size in CSS pixels. */
  measure(): { width: number; height: number; ratio: number } {
    const [width, height] = [Math.max(1, this.canvas.clientWidth), Math.max(1, this.canvas.clientHeight)];
    const ratio = devicePixelRatio;
    const [across, down] = [Math.round(width * ratio), Math.round(height * ratio)];
    if (across !== this.canvas.width || down !== this.canvas.height) this.renderer.resize(across, down);
    return { width, height, ratio };
  }

  /** Calls back whenever the picture is void: a new size or pixel ratio, or a graphics context restored. */
  watch(changed: () => void, signal: AbortSignal): void {
    const observer = new ResizeObserver(changed);
    observer.observe(this.host);
    signal.addEventListener('abort', () => observer.disconnect());
    // Pixi would go on trusting the textures that it bound in the lost context, and draw black in their place.
    this.canvas.addEventListener('webglcontextrestored', () => this.renderer.resetState(), { signal });
    for (const type of ['webglcontextrestored', 'contextrestored']) {
      this.canvas.addEventListener(type, changed, { signal });
    }
    const watchRatio = (): void => {
      const onChange = (): void => {
        watchRatio();
        changed();
      };
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', onChange, { signal, once: true });
    };
    watchRatio();
  }

  draw(stage: Container): void {
    if ('gl' in this.renderer && this.renderer.gl.isContextLost()) return;
    this.renderer.render(stage);
  }

  destroy(): void {
    this.canvas.remove();
    this.renderer.destroy();
  }
}
