import carrhae from './carrhae.json';
import chaeronea from './chaeronea.json';
import hydaspes from './hydaspes.json';
import marathon from './marathon.json';
import skirmish from './skirmish.json';
import trebia from './trebia.json';
import zama from './zama.json';

export const scenarios = { skirmish, marathon, hydaspes, trebia, zama, carrhae, chaeronea };
