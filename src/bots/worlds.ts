import type { Board, Card } from '../engine/board';
import type { Generator } from '../engine/chance';
import type { Setting, State } from '../engine/ruleset';

const boxes = new WeakMap<Setting, readonly Card[]>();

function cardsOn(board: Board): Card[] {
  return Object.values(board.zones).flat();
}

/** The faces that a view does not show, by their back: what is in the box, less what is in sight. */
function unseenFaces(setting: Setting, view: State): Map<string, Card['face'][]> {
  let box = boxes.get(setting);
  if (!box) boxes.set(setting, (box = cardsOn(setting.ruleset.setup(setting).board)));
  const unseen = new Map<string, Card['face'][]>();
  for (const { back, face } of box) {
    if (!unseen.has(back)) unseen.set(back, []);
    unseen.get(back)!.push(face);
  }
  for (const { back, face } of cardsOn(view.board)) {
    const faces = unseen.get(back) ?? [];
    if (faces.includes(face)) faces.splice(faces.indexOf(face), 1);
  }
  return unseen;
}

/** Makes worlds that fit a view, by dealing the unseen faces at random. The true ones never come into it. */
export function dealer(setting: Setting, view: State): (generator: Generator) => State {
  const unseen = unseenFaces(setting, view);
  return (generator) => {
    const left = new Map([...unseen].map(([back, faces]) => [back, [...faces]]));
    const deal = (card: Card): Card => {
      const faces = card.face === null ? left.get(card.back) : undefined;
      return faces?.length ? { ...card, face: faces.splice(generator.below(faces.length), 1)[0]! } : card;
    };
    const zones = Object.entries(view.board.zones).map(([zone, cards]) => [zone, cards.map(deal)]);
    return { ...view, board: { ...view.board, zones: Object.fromEntries(zones) } };
  };
}
