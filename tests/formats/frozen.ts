import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

/** Reads the files that one version wrote. Never regenerate them. */
export const frozenAt = (version: number) => (name: string) => {
  const bytes = readFileSync(new URL(`../fixtures/version-${version}/${name}`, import.meta.url));
  return name.endsWith('.gz') ? gunzipSync(bytes) : bytes;
};
