/** Quick battles. They are loaded with the recipe, and not with the game. */
export const messages = {
  'country.farmland': 'Farmland',
  'country.farmland.title': 'The crossroads at {{place}}',
  'country.farmland.about': 'Three villages stand along a road that both armies need.',
  'country.ridges': 'Ridges',
  'country.ridges.title': 'The heights of {{place}}',
  'country.ridges.about': 'A village lies in the valley between two ridges, which hide whatever is behind them.',
  'country.woods': 'Woods',
  'country.woods.title': 'The forest of {{place}}',
  'country.woods.about': 'Only infantry can enter the woods, so horse and guns must keep to the gaps.',
  'country.brook': 'Brook',
  'country.brook.title': 'The mills of {{place}}',
  'country.brook.about': 'The brook stops nobody, but its ponds narrow the field.',
  'army.line': 'Line division',
  'army.line.about': 'Regulars, with guns and some horse',
  'army.guard': 'Guard',
  'army.guard.about': 'Few, but the best, and well led',
  'army.vanguard': 'Vanguard',
  'army.vanguard.about': 'Horse and light guns, to get there first',
  'army.levy': 'Levy',
  'army.levy.about': 'Many militia, stiffened by guns',
  'troop.marshal': 'Good general',
  victory:
    '{{first}} moves first. Eliminate half the enemy’s units, or lead on points after {{rounds}} rounds: 2 for each objective, and 1 for each enemy unit.',
};

export const places =
  'Aubrive Bellecombe Charmois Dornheim Eschwald Fontenelle Grünau Hautmont Lindenau Marbach Neuvy Ormoy Rosières Steinach Valcourt Weidling'.split(
    ' ',
  );
