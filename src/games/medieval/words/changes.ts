/** How a briefing words a special rule's change to a field, or to one value of it. */
export const changes = {
  'change.radius': 'command radius',
  'change.foot': 'cost to enter on foot',
  'change.foot=null': 'men on foot cannot enter it',
  'change.horse': 'cost to enter on horseback',
  'change.horse=null': 'horses cannot enter it',
  'change.melee': 'advantage in melee',
  'change.night=true': 'night falls',
  'change.night=false': 'day breaks',
};
