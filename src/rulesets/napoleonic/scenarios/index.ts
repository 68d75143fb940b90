import crossroads from './crossroads.json';
import hussars from './hussars-and-dragoons.json';
import quatreBras from './quatre-bras.json';

export const scenarios = { 'hussars-and-dragoons': hussars, crossroads, 'quatre-bras': quatreBras };
