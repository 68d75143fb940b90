import { dressOf, mapValues, NOBODY, text } from '../../../engine';
import type { DieFace, Dress, Look, MeaningLook, PieceLook, Scenery, Setting } from '../../../engine';
import { ELIMINATED, OFF_TABLE, POINTS, type Marker, type Napoleonic } from '../rules/game';
import { DICE, GENERAL, MOST, type Terrain, type UnitType } from '../rules/tables';

const SIDE_COLOURS = ['#24478f', '#b3261e'];
const BICORNE =
  'M14 350Q92 300 130 212Q182 112 256 112Q330 112 382 212Q420 300 498 350Q384 378 256 326Q128 378 14 350Z' +
  'M300 170a44 44 0 1 0 1 0ZM300 192a22 22 0 1 1-1 0ZM298 264l8 62l18 5l-9-69Z';
const ARM_ICONS = {
  infantry: import.meta.icon('musket'),
  cavalry: import.meta.icon('cavalry'),
  artillery: import.meta.icon('field-gun'),
};

/** The campaign map draws every marker as a part of the piece. */
const MARKERS: Marker[] = ['line', 'column', 'square', 'shaken', 'fired', 'spurred'];

/** A designer's own type is drawn by what it can do. */
function figureOf({ arm, traits, strength }: UnitType): string {
  if (arm === 'cavalry') return traits.includes('heavy') ? 'heavy-horse' : 'light-horse';
  if (arm === 'artillery') return traits.includes('evades') ? 'horse-guns' : 'foot-guns';
  if (traits.includes('drilled')) return 'guard';
  return strength < 10 ? 'militia' : 'regulars';
}

const FOOT: Dress = { helmet: 'shako', weapon: 'musket', legs: '#f6f1e2' };
const HORSE: Dress = { ...FOOT, weapon: 'sword', mount: 'horse' };

const USUAL_DRESS: Record<string, Dress> = {
  militia: { ...FOOT, helmet: 'cap', legs: '#8a7355' },
  regulars: FOOT,
  guard: { ...FOOT, helmet: 'bearskin' },
  'light-horse': HORSE,
  'heavy-horse': { ...HORSE, helmet: 'crested', armour: 'steel' },
  'foot-guns': { ...FOOT, weapon: 'none', mount: 'cannon' },
  'horse-guns': { ...FOOT, helmet: 'plumed', weapon: 'none', mount: 'cannon' },
};

function unitLook({ sides }: Napoleonic['scenario'], unit: UnitType, type: string): PieceLook {
  const figure = { name: figureOf(unit), props: ['command'] };
  const dress = dressOf(sides, type, USUAL_DRESS[figure.name]!);
  return { icon: ARM_ICONS[unit.arm], shape: 'block', fullStrength: unit.strength, figure, dress };
}

function brushOf({ entry, cover, high }: Terrain): string {
  if (entry === 'none') return 'lake';
  if (cover) return entry === 'infantry' ? 'wood' : 'village';
  return high ? 'hill' : 'clear';
}

function sceneryOf({ scenario, map: { grid } }: Setting<Napoleonic>): Scenery[] {
  const { roads = [], brooks = [], places = [] } = scenario.map;
  const along = (brush: string) => (course: string[]) => ({ brush, hexes: course.map((hex) => grid.parse(hex)) });
  const named = places.map(({ hex, name }) => ({ brush: 'name', hexes: [grid.parse(hex)], name }));
  return [...brooks.map(along('brook')), ...roads.map(along('road')), ...named];
}

function facesOf(numbers: number[], die: string): DieFace[] {
  return numbers.map((numeral, index) => ({ label: text(`die-${die}.${index + 1}`), numeral }));
}

const RESULTS = Array.from({ length: MOST + 1 }, (_, hits): [string, MeaningLook][] => [
  [`${hits}`, hits > 0 ? { tone: 'hit', hits } : { tone: 'miss' }],
  [`${hits}*`, { tone: 'hit', hits }],
  [`pips-${hits}`, {}],
]).flat();

export function look(setting: Setting<Napoleonic>): Look {
  const { scenario, rules, survey } = setting;
  const figure = { name: GENERAL, props: ['command', 'pips'] };
  return {
    theme: 'napoleonic/campaign',
    sides: scenario.sides.map(({ colour }, side) => ({ colour: colour ?? SIDE_COLOURS[side]! })),
    terrain: mapValues(rules.terrain, brushOf),
    hexsides: {},
    scenery: sceneryOf(setting),
    dividers: [],
    objectives: survey.objectives.map((hex) => ({ hex, side: NOBODY })),
    facesCorners: true,
    outside: { zone: OFF_TABLE, hexes: rules.general.offTable },
    pieces: {
      ...mapValues(rules.units, (unit, type) => unitLook(scenario, unit, type)),
      [GENERAL]: { icon: BICORNE, shape: 'disc', fullStrength: 1, figure },
    },
    markers: {
      ...Object.fromEntries(MARKERS.map((marker) => [marker, { style: 'figure' }])),
      ordered: { style: 'dim' },
    },
    dice: mapValues(DICE, facesOf),
    meanings: {
      ...Object.fromEntries(RESULTS),
      pass: {},
      shaken: { tone: 'retreat' },
      retreat: { tone: 'retreat' },
      rout: { tone: 'hit' },
    },
    cards: {},
    hands: [],
    inPlay: [],
    piles: [],
    phases: ['fire', 'orders', 'staff'],
    tracks: [
      { id: ELIMINATED, icon: import.meta.icon('crossed-sabres'), goal: survey.breakPoints.toReversed() },
      { id: POINTS, icon: import.meta.icon('laurels') },
    ],
  };
}
