/** How a briefing words a special rule's change to a field, or to one value of it. */
export const changes = {
  'change.hits=both': 'can hit ground and air units',
  'change.hits=ground': 'can hit only ground units',
  'change.hits=air': 'can hit only air units',
  'change.hits=neither': 'can hit nothing',
  'change.limit': 'most units of a side',
  'change.points': 'points for its holder at each Regrouping',
  'change.credits': 'credits for its holder at each Regrouping',
  'change.site=true': 'its holder may build there',
  'change.site=false': 'nobody may build there',
  'change.airOnly=true': 'only air units can enter it',
  'change.airOnly=false': 'ground units can enter it',
};
