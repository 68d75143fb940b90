import fireByNight from './fire-by-night.json';
import greenwoodFord from './greenwood-ford.json';
import harrowmere from './harrowmere.json';
import hillField from './hill-field.json';
import riverCastle from './river-castle.json';
import saltRoad from './salt-road.json';

export const scenarios = {
  'greenwood-ford': greenwoodFord,
  'fire-by-night': fireByNight,
  'hill-field': hillField,
  'river-castle': riverCastle,
  'salt-road': saltRoad,
  harrowmere,
};
