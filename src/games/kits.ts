import type { GameKit } from '../app/panels';

const KITS = import.meta.glob<GameKit>('./*/ui/index.{ts,tsx}', { import: 'kit' });
const EXAMPLES = import.meta.glob<string>('./*/ui/example.json', { query: '?raw', import: 'default' });

/** A game's own panels, from the folder named after its ruleset. It needs none. */
export async function loadKit(ruleset: string): Promise<GameKit> {
  return (await (KITS[`./${ruleset}/ui/index.tsx`] ?? KITS[`./${ruleset}/ui/index.ts`])?.()) ?? {};
}

/** The way to load a game's annotated replay, if it has one. */
export function exampleOf(ruleset: string): (() => Promise<string>) | undefined {
  return EXAMPLES[`./${ruleset}/ui/example.json`];
}
