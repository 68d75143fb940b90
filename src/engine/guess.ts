import type { Card } from './board';
import type { Generator } from './chance';
import type { Game, State } from './ruleset';
import { sees, type Viewer } from './view';

/**
 * A world that fits what the viewer knows: the faces they cannot see are dealt again among the cards with the same
 * back. Only the sorted list of those faces is read, which anyone could work out by counting.
 */
export function guessedState<G extends Game>(viewer: Viewer, state: State<G>, generator: Generator): State<G> {
  const unseen = new Map<string, Card['face'][]>();
  for (const card of Object.values(state.board.zones).flat()) {
    if (sees(viewer, card)) continue;
    if (!unseen.has(card.back)) unseen.set(card.back, []);
    unseen.get(card.back)?.push(card.face);
  }
  for (const faces of unseen.values()) faces.sort((a, b) => ((a ?? '') < (b ?? '') ? -1 : 1));

  const guess = (card: Card): Card => {
    if (sees(viewer, card)) return card;
    const faces = unseen.get(card.back) ?? [];
    return { ...card, face: faces.splice(generator.below(faces.length), 1)[0] ?? null };
  };
  const zones = Object.entries(state.board.zones).map(([zone, cards]) => [zone, cards.map(guess)]);
  return { ...state, board: { ...state.board, zones: Object.fromEntries(zones) } };
}
