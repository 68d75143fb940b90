import fireByNight from './fire-by-night.json';
import greenwoodFord from './greenwood-ford.json';
import hillField from './hill-field.json';
import riverCastle from './river-castle.json';

export const scenarios = {
  'greenwood-ford': greenwoodFord,
  'fire-by-night': fireByNight,
  'hill-field': hillField,
  'river-castle': riverCastle,
};
