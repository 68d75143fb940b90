/** What the workshop calls the keys of scenarios and tables, where a key does not speak for itself. */
export const fields = {
  'field.muster': 'Buy units first',
  'field.sides.credits': 'Starting credits',
  'field.sides.points': 'Starting points',
  'field.sides.hand': 'Cards sure to be dealt',
  'field.tokens': 'Order tokens',
  'field.limit': 'Most units',
  'field.site': 'Build site',
  'field.attackExcess': 'Attackers over the limit',
};
