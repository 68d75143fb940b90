import type { Rules } from './rules/tables';

type Preset = Partial<Omit<Rules, 'supply'>> & { supply?: object };

/** Where a designer's own game starts from. */
export const presets: Record<string, Preset> = {
  classic: { lossPoints: 'unit' },
  'black-powder': {
    zones: 'locking',
    mustAttack: true,
    stacking: 1,
    friendsCancelZones: false,
    retreatIntoFull: 'displaces',
    lossPoints: 'defence',
  },
  mechanised: {
    phases: ['replace', 'move', 'combat', 'move mobile'],
    retreatIntoZone: 'costsStep',
    supply: { length: 5 },
    lossPoints: 'unit',
  },
  fog: { fog: true, stacking: 3, zones: 'fluid', lossPoints: 'step' },
};
