import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vitest/config';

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
      return `export default ${JSON.stringify(paths.join(''))};`;
    },
  };
}

export default defineConfig(({ isSsrBuild }) => ({
  base: './',
  plugins: [gameIcons(), react()],
  worker: { format: 'es', plugins: () => [gameIcons()] },
  publicDir: isSsrBuild ? false : 'public',
  logLevel: 'warn',
  // The command line is bundled whole, so the package installs with no dependencies.
  ssr: isSsrBuild ? { noExternal: true } : {},
  build: isSsrBuild
    ? { outDir: 'dist/cli', target: 'node20', rolldownOptions: { input: { hexfield: 'src/cli/main.ts' } } }
    : { outDir: 'dist/site', assetsInlineLimit: 0, chunkSizeWarningLimit: 800 },
  test: { include: ['tests/**/*.test.ts'], testTimeout: 120_000 },
}));
