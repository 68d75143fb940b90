import { createHash } from 'node:crypto';
import { appendFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { dts } from 'rolldown-plugin-dts';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig, type Plugin, type ViteUserConfig } from 'vitest/config';

function inPackage(name: string, file: string): string {
  return join(dirname(createRequire(import.meta.url).resolve(`${name}/package.json`)), file);
}

/** Tenths are ample in a box 512 wide, and the digits beyond them are a third of an icon's weight. */
function coarser(path: string): string {
  return path
    .replaceAll(/\d*\.\d+/g, (number) => ` ${Number(Number(number).toFixed(1))}`)
    .replaceAll(/(?<=[a-z -]) /gi, '');
}

/** `import.meta.icon('bowman')` becomes an import of that icon's path data, so only those in use are shipped, once. */
function gameIcons(): Plugin {
  const prefix = '\0icon:';
  let icons: Record<string, { body: string }> | undefined;
  return {
    name: 'game-icons',
    enforce: 'pre',
    transform: {
      filter: { id: /\.tsx?$/, code: 'import.meta.icon(' },
      handler(code) {
        const imports = new Set<string>();
        const used = code.replaceAll(/import\.meta\.icon\('([\w-]+)'\)/g, (_, name: string) => {
          const local = `icon_${name.replaceAll('-', '_')}`;
          imports.add(`import ${local} from 'icon:${name}';`);
          return local;
        });
        // On the first line, so that no other moves.
        return { code: [...imports, used].join(''), map: null };
      },
    },
    resolveId: (id) => (id.startsWith('icon:') ? `\0${id}` : undefined),
    load(id) {
      if (!id.startsWith(prefix)) return undefined;
      icons ??= JSON.parse(readFileSync(inPackage('@iconify-json/game-icons', 'icons.json'), 'utf8')).icons;
      const name = id.slice(prefix.length);
      const body = icons?.[name]?.body ?? this.error(`There is no icon called "${name}".`);
      const paths = [...body.matchAll(/ d="m?([^"]+)"/g)].map(([, d = '']) => (d.startsWith('M') ? d : `M0 0m${d}`));
      return `export default ${JSON.stringify(coarser(paths.join('')))};`;
    },
  };
}

/** These share a process, and so load the rules once; but for those among them that spy on a module or replace it. */
const PURE_TESTS = 'tests/{bots,campaign,games,hex,lab,mechanics,quick,special,suite}/**/*.test.ts';
const MOCKING_TESTS = ['tests/games/*/{large,work}.test.ts', 'tests/bots/special-rules.test.ts'];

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
    workbox: {
      globPatterns: ['**/*.{html,js,css,woff2}'],
      // Every route follows the #, so any other address in the worker's scope is someone else's page.
      navigateFallback: null,
      ignoreURLParametersMatching: [/.*/],
      // Games from outside are the server's to name, so the network is asked first. With no answer there are none.
      runtimeCaching: [
        {
          urlPattern: /\/games\.json$/,
          handler: 'NetworkFirst',
          options: {
            cacheName: 'games',
            networkTimeoutSeconds: 2,
            plugins: [{ handlerDidError: async () => new Response('[]') }],
          },
        },
        {
          urlPattern: /\/(game\.js|games\/.+\.(m?js|json))$/,
          handler: 'NetworkFirst',
          options: { cacheName: 'games' },
        },
      ],
      // It is built after the site.
      additionalManifestEntries: [{ url: 'viewer.html', revision: String(Date.now()) }],
      importScripts: ['push.js'],
      clientsClaim: true,
      inlineWorkboxRuntime: true,
    },
  });
}

/** WebKit runs a worker's entry again when a lazy chunk imports it, so the entry must hold nothing that is shared. */
function bareEntry(): Plugin {
  return { name: 'bare-entry', options: (options) => ({ ...options, preserveEntrySignatures: 'strict' }) };
}

/** Hard thinks in a worker, so a page is spared its net. */
function withoutDetailedNets(): Plugin {
  const handler = (json: string): string => JSON.stringify({ ...JSON.parse(json), detailedNet: undefined });
  return {
    name: 'without-detailed-nets',
    apply: 'build',
    enforce: 'pre',
    transform: { filter: { id: /\/ai\/weights\.json$/ }, handler },
  };
}

const LICENCES = 'licences.txt';

/** Vite lists the packages whose modules it bundles. Icons, a style sheet's fonts and Workbox come by other ways. */
function otherLicences(...packages: string[]): Plugin {
  const icons = `## game-icons.net (CC-BY-3.0)

Icons by Lorc, Delapouite and the other artists of https://game-icons.net, recoloured and slightly simplified, under
https://creativecommons.org/licenses/by/3.0/
`;
  const notice = (name: string): string => `## ${name}\n\n${readFileSync(inPackage(name, 'LICENSE'), 'utf8')}`;
  return {
    name: 'other-licences',
    apply: 'build',
    writeBundle: ({ dir = '' }) => appendFileSync(join(dir, LICENCES), ['', icons, ...packages.map(notice)].join('\n')),
  };
}

const tsc = inPackage(`@typescript/typescript-${process.platform}-${process.arch}`, 'lib/tsc');

const library = (): ViteUserConfig => ({
  plugins: [gameIcons(), dts({ tsgo: { path: tsc } }), otherLicences()],
  oxc: { exclude: [/\.js$/, /\.d\.ts$/] },
  publicDir: false,
  logLevel: 'warn',
  build: {
    outDir: 'dist/lib',
    minify: false,
    license: { fileName: LICENCES },
    lib: { entry: { index: 'src/index.ts', game: 'src/game.ts', testing: 'src/testing/index.ts' }, formats: ['es'] },
    // Its types are part of the library's own, so it is a dependency of the package.
    rolldownOptions: { external: ['zod'], checks: { pluginTimings: false } },
  },
});

/** `hexfield/game` for the page and its workers. It stands alone, so that the site carries none of it unless asked. */
const gameEntry = (): ViteUserConfig => ({
  publicDir: false,
  logLevel: 'warn',
  build: { outDir: 'dist/site', emptyOutDir: false, lib: { entry: { game: 'src/game.ts' }, formats: ['es'] } },
});

/** Packed, the viewer's script takes less than half the room. */
const UNPACK = `const bytes = Uint8Array.from(atob(document.getElementById('viewer').textContent), (it) => it.charCodeAt(0));
new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).text().then((text) =>
  document.body.append(Object.assign(document.createElement('script'), { text })));`;

/** Folds the viewer into one page, in which `publish/page.ts` puts a title and a document. It may fetch nothing. */
function onePage(): Plugin {
  const hashed = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
  return {
    name: 'one-page',
    closeBundle() {
      const read = (name: string): string => readFileSync(join(VIEWER, name), 'utf8');
      const [style, licences] = [read('viewer.css'), `${readFileSync('LICENSE', 'utf8')}\n${read(LICENCES)}`];
      const script = read('viewer.iife.js');
      const policy = `default-src 'none'; script-src ${hashed(UNPACK)} ${hashed(script)}; style-src ${hashed(style)}; img-src data: blob:; font-src data:`;
      const page = `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title></title><meta http-equiv="Content-Security-Policy" content="${policy}"><link rel="icon" href="data:,">
<script id="document" type="text/plain"></script>
<style>${style}</style></head><body><div id="root">Opening… This page needs JavaScript, and all of its file.</div>
<script id="viewer" type="text/plain">${gzipSync(script, { level: 9 }).toString('base64')}</script><script>${UNPACK}</script>
<!-- Made with Hexfield.\n\n${licences.replaceAll(/--+!?>/g, '')}\n--></body></html>
`;
      writeFileSync('dist/site/viewer.html', page);
      rmSync(VIEWER, { recursive: true });
    },
  };
}

const VIEWER = 'dist/viewer';

const viewer = (): ViteUserConfig => ({
  plugins: [
    gameIcons(),
    withoutDetailedNets(),
    react(),
    otherLicences('@fontsource/cinzel', '@fontsource/alegreya-sans', '@fontsource/source-sans-3'),
    onePage(),
  ],
  define: { 'process.env.NODE_ENV': '"production"' },
  publicDir: false,
  logLevel: 'warn',
  build: {
    outDir: VIEWER,
    license: { fileName: LICENCES },
    lib: { entry: 'src/app/viewer/main.tsx', name: 'viewer', fileName: 'viewer', formats: ['iife'] },
  },
});

const command = (): ViteUserConfig => ({
  plugins: [gameIcons(), otherLicences()],
  publicDir: false,
  logLevel: 'warn',
  // It is bundled whole, so it needs none of the packages that it is built from, but for the native SQLite.
  ssr: { noExternal: true, external: ['libsql'] },
  build: {
    outDir: 'dist/cli',
    target: 'node20',
    license: { fileName: LICENCES },
    rolldownOptions: { input: { hexfield: 'src/cli/main.ts' } },
  },
});

const site = (): ViteUserConfig => ({
  base: './',
  plugins: [
    gameIcons(),
    withoutDetailedNets(),
    react(),
    contentSecurityPolicy(),
    offline(),
    otherLicences('workbox-core', '@fontsource/source-sans-3'),
  ],
  worker: { format: 'es', plugins: () => [gameIcons(), bareEntry()] },
  logLevel: 'warn',
  build: { outDir: 'dist/site', assetsInlineLimit: 0, chunkSizeWarningLimit: 800, license: { fileName: LICENCES } },
  test: {
    testTimeout: 120_000,
    maxWorkers: '100%',
    projects: [
      { extends: true, test: { name: 'pure', include: [PURE_TESTS], exclude: MOCKING_TESTS, isolate: false } },
      { extends: true, test: { name: 'mocking', include: MOCKING_TESTS } },
      { extends: true, test: { name: 'isolated', include: ['tests/**/*.test.ts'], exclude: [PURE_TESTS] } },
    ],
  },
});

const MODES: Record<string, () => ViteUserConfig> = { library, game: gameEntry, viewer };

export default defineConfig(({ mode, isSsrBuild }) => ({
  ...(MODES[mode] ?? (isSsrBuild ? command : site))(),
  resolve: { alias: { 'hexfield/game': join(import.meta.dirname, 'src/game.ts') } },
}));
