/** Quick battles. They are loaded with the recipe, and not with the game. */
export const messages = {
  'country.village': 'Village',
  'country.village.title': 'The fray at {{place}}',
  'country.village.about': 'Huts and carts line a crossroads, and break every long shot.',
  'country.river': 'River',
  'country.river.title': '{{place}} bridge',
  'country.river.about': 'One bridge and a few fords cross a river too deep for horses or armour.',
  'country.greenwood': 'Greenwood',
  'country.greenwood.title': '{{place}} wood',
  'country.greenwood.about': 'A track winds through trees and thickets, which hide a man and stop a horse.',
  'country.downs': 'Downs',
  'country.downs.title': '{{place}} down',
  'country.downs.about': 'Two bare hills, with open turf between them for a charge.',
  'army.retinue': 'Retinue',
  'army.retinue.about': 'Mounted knights and their followers',
  'army.bowmen': 'Bowmen',
  'army.bowmen.about': 'Longbows, and men to guard them',
  'army.raiders': 'Raiders',
  'army.raiders.about': 'Axes and fury, best at close quarters',
  'army.militia': 'Town militia',
  'army.militia.about': 'Many spears and crossbows',
  'troop.baron': 'Mounted baron',
  'troop.knight': 'Mounted knight',
  'troop.foot-knight': 'Knight on foot',
  victory:
    'Each man killed, captured or driven from the field scores what he cost. Score {{share}}% of the enemy’s cost, or lead after {{rounds}} rounds.',
};

export const places =
  'Aldermere Brackley Coldharbour Dunwold Elmstow Fernhurst Harrowby Kettlewick Langmere Marlcombe Oakhanger Ravensby Stanmoor Thornwick Wexcombe Yarnfield'.split(
    ' ',
  );
