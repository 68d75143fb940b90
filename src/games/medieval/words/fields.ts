/** What the workshop calls the keys of scenarios and tables, where a key does not speak for itself. */
export const fields = {
  'field.sides.edge': 'Home edge',
  'field.sides.points': 'Points to win',
  'field.sides.holdsOut': 'Wins by lasting',
  'field.sides.fort': 'Hexes of its fort',
  'field.pieces.worth': 'Points for him',
  'field.pieces.traits': 'Extra traits',
  'field.att': 'Attack',
  'field.def': 'Defence',
  'field.mvt': 'Move',
  'field.ini': 'Initiative',
};
