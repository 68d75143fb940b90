import { translator, type Translate } from '../engine/text/wording';
import type { QuickGame } from './recipe';

/** What every game's quick battles say. */
const messages = {
  'edge.south': 'South',
  'edge.north': 'North',
  'army.bought': 'Picked army',
  price_one: '{{count}} point',
  price_other: '{{count}} points',
  subtitle: '{{one}} against {{other}}',
  briefing: '{{country}} {{victory}}\n\nMade as the quick battle {{code}}.',
};

const translators = new WeakMap<QuickGame, Translate>();

/** The words of a game and of its quick battles. A troop with no name of its own has its type's. */
export function wordsOf(game: QuickGame): Translate {
  if (!translators.has(game)) {
    const { ruleset, recipe } = game;
    const names = Object.entries(recipe.troops).map(([id, { piece }]) => [
      `troop.${id}`,
      ruleset.messages[`piece.${piece?.type ?? id}`],
    ]);
    translators.set(
      game,
      translator({ ...ruleset.messages, ...messages, ...Object.fromEntries(names), ...recipe.messages }),
    );
  }
  return translators.get(game)!;
}
