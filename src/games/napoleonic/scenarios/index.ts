import crossroads from './crossroads.json';
import hussars from './hussars-and-dragoons.json';
import quatreBras from './quatre-bras.json';

/** Crossroads is the field and the armies of N13.1 and N13.2. */
export const scenarios = { 'hussars-and-dragoons': hussars, crossroads, 'quatre-bras': quatreBras };
