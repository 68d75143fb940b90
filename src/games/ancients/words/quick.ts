/** Quick battles. They are loaded with the recipe, and not with the game. */
export const messages = {
  'country.plain': 'Plain',
  'country.plain.title': 'The plain of {{place}}',
  'country.plain.about': 'Level ground with a knoll or two, and room for horsemen on the wings.',
  'country.river': 'River',
  'country.river.title': 'The crossing at {{place}}',
  'country.river.about': 'A river lies between the armies, with a bridge in the centre and fords to either side.',
  'country.hills': 'Hills',
  'country.hills.title': 'The heights of {{place}}',
  'country.hills.about': 'Ridges face each other across a valley, and crags close its ends.',
  'country.forest': 'Forest',
  'country.forest.title': 'The woods of {{place}}',
  'country.forest.about': 'A clearing among deep woods, where light troops are at home.',
  'country.desert': 'Desert',
  'country.desert.title': 'The wells of {{place}}',
  'country.desert.about': 'Dunes and stony ground between two oases.',
  'army.legion': 'Legion',
  'army.legion.about': 'Steady foot behind a light screen',
  'army.phalanx': 'Phalanx',
  'army.phalanx.about': 'A heavy centre, and horse to strike',
  'army.tribes': 'Tribes',
  'army.tribes.about': 'Warriors who win by the first rush',
  'army.riders': 'Riders',
  'army.riders.about': 'Armoured horse and mounted bows',
  'army.elephants': 'Elephant host',
  'army.elephants.about': 'Elephants ahead of a mixed line',
  victory: '{{first}} moves first. Each enemy unit or leader destroyed is a banner, and {{banners}} banners win.',
};

export const places =
  'Arvenna Belisama Calydra Doriscum Elatria Halcyra Ismara Lycandra Myrtessa Nerulia Orthosa Pellenum Sarnica Tauressa Velitrum Zerynthia'.split(
    ' ',
  );
