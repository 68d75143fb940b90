export const tips = {
  'ask.fire': 'A turn opens with fire, which costs nothing. A unit shoots into the wedge before its front.',
  'ask.orders':
    'Each general has rolled initiative points, and every order spends some. Units far from their general cost more, so keep him near: but not in the line of fire.',
  'ask.orders picked': 'Pick a hex and then an arrow for the facing, or pick an enemy to charge.',
  'ask.evade':
    'A general in the path of a charge may ride clear, even off the table, and still give orders from there.',
};
