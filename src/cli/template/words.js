export const ruleBook = `# Brawl

**B1.1** In a round each side takes a turn. In its turn a side may walk one piece, and then strike with one.

**B1.2** A piece walks to an empty hex next to it.

**B1.3** A piece strikes an enemy next to it with two dice. Each 4, 5 or 6 takes 1 strength; at 0 the enemy is lost.

**B1.4** The battle ends after 20 rounds, or when a side has no piece. The side with more strength wins.
`;

export const messages = {
  ruleset: 'Brawl',
  'ruleset.about': 'Walk, strike, and be the stronger at the end.',
  'piece.fighter': 'Fighter',
  'terrain.open': 'Open ground',
  'terrain.wood': 'Wood',
  'zone.lost': 'Lost',
  'fact.dice': 'Dice',
  'phase.walk': 'Walk',
  'phase.strike': 'Strike',
  'tip.walk': 'Walk next to an enemy, and you can strike it this turn.',
  'tag.dice_one': '{{count}} die',
  'tag.dice_other': '{{count}} dice',
  'ask.walk': 'Walk one piece.',
  'ask.strike': 'Strike with one piece.',
  'choice.pass': 'Pass',
  'choice.walk': 'Walk from {{from}} to {{to}}',
  'choice.strike': 'Strike {{to}} from {{from}}',
  'refuse.walk': 'Pick a piece of yours, and then an empty hex next to it.',
  'log.left': 'The sides had {{first}} and {{second}} strength left.',
  'log.walk': '{{unit}} walked to {{to}}.',
  'log.strike': '{{unit}} struck {{target}}.',
  'roll.strike': 'Strike',
  'meaning.hit': 'hit',
  'meaning.miss': 'miss',
  ...Object.fromEntries([1, 2, 3, 4, 5, 6].map((face) => [`die-plain.${face}`, String(face)])),
};
