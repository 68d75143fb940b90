import { atSize, type Recipe, type Size } from './recipe';

export interface Army {
  /** The ready army that it is, or began as. That gives its faction. */
  ready: string;
  /** Troop ids, in the order of the game's list. */
  troops: readonly string[];
  /** Where each stands, by the hex's number in the zone. Left out, it is drawn up in the ready way. */
  posts?: readonly number[];
}

export function costOf({ troops: list }: Recipe, troops: readonly string[]): number {
  return troops.reduce((sum, id) => sum + list[id]!.cost, 0);
}

/** What a scenario's piece would cost in a quick battle: the price of the troop that is most like it. */
export function priceOf({ troops }: Recipe, piece: Record<string, unknown>): number | undefined {
  const entries = Object.entries(troops).map(([id, troop]) => ({
    ...troop,
    fields: Object.entries(troop.piece ?? { type: id }),
  }));
  const fitting = entries.filter(({ fields }) => fields.every(([key, value]) => piece[key] === value));
  const typed = entries.filter(({ piece: own }) => own?.type === piece.type);
  return (fitting.sort((a, b) => b.fields.length - a.fields.length)[0] ?? typed[0])?.cost;
}

export function countOf(troops: readonly string[], id: string): number {
  return troops.filter((other) => other === id).length;
}

export function factionOf({ armies }: Recipe, { ready }: Pick<Army, 'ready'>): string | undefined {
  return armies[ready]!.faction;
}

export function budgetOf(recipe: Recipe, size: Size, army: Pick<Army, 'ready'>): number {
  return Math.round(recipe.sizes[size].budget * (recipe.purses?.[factionOf(recipe, army) ?? ''] ?? 1));
}

/** Whether two ready armies may be enemies. */
export function mayMeet(recipe: Recipe, one: string, other: string): boolean {
  const faction = factionOf(recipe, { ready: one });
  return faction === undefined || faction !== factionOf(recipe, { ready: other });
}

/** The troops that an army may buy. */
export function listFor(recipe: Recipe, army: Pick<Army, 'ready'>): string[] {
  return Object.keys(recipe.troops).filter((id) => recipe.troops[id]!.faction === factionOf(recipe, army));
}

/** Why an army cannot have one more of a troop. */
export function barTo(
  recipe: Recipe,
  size: Size,
  army: Army,
  id: string,
): 'list' | 'most' | 'full' | 'cost' | undefined {
  const { mostPieces } = recipe.sizes[size];
  if (!listFor(recipe, army).includes(id)) return 'list';
  const { cost, most = mostPieces } = recipe.troops[id]!;
  if (army.troops.length >= mostPieces) return 'full';
  if (countOf(army.troops, id) >= atSize(most, size)) return 'most';
  return costOf(recipe, army.troops) + cost > budgetOf(recipe, size, army) ? 'cost' : undefined;
}

/** What an army must still buy before it can fight. */
export function lackOf(recipe: Recipe, { troops }: Army): 'unit' | 'leader' | undefined {
  const leaders = troops.filter((id) => recipe.troops[id]!.rank === 'leader').length;
  if (leaders === troops.length) return 'unit';
  return recipe.needsLeader && leaders === 0 ? 'leader' : undefined;
}

/** The army with one more of a troop, drawn up afresh. */
export function enlisted(recipe: Recipe, { ready, troops }: Army, id: string): Army {
  const order = Object.keys(recipe.troops);
  return { ready, troops: [...troops, id].sort((a, b) => order.indexOf(a) - order.indexOf(b)) };
}

/** Buys from a shopping list, passing over what the army cannot have. */
export function shopped(recipe: Recipe, size: Size, army: Army, wanted: readonly string[]): Army {
  return wanted.reduce((sofar, id) => (barTo(recipe, size, sofar, id) ? sofar : enlisted(recipe, sofar, id)), army);
}

export function readyArmy(recipe: Recipe, size: Size, ready: string): Army {
  let army: Army = { ready, troops: [] };
  for (let before; army !== before;) army = shopped(recipe, size, (before = army), recipe.armies[ready]!.troops);
  return army;
}

export function isReadyMade(recipe: Recipe, size: Size, { ready, troops }: Army): boolean {
  return troops.join() === readyArmy(recipe, size, ready).troops.join();
}
