/** What the workshop calls the keys of scenarios and tables, where a key does not speak for itself. */
export const fields = {
  'field.sides.edge': 'Home edge',
  'field.objectives.side': 'Held at first by',
  'field.places': 'Place names',
  'field.points': 'Victory points',
  'field.beyond': 'One more beyond',
  'field.fireFactors': 'Fire factors by range',
  'field.columnBonus': 'Extra move in column',
  'field.evade': 'Hexes evaded',
};
