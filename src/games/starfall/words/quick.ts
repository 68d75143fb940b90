/** Quick battles. They are loaded with the recipe, and not with the game. */
export const messages = {
  'country.crater': 'Crater',
  'country.crater.title': 'The crater on {{place}}',
  'country.crater.about': 'The Core lies in the middle, with beacons to either side and mines on the way.',
  'country.rifts': 'Rifts',
  'country.rifts.title': 'The rifts of {{place}}',
  'country.rifts.about': 'Long rifts guard the Core, and only air units can cross them.',
  'country.lodes': 'Lodes',
  'country.lodes.title': 'The lodes of {{place}}',
  'country.lodes.about': 'Open ground, rich in mines. Whoever holds them can build a second army.',
  'country.shards': 'Shards',
  'country.shards.title': 'The shards of {{place}}',
  'country.shards.about': 'The Core is gone, and small beacons lie scattered round the pit that it left.',
  'army.garrison': 'League garrison',
  'army.garrison.about': 'Armour and mortars',
  'army.fleet': 'League fleet',
  'army.fleet.about': 'An ironclad and its pickets',
  'army.swarm': 'Tide swarm',
  'army.swarm.about': 'Cheap machines, and many',
  'army.wreckers': 'Tide wreckers',
  'army.wreckers.about': 'Grinders in the lead',
  'army.procession': 'Synod procession',
  'army.procession.about': 'Pilgrims and lancers',
  'army.veiled': 'Synod veils',
  'army.veiled.about': 'Cloaked, and hard to pin down',
  price_one: '{{count}} credit',
  price_other: '{{count}} credits',
  purses: 'To even the odds, the Rust Tide has more to spend, and the Pale Synod less. Credits left over are kept.',
  victory:
    '{{first}} is first player. Reach {{pointsToWin}} points, lead after {{rounds}} rounds, or hold the enemy Home at the end of a round.',
};

export const places =
  'Anvil Brine Cinder Dross Ember Fathom Gallow Halcyon Lantern Marrow Nadir Pallor Quill Sable Tallow Vesper'.split(
    ' ',
  );
