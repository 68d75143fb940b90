import crossroads from './crossroads.json';
import eschenau from './eschenau.json';
import hussars from './hussars-and-dragoons.json';
import quatreBras from './quatre-bras.json';
import valdemoraBridge from './valdemora-bridge.json';

/** Crossroads is the field and the armies of N13.1 and N13.2. */
export const scenarios = {
  'hussars-and-dragoons': hussars,
  crossroads,
  'quatre-bras': quatreBras,
  'valdemora-bridge': valdemoraBridge,
  eschenau,
};
