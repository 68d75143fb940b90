import type { GroundRow, Rules } from './tables';

export const OPEN_GROUND = 'clear';
export const USUAL_CLASS = 'foot';

function costing(foot: number | null, horse = foot, motor = horse): Pick<GroundRow, 'cost'> {
  return { cost: { foot, horse, motor } };
}

/** What a scenario that changes nothing is played by. */
export const standardRules: Rules = {
  combat: {
    columns: ['1:2', '1:1', '2:1', '3:1', '4:1', '5:1', '6:1'],
    table: [
      ['AL', 'A1', 'AR', '-', 'DR', 'DR', 'D1'],
      ['A1', 'AR', '-', 'DR', 'DR', 'D1', 'D1'],
      ['A1', '-', 'DR', 'DR', 'EX', 'D1', 'DE'],
      ['AR', '-', 'DR', 'EX', 'D1', 'D1', 'DE'],
      ['-', 'DR', 'EX', 'D1', 'D1', 'DE', 'DE'],
      ['DR', 'EX', 'D1', 'D1', 'DE', 'DE', 'DE'],
    ],
    dice: 1,
    sides: 6,
  },
  results: {
    '-': {},
    AL: { attacker: { lose: 1, retreat: 1 } },
    A1: { attacker: { lose: 1 } },
    AR: { attacker: { retreat: 1 } },
    DR: { defender: { retreat: 1 } },
    D1: { defender: { lose: 1, retreat: 1 } },
    EX: { defender: { lose: 1 }, attacker: { lose: 'match' } },
    DE: { defender: { lose: 'all' } },
  },
  terrain: {
    clear: costing(1),
    woods: { ...costing(2, 3), shift: -1, blocksSight: true, drawn: 'woods' },
    hills: { ...costing(2), shift: -1, blocksSight: true, drawn: 'hills' },
    mountains: { ...costing(3, null), multiplier: 2, blocksSight: true, drawn: 'mountains' },
    marsh: { ...costing(2, 3, null), shift: -1, drawn: 'marsh' },
    town: { ...costing(1), multiplier: 2, blocksSight: true, drawn: 'town' },
    city: { ...costing(1), multiplier: 3, blocksSight: true, drawn: 'city' },
    fort: { ...costing(1), shift: -1, drawn: 'fort' },
    lake: { ...costing(null), drawn: 'water' },
  },
  hexsides: {
    stream: { ...costing(1), modifier: -1, drawn: 'stream' },
    river: { ...costing(2, 2, 3), multiplier: 2, drawn: 'river' },
    'great-river': { ...costing(null), multiplier: 2, blocksZones: true, drawn: 'river' },
    ridge: { ...costing(1), shift: -1, blocksSight: true, drawn: 'ridge' },
  },
  units: {
    infantry: { steps: ['4-4-4', '2-2-4'], symbol: 'infantry', class: 'foot' },
    militia: { steps: ['1-2-3'], symbol: 'militia', class: 'foot' },
    cavalry: { steps: ['3-2-6', '1-1-6'], symbol: 'cavalry', class: 'horse' },
    artillery: { steps: ['4-1-3'], symbol: 'artillery', class: 'horse', range: 2 },
    motorised: { steps: ['5-5-8', '2-3-8'], symbol: 'motorised', class: 'motor', tags: ['mobile'] },
    armour: { steps: ['8-5-8', '4-3-8'], symbol: 'armour', class: 'motor', tags: ['mobile'], advance: 2 },
    headquarters: { steps: ['0-1-6'], symbol: 'headquarters', class: 'motor', size: 0 },
  },
  supply: { length: null, halves: true, attrition: false },
  rounds: 8,
  phases: ['move', 'combat'],
  stacking: 2,
  fog: false,
  road: 0.5,
  rail: 1,
  alwaysOneHex: true,
  mostHexes: null,
  zones: 'rigid',
  zoneCost: 1,
  friendsCancelZones: true,
  mustAttack: false,
  mayLowerOdds: false,
  attackTimes: 1,
  retreatIntoZone: 'destroys',
  retreatIntoFull: 'destroys',
  retreatBy: 'owner',
  advance: 1,
  defenderAdvances: false,
  gunsMayRetreat: false,
  exitByMove: false,
  replaceOnce: false,
  lossPoints: 'none',
};
