import { EAST, ordered, WEST, words } from './game';

/** A Plain hex. Its neighbours are C3 (a Mine), D3 (a Rift), B4, D4 (the Core), C5 and D5. */
export const FIELD = 'C4';

/** No cards are drawn for the battle, so each hand holds just what a test gave it. */
const NO_DRAWS = { attackDraw: 0, defenceDraw: 0, factions: { 'harbor-league': { defenceDraw: 0 } } };

/** West attacks East from the Core, with any units beyond its limit coming from B4. */
export function attack(attackers, defenders, { hands = [], rules, west, east, hex = FIELD, ...layout } = {}) {
  const from = { D4: words(attackers).slice(0, 4).join(' '), B4: words(attackers).slice(4).join(' ') };
  const game = ordered('mobilize', hex, {
    west: { ...from, ...west },
    east: { [hex]: defenders, ...east },
    sides: [WEST, EAST].map((side) => ({ hand: hands[side] })),
    rules: rules ?? NO_DRAWS,
    ...layout,
  });
  for (const piece of words(attackers).keys()) game.act({ kind: 'move', piece });
  return game.do('attack');
}

function plainAnswer(game, [side, kind]) {
  const actions = game.decision.choices.map(({ action }) => action);
  const inOrder = (field) => actions.toSorted((a, b) => a[field] - b[field] || a.against - b.against);
  switch (kind) {
    case 'startCard':
    case 'reinforce':
    case 'layReinforcement':
      return { kind: 'pass' };
    case 'pair':
      return inOrder('piece')[0];
    case 'support':
      return actions.find(({ skirmish }) => skirmish === 0);
    case 'lay': {
      const card = game.cards('hand', side).find((face) => actions.some((action) => action.card === face));
      return card ? { kind: 'play', card } : { kind: 'blind' };
    }
    case 'pickSkirmish':
      return actions[0];
    default:
      return undefined;
  }
}

/**
 * Plays on until a kind of question comes, or one with no plain answer. Units pair and lay cards in the order they
 * were listed, the rest support the first skirmish, and nobody plays any other card.
 */
export function playOn(game, until) {
  for (let action; game.asks && game.asks[1] !== until && (action = plainAnswer(game, game.asks));) game.act(action);
  return game;
}

export function fight(attackers, defenders, hands, layout = {}) {
  return playOn(attack(attackers, defenders, { hands, ...layout }), layout.until);
}

/** West's final attack/health, then East's. */
export function sums(game, skirmish = 0) {
  const sum = (terms, of) => terms.filter(({ stat }) => stat === of).reduce((total, { amount }) => total + amount, 0);
  return game.battle.skirmishes[skirmish].lines.map(({ terms }) => `${sum(terms, 'attack')}/${sum(terms, 'health')}`);
}
