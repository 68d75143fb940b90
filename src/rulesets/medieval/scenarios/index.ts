import fireByNight from './fire-by-night.json';
import greenwoodFord from './greenwood-ford.json';
import millHill from './mill-hill.json';
import riverCastle from './river-castle.json';

export const scenarios = {
  'greenwood-ford': greenwoodFord,
  'fire-by-night': fireByNight,
  'mill-hill': millHill,
  'river-castle': riverCastle,
};
