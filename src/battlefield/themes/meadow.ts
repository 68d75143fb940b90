import { countryside } from './countryside/countryside';
import type { Palette } from './countryside/palette';

export const palette: Palette = {
  beyond: '#1d2010',
  grass: ['#678844', '#92a657', '#bdb76e'],
  tuft: '#48682c',
  flowers: ['#fffbe6', '#ffe270', '#fffbe6', '#e5d2f5'],
  sand: ['#d3ba80', '#efdfae'],
  earth: ['#77582f', '#b8965e'],
  hill: ['#97803f', '#d6c078'],
  stone: ['#3c3835', '#dbd2bd'],
  mire: '#52693c',
  pool: '#4d8580',
  reed: '#2e451c',
  water: ['#326d88', '#66a5a6', '#b4cfb4'],
  sea: '#245170',
  undergrowth: '#27421e',
  leaves: [
    '#3d7a33',
    '#4c8836',
    '#336d38',
    '#5d9138',
    '#3d7a33',
    '#477f2e',
    '#2e6636',
    '#6d9638',
    '#4c8836',
    '#9c8a34',
  ],
  trees: 'broadleaf',
};

export const theme = countryside(palette);
