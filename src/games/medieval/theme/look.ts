import { byName, dressOf, mapValues, objectivesOf, text } from '../../../engine';
import type { DieFace, Look, MarkerLook, MeaningLook, PieceLook } from '../../../engine';
import { D10, D6 } from '../rules/dice';
import { BODY, DEAD_HORSE, FIRE, HORSE, POINTS, STATE_RULES, type MedievalSetting, type State } from '../rules/game';
import { usualDress } from './dress';
import { pieceIcons, pointIcon, stateIcons } from './icons';
import { HEALTHY } from '../rules/men';
import { CLEAR } from '../rules/tables/ground';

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

function fixture(name: string, fullStrength: number): PieceLook {
  return {
    icon: pieceIcons[name] ?? pieceIcons.barricade!,
    shape: 'fixture',
    fullStrength,
    figure: { name, props: [] },
  };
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
    terrain: mapValues({ ...terrain, ...structures }, (_, name) => brushOf(name)),
    hexsides: {},
    dividers: [],
    objectives: objectivesOf(setting),
    pieces: {
      ...mapValues(profiles, ({ looksLike }, type) => ({
        icon: pieceIcons[looksLike ?? type] ?? pieceIcons.sergeant!,
        dress: dressOf(scenario.sides, type, usualDress[looksLike ?? type] ?? usualDress.sergeant!),
        shape: 'block' as const,
        fullStrength: HEALTHY,
        harm: { hurt: text('odds.hurt.block'), destroyed: text('odds.destroyed.block') },
      })),
      ...mapValues(structures, ({ looksLike, points }, type) => fixture(looksLike ?? type, points)),
      ...Object.fromEntries([FIRE, BODY, DEAD_HORSE].map((type) => [type, fixture(type, 1)])),
      [HORSE]: fixture(HORSE, HEALTHY),
    },
    markers: mapValues(STATE_RULES, (_, state) => markerLook(state)),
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
