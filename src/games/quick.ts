import type { QuickGame, Recipe } from '../quick/recipe';
import { loadRuleset, RULESET_IDS } from './index';

const RECIPES = import.meta.glob<Recipe>('./*/quick.ts', { import: 'recipe' });

export function hasQuickBattles(ruleset: string): boolean {
  return `./${ruleset}/quick.ts` in RECIPES;
}

export async function loadRecipe(ruleset: string): Promise<Recipe | undefined> {
  return RECIPES[`./${ruleset}/quick.ts`]?.();
}

/** The games whose folders have a recipe for quick battles. */
export function loadQuickGames(): Promise<QuickGame[]> {
  return Promise.all(
    RULESET_IDS.filter(hasQuickBattles).map(async (id) => {
      const [ruleset, recipe] = await Promise.all([loadRuleset(id), loadRecipe(id)]);
      return { ruleset: ruleset!, recipe: recipe! };
    }),
  );
}
