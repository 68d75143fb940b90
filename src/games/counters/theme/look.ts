import { NOBODY, SIDES, text, type Look, type Setting } from 'hexfield/game';
import { resultText, terrainChart } from '../rules/facts';
import { POINTS, type Counters } from '../rules/game';
import { resultsTable } from '../rules/reckoning';
import { dieOf } from '../rules/steps/results';
import { supplyLength } from '../rules/supply';
import { phasesOf } from '../rules/survey';
import { symbolOf } from './symbols';

const CRATE = import.meta.icon('wooden-crate');

function each<Row, To>(table: Record<string, Row>, make: (row: Row) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(table).map(([id, row]) => [id, make(row)]));
}

function sceneryOf({ scenario, map: { grid } }: Setting<Counters>): Look['scenery'] {
  const { roads = [], rails = [], places = [] } = scenario.map;
  const along = (brush: string) => (course: string[]) => ({ brush, hexes: course.map((hex) => grid.parse(hex)) });
  const named = places.map(({ hex, name }) => ({ brush: 'name', hexes: [grid.parse(hex)], name }));
  return [...roads.map(along('road')), ...rails.map(along('rail')), ...named];
}

function diceOf({ rules }: Setting<Counters>): Look['dice'] {
  const sizes = [rules.combat.sides, ...Object.values(rules.units).flatMap(({ untried }) => untried?.length || [])];
  const faces = sizes
    .map(dieOf)
    .map(({ die, meanings }) => [die, meanings.map((face) => ({ label: text('verbatim', { text: face }) }))]);
  return Object.fromEntries(faces);
}

export function look(setting: Setting<Counters>): Partial<Look> {
  const { scenario, rules, survey } = setting;
  const nameOf = (id: string): string => scenario.typeNames?.[id] ?? id.replaceAll('-', ' ');
  const results = resultsTable(setting);
  const codes = [...new Set(results.rows.flatMap((row) => row.slice(1)))].sort();
  return {
    theme: 'paper',
    sides: [{ colour: '#3a66a8' }, { colour: '#b23a2c' }],
    terrain: each(rules.terrain, ({ drawn = 'clear' }) => drawn),
    hexsides: each(rules.hexsides, ({ drawn = 'stream' }) => drawn),
    sharedHexsides: true,
    scenery: sceneryOf(setting),
    objectives: [...survey.objectives.keys()].map((hex) => ({ hex, side: NOBODY })),
    piled: true,
    pieces: each(rules.units, ({ symbol, steps }) => ({
      icon: symbolOf(symbol),
      shape: 'block',
      fullStrength: steps.length,
      steps,
    })),
    pictures: scenario.pictures,
    markers: {
      picked: { style: 'glow' },
      done: { style: 'dim' },
      disrupted: { style: 'sign', icon: import.meta.icon('lightning-trio') },
      unsupplied: { style: 'sign', icon: import.meta.icon('crossed-chains') },
    },
    dice: diceOf(setting),
    tracks: [{ id: POINTS, icon: import.meta.icon('laurels') }],
    sidePhases: SIDES.map((side) => phasesOf(setting, side, 2).map(({ name }) => name)),
    layers: [
      { id: 'zones', icon: import.meta.icon('hexagonal-nut') },
      ...(supplyLength(setting) === undefined ? [] : [{ id: 'supply', icon: CRATE }]),
    ],
    charts: [
      { ...results, key: codes.map((code) => text('chart.key', { code, meaning: resultText(setting.rules, code) })) },
      terrainChart(setting, nameOf),
    ],
  };
}
