export const tips = {
  'tip.fire': 'A turn opens with fire, which costs nothing. A unit shoots into the wedge before its front.',
  'tip.orders':
    'Each general has rolled initiative points (PIPs), and every order spends some. Units far from their general cost more, so keep him near: but not in the line of fire.',
  'tip.orders picked':
    'Pick a hex and then an arrow for the facing, or pick an enemy to charge. Crossed swords mark an enemy’s front, where an advance ends.',
  'tip.fire armed': 'The hatched hexes are the fire zone. A starred result kills any enemy general in it.',
  'tip.route':
    'A flank or the rear is best. A lone general on the path must run the way that you ride: a hex marked Via comes at him from another side.',
  'tip.evade': 'Evading costs no strength and needs no test, but the charger takes the hex.',
  'tip.react':
    'Compare the odds of each answer. Foot that forms square is proof against horse, but cannot move and suffers more from fire.',
  'tip.replace': 'A general with a unit steadies it and cannot be captured, but a starred result against it kills him.',
};
