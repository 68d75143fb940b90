import type { GameKit } from './kit';

const KITS = import.meta.glob<GameKit>('./*/index.{ts,tsx}', { import: 'kit' });
const EXAMPLES = import.meta.glob<string>('./*/example.json', { query: '?raw', import: 'default' });

/** A game's own panels, from the folder named after its ruleset. It needs none. */
export async function loadKit(ruleset: string): Promise<GameKit> {
  return (await (KITS[`./${ruleset}/index.tsx`] ?? KITS[`./${ruleset}/index.ts`])?.()) ?? {};
}

/** The way to load a game's annotated replay, if it has one. */
export function exampleOf(ruleset: string): (() => Promise<string>) | undefined {
  return EXAMPLES[`./${ruleset}/example.json`];
}
