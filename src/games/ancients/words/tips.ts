/** The guided first battle: from the first card to the first combat, and then each question that a combat can bring. */
export const tips = {
  'tip.card':
    'Welcome, general. Each turn you play a card, which says who may act. Pick one from your hand: the more units it orders, the sooner you are in the fight.',
  'tip.card armed':
    'The bracketed units are those that this card can order. If they suit you, pick the card again to play it.',
  'tip.order':
    'Now pick the units that get your orders, or drag each to where it should go. Heavy troops (red square) and medium ones (blue triangle) hit hardest.',
  'tip.orderLead': 'Pick the unit that carries your leader’s disc. Its neighbours can then be ordered with it.',
  'tip.move': 'Ordered units glow. Pick one to see where it can go.',
  'tip.move picked':
    'From a hex with crossed swords it can fight this turn: move there. Undo takes a move back. When all have moved, choose Done moving.',
  'tip.fight': 'Time to fight. Pick a marked unit of yours.',
  'tip.fight picked': 'Now pick an enemy marked in red. Nothing is rolled yet: you will see your chances first.',
  'tip.fight armed':
    'Here are the odds, and the reason for each die. A die that shows the target’s shape hits it; a flag drives it back. Pick the target again to roll.',
  'tip.defend':
    'Under attack! Standing lets you strike back. Troops that can evade are much harder to hit, but give ground.',
  'tip.battleBack': 'A unit that holds its ground strikes back at no cost, so you will nearly always want to.',
  'tip.flags':
    'A flag forces a retreat. A leader, or two friends alongside, lets you ignore one: keep your line together.',
  'tip.retreat': 'Retreats go towards your own edge. Each step that is blocked costs a block.',
  'tip.advance': 'The ground is yours if you want it. Cavalry, warriors and led troops may even attack again.',
  'tip.endTurn':
    'That is a whole turn: card, orders, moves, combat. Each enemy destroyed wins a banner. Any line of the log shows the rule behind it.',
};
