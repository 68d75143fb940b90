import skirmish from './skirmish.json';

export const scenarios = { skirmish };
