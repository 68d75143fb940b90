import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import react from '@vitejs/plugin-react';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig, type Plugin, type ViteUserConfig } from 'vitest/config';

/** Tenths are ample in a box 512 wide, and the digits beyond them are a third of an icon's weight. */
function coarser(path: string): string {
  return path
    .replaceAll(/\d*\.\d+/g, (number) => ` ${Number(Number(number).toFixed(1))}`)
    .replaceAll(/(?<=[a-z -]) /gi, '');
}

/** `import bowman from 'icon:bowman'` gives that icon's path data, so only the icons in use are shipped. */
function gameIcons(): Plugin {
  const prefix = '\0icon:';
  let icons: Record<string, { body: string }> | undefined;
  return {
    name: 'game-icons',
    enforce: 'pre',
    resolveId: (id) => (id.startsWith('icon:') ? `\0${id}` : undefined),
    load(id) {
      if (!id.startsWith(prefix)) return undefined;
      const file = createRequire(import.meta.url).resolve('@iconify-json/game-icons/icons.json');
      icons ??= JSON.parse(readFileSync(file, 'utf8')).icons;
      const name = id.slice(prefix.length);
      const body = icons?.[name]?.body ?? this.error(`There is no icon called "${name}".`);
      const paths = [...body.matchAll(/ d="m?([^"]+)"/g)].map(([, d = '']) => (d.startsWith('M') ? d : `M0 0m${d}`));
      return `export default ${JSON.stringify(coarser(paths.join('')))};`;
    },
  };
}

const UNUSED_IN_PIXI = new RegExp(
  `/pixi\\.js/lib/.*/(${[
    '(Canvas|Gl)GraphicsAdaptor',
    'GlMeshAdaptor',
    '(Alpha|Stencil|CanvasStencil)Mask(Pipe)?',
    '(Extract|GenerateTexture|GlBackBuffer|GpuUbo)System',
    'VideoSource',
    'glUploadCompressedTextureResource',
    'ParticleBuffer',
    'generateParticleUpdatePolyfill',
    'spritesheetAsset',
  ].join('|')})\\.mjs$`,
);

/** The battlefield is all sprites, but Pixi's renderers register much else. Each such part becomes an empty class. */
function spritesOnly(): Plugin {
  return {
    name: 'sprites-only',
    apply: 'build',
    load(id) {
      // No colour is given to Pixi by its name.
      if (id.endsWith('/colord/plugins/names.mjs')) return 'export default () => {};';
      const name = UNUSED_IN_PIXI.exec(id)?.[1];
      return name && `export class ${name} { static extension = { type: [] }; }`;
    },
  };
}

const POLICY = [
  "default-src 'none'",
  ...['script', 'style', 'font', 'worker', 'manifest'].map((kind) => `${kind}-src 'self'`),
  "img-src 'self' data: blob:",
  "connect-src 'self' data: blob:",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** In the page itself, so that it holds on any static host. The development server needs inline scripts. */
function contentSecurityPolicy(): Plugin {
  const attrs = { 'http-equiv': 'Content-Security-Policy', content: POLICY };
  return { name: 'content-security-policy', apply: 'build', transformIndexHtml: () => [{ tag: 'meta', attrs }] };
}

function offline(): Plugin[] {
  return VitePWA({
    injectRegister: false,
    manifest: {
      name: 'Hexfield',
      short_name: 'Hexfield',
      theme_color: '#17120e',
      background_color: '#17120e',
      icons: [
        { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
        { src: 'icon.png', sizes: '512x512', type: 'image/png' },
      ],
    },
    workbox: { globPatterns: ['**/*.{html,js,css,woff2}'], clientsClaim: true, inlineWorkboxRuntime: true },
  });
}

/** Writes the declarations that src/index.ts reaches, with their imports spelt out as Node wants them. */
function declarations(): Plugin {
  const [all, kept] = ['dist/lib/all', 'dist/lib/types'];
  function keep(file: string): void {
    if (existsSync(join(kept, file))) return;
    const imported: string[] = [];
    const text = readFileSync(join(all, file), 'utf8').replaceAll(
      /(?<=from |import\()['"](\.[^'"]*)['"]/g,
      (_, path) => {
        const whole = existsSync(join(all, dirname(file), `${path}.d.ts`)) ? path : `${path}/index`;
        imported.push(join(dirname(file), `${whole}.d.ts`));
        return `'${whole}.js'`;
      },
    );
    mkdirSync(dirname(join(kept, file)), { recursive: true });
    writeFileSync(join(kept, file), text);
    imported.forEach(keep);
  }
  return {
    name: 'declarations',
    writeBundle() {
      const tsc = join(dirname(createRequire(import.meta.url).resolve('typescript/package.json')), 'bin', 'tsc');
      const flags = '--ignoreConfig --strict --noCheck --declaration --emitDeclarationOnly --rootDir src --outDir';
      execFileSync(process.execPath, [tsc, 'src/index.ts', ...flags.split(' '), all], { stdio: 'inherit' });
      keep('index.d.ts');
      rmSync(all, { recursive: true });
    },
  };
}

const library: ViteUserConfig = {
  plugins: [gameIcons(), declarations()],
  publicDir: false,
  logLevel: 'warn',
  build: {
    outDir: 'dist/lib',
    minify: false,
    lib: { entry: { index: 'src/index.ts' }, formats: ['es'] },
    // Its types are part of the library's own, so it is the package's one dependency.
    rolldownOptions: { external: ['zod'], checks: { pluginTimings: false } },
  },
};

const siteOrCommand = (isSsrBuild = false): ViteUserConfig => ({
  base: './',
  plugins: [gameIcons(), react(), !isSsrBuild && [spritesOnly(), contentSecurityPolicy(), offline()]],
  worker: { format: 'es', plugins: () => [gameIcons()] },
  publicDir: isSsrBuild ? false : 'public',
  logLevel: 'warn',
  // The command line is bundled whole, so it needs none of the packages that it is built from.
  ssr: isSsrBuild ? { noExternal: true } : {},
  build: isSsrBuild
    ? { outDir: 'dist/cli', target: 'node20', rolldownOptions: { input: { hexfield: 'src/cli/main.ts' } } }
    : { outDir: 'dist/site', assetsInlineLimit: 0, chunkSizeWarningLimit: 800 },
  test: { include: ['tests/**/*.test.ts'], testTimeout: 120_000, maxWorkers: '100%' },
});

export default defineConfig(({ mode, isSsrBuild }) => (mode === 'library' ? library : siteOrCommand(isSsrBuild)));
