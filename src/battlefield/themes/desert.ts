import { countryside } from './countryside/countryside';

export const theme = countryside({
  beyond: '#2b1e10',
  grass: ['#a98f58', '#c4a86c', '#d6bd84'],
  tuft: '#857a3e',
  flowers: ['#9a7c4c', '#f3e6c2'],
  sand: ['#e2c07e', '#f9e9ba'],
  earth: ['#7d5230', '#b98a56'],
  hill: ['#9c6c3e', '#dcae70'],
  stone: ['#54392f', '#e8cba6'],
  mire: '#7c8148',
  pool: '#55917f',
  reed: '#44521f',
  water: ['#2a7f96', '#63b7ae', '#c2dfc2'],
  sea: '#1c6088',
  undergrowth: '#66712f',
  leaves: ['#4f8433', '#659437', '#427a38', '#7c9a3c'],
  trees: 'palm',
});
