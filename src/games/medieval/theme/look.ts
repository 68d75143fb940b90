import {
  byName,
  objectivesOf,
  text,
  type DieFace,
  type Look,
  type MarkerLook,
  type MeaningLook,
  type PieceLook,
} from '../../../engine';
import { D10, D6 } from '../rules/dice';
import { BODY, DEAD_HORSE, FIRE, HORSE, POINTS, STATE_RULES, type MedievalSetting, type State } from '../rules/game';
import { pieceIcons, pointIcon, stateIcons } from './icons';
import { HEALTHY } from '../rules/men';
import { CLEAR, type Structure } from '../rules/tables/ground';

const SIDE_COLOURS = ['#a3281f', '#26477d'];

/** The ground that is painted under a structure that the map places. */
const BRUSHES: Record<string, string> = byName({
  [CLEAR]: 'grass',
  tree: 'forest',
  'shallow-water': 'ford',
  'deep-water': 'river',
  door: 'doorway',
  'reinforced-door': 'gateway',
  drawbridge: 'moat',
});

function each<To>(names: readonly string[], make: (name: string) => To): Record<string, To> {
  return Object.fromEntries(names.map((name) => [name, make(name)]));
}

function fixture(name: string, fullStrength: number): PieceLook {
  return {
    icon: pieceIcons[name] ?? pieceIcons.barricade!,
    shape: 'fixture',
    fullStrength,
    figure: { name, props: [] },
  };
}

function structureLook({ looksLike, points }: Structure, type: string): PieceLook {
  return fixture(looksLike ?? type, points);
}

function markerLook(state: string): MarkerLook {
  const icon = stateIcons[state as State];
  return icon ? { style: 'sign', icon } : { style: 'figure' };
}

function die(faces: readonly number[]): DieFace[] {
  return faces.map((face) => ({ label: text(`die-d${faces.length}.${face}`) }));
}

const MEANINGS: [MeaningLook, string[]][] = [
  [{ tone: 'hit', hits: 1 }, ['DK', 'HW', 'DW', 'HS', 'DS', 'hit']],
  [{ tone: 'hit' }, ['alight', 'yields', 'enraged', 'fury', 'breaks', 'hurt']],
  [{ tone: 'retreat' }, ['DR', 'AR', 'AW', 'fail', 'short']],
  [{ tone: 'miss' }, ['–', 'miss', 'nothing']],
  [{}, ['pass', 'holds', 'across', 'up', 'deflected', ...D10.map(String)]],
];

export function look(setting: MedievalSetting): Look {
  const { scenario, rules } = setting;
  const { profiles, structures, terrain } = rules;
  const goals = scenario.sides.map(({ points }) => points ?? 0);
  const brushOf = (name: string): string => {
    const like = (terrain[name] ?? structures[name])?.looksLike ?? name;
    return BRUSHES[like] ?? like;
  };
  return {
    theme: scenario.night ? 'medieval/byNight' : 'medieval/byDay',
    sides: scenario.sides.map((side, index) => ({ colour: side.colour ?? SIDE_COLOURS[index]! })),
    terrain: each([...Object.keys(terrain), ...Object.keys(structures)], brushOf),
    hexsides: {},
    dividers: [],
    objectives: objectivesOf(setting),
    pieces: {
      ...each(Object.keys(profiles), (type) => ({
        icon: pieceIcons[profiles[type]!.looksLike ?? type] ?? pieceIcons.sergeant!,
        shape: 'block' as const,
        fullStrength: HEALTHY,
        harm: { hurt: text('odds.hurt.block'), destroyed: text('odds.destroyed.block') },
      })),
      ...each(Object.keys(structures), (type) => structureLook(structures[type]!, type)),
      ...each([FIRE, BODY, DEAD_HORSE], (type) => fixture(type, 1)),
      [HORSE]: fixture(HORSE, HEALTHY),
    },
    markers: each(Object.keys(STATE_RULES), markerLook),
    dice: { d10: die(D10), d6: die(D6) },
    meanings: Object.fromEntries(MEANINGS.flatMap(([meaning, names]) => names.map((name) => [name, meaning]))),
    cards: {},
    hands: [],
    inPlay: [],
    piles: [],
    tracks: [{ id: POINTS, icon: pointIcon, ...(goals.some(Boolean) && { goal: goals }) }],
    phases: ['fire', 'charge', 'move', 'melee'],
  };
}
