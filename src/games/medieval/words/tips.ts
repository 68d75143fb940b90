export const tips = {
  'tip.fire':
    'Outlined men can shoot. Pick one, then his target, to see the odds; or let them all take their best shots.',
  'tip.charge':
    'A charge replaces a move, and adds a column or two to the blow that must follow. It is seldom compulsory.',
  'tip.move':
    'Pick a man, then a hex: its number is the cost in MP, and a dashed one lays him open to a blow. He may move again while he has MP left, until you move someone else.',
  'tip.melee':
    'Odds below 3:1 are a gamble. Press Together before picking a target, to bring in everyone who can reach him.',
  'tip.intercept':
    'You may shoot at an enemy as he moves. The menu has standing orders, if you would rather not be asked.',
};
