export { theme } from './meadow';
