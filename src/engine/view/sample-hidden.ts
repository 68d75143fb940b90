import type { Board, Card, ZoneId } from '../state/board';
import { NO_CHANCE, type Generator } from '../chance/chance';
import { Play } from '../rules/runner';
import { openingOf } from '../rules/position';
import type { Setting, State } from '../rules/ruleset';

function cardsOn(board: Board): Card[] {
  return Object.values(board.zones).flat();
}

/** The faces that a view does not show, by their back: what is in the box, less what is in sight. */
function unseenFaces(setting: Setting, view: State): Map<string, Card['face'][]> {
  const unseen = new Map<string, Card['face'][]>();
  for (const { back, face } of cardsOn(openingOf(setting).board)) {
    if (!unseen.has(back)) unseen.set(back, []);
    unseen.get(back)!.push(face);
  }
  for (const { back, face } of cardsOn(view.board)) {
    const faces = unseen.get(back) ?? [];
    if (faces.includes(face)) faces.splice(faces.indexOf(face), 1);
  }
  return unseen;
}

function weightedPick(weights: readonly number[], generator: Generator): number {
  let left = (weights.reduce((sum, weight) => sum + weight) * (generator.below(1000) + 0.5)) / 1000;
  return weights.findIndex((weight) => (left -= weight) <= 0);
}

/**
 * Makes worlds that fit a view, by dealing the unseen faces at random; the true ones never come into it. Cards that
 * the other side chose are dealt first, as the ruleset suspects. Odds, hints and bots all start here.
 */
export function hiddenSampler(setting: Setting, view: State): (generator: Generator) => State {
  const at = new Play(setting, view, NO_CHANCE);
  const hidden = Object.entries(view.board.zones).flatMap(([zone, cards]) =>
    cards.flatMap((card, index) =>
      card.face === null ? [{ zone, index, card, odds: setting.ruleset.value?.suspect?.(at, zone, card.owner) }] : [],
    ),
  );
  if (hidden.length === 0) return () => view;
  const unseen = unseenFaces(setting, view);
  hidden.sort((a, b) => Number(!a.odds) - Number(!b.odds));
  return (generator) => {
    const left = new Map([...unseen].map(([back, faces]) => [back, [...faces]]));
    const dealt: Record<ZoneId, Card[]> = {};
    for (const { zone, index, card, odds } of hidden) {
      const faces = left.get(card.back);
      if (!faces?.length) continue;
      const pick = odds
        ? weightedPick(
            faces.map((face) => odds(face!)),
            generator,
          )
        : generator.below(faces.length);
      (dealt[zone] ??= [...view.board.zones[zone]!])[index] = { ...card, face: faces.splice(pick, 1)[0]! };
    }
    return { ...view, board: { ...view.board, zones: { ...view.board.zones, ...dealt } } };
  };
}
