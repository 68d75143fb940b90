import aubrach from './aubrach.json';
import sarn from './sarn.json';
import velsk from './velsk.json';

export const scenarios = { 'mills-of-aubrach': aubrach, 'fog-on-the-sarn': sarn, 'road-to-velsk': velsk };
