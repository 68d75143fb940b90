import { sideNamed, text, type Fact, type Piece, type Setting, type TableLookup, type Text } from 'hexfield/game';
import type { Counters, Field } from './game';
import { costIn } from './ground';
import { figure, signed } from './reckoning';
import { USUAL_CLASS } from './standard';
import { resultOf } from './survey';
import type { GroundRow, Rules } from './tables';
import { attackOf, classOf, defenceOf, movementOf, printed, rowOf, stepsOf } from './units';

function plainly(words: string | number): Text {
  return text('verbatim', { text: words });
}

/** C6.7: what a code does, in words. */
export function resultText(rules: Rules, code: string): Text {
  const result = resultOf(rules, code);
  const parts = (['defender', 'attacker'] as const).flatMap((part) => {
    const { lose, retreat, disrupted } = result[part] ?? {};
    const fates = [
      ...(lose ? [typeof lose === 'number' ? text('fate.steps', { count: lose }) : text(`fate.${lose}`)] : []),
      ...(retreat ? [text('fate.retreat', { count: retreat })] : []),
      ...(disrupted ? [text('fate.disrupted')] : []),
    ];
    return fates.length > 0 ? [text(`fate.${part}`, { fates })] : [];
  });
  return parts.length > 1
    ? text('fate.both', { first: parts[0]!, second: parts[1]! })
    : (parts[0] ?? text('fate.none'));
}

function fact(rule: string, name: string, value: Text | number): Fact {
  return { label: text(`fact.${name}`), value, rule };
}

export function pieceFacts(setting: Setting<Counters>, unit: Piece): Fact[] {
  const { range = 1, size = 1, advance, tags = [], untried: list = [] } = rowOf(setting, unit);
  const [{ untried }, steps] = [printed(setting, unit), stepsOf(setting, unit)];
  const { formation } = unit.props;
  return [
    fact('C1.1', 'attack', untried ? plainly('?') : figure(attackOf(setting, unit))),
    fact('C1.1', 'defence', untried ? plainly('?') : defenceOf(setting, unit)),
    fact('C4.1', 'movement', movementOf(setting, unit)),
    fact('C3.1', 'class', plainly(classOf(setting, unit))),
    steps.length > 1 && fact('C1.1', 'steps', text('fact.stepsLeft', { left: unit.strength, steps: steps.join(', ') })),
    range > 1 && fact('C6.2', 'range', range),
    size !== 1 && fact('C1.3', 'size', size),
    advance !== undefined && fact('C7.4', 'advance', advance),
    tags.length > 0 && fact('C2.1', 'tags', plainly(tags.join(', '))),
    typeof formation === 'string' && fact('C1.2', 'formation', plainly(formation)),
    untried && { value: text('fact.untried', { list: [...new Set(list)].join(', ') }), rule: 'C1.4' },
  ].filter((each) => each !== false);
}

/** The classes that a battle's units move by, or before it has any, those of the tables. */
function classesOf({ scenario, rules }: Field): string[] {
  const types =
    scenario.pieces.length > 1
      ? scenario.pieces.flatMap(({ type }) => rules.units[type] ?? [])
      : Object.values(rules.units);
  return [...new Set(types.map((row) => row.class ?? USUAL_CLASS))];
}

function costText(row: GroundRow, mover: string, added = false): string {
  const cost = costIn(row, mover);
  return cost === Infinity ? '×' : `${added ? '+' : ''}${figure(cost)}`;
}

export function terrainFacts(setting: Setting<Counters>, terrain: string): Fact[] {
  const row: GroundRow | undefined = setting.rules.terrain[terrain];
  if (!row) return [];
  const { multiplier = 1, shift, modifier, helps } = row;
  const costs = classesOf(setting).map((mover) => ({
    label: text('fact.costFor', { mover }),
    value: costIn(row, mover) === Infinity ? text('fact.barred') : figure(costIn(row, mover)),
    rule: 'C3.1',
  }));
  const flags = (['stops', 'blocksZones', 'blocksSight'] as const).filter((flag) => row[flag]);
  const side = sideNamed(setting.scenario, helps ?? '');
  return [
    ...costs,
    ...(multiplier === 1 ? [] : [fact('C3.4', 'multiplier', plainly(`×${multiplier}`))]),
    ...(shift ? [fact('C3.4', 'shift', plainly(signed(shift)))] : []),
    ...(modifier ? [fact('C3.4', 'modifier', plainly(signed(modifier)))] : []),
    ...flags.map((flag) => ({ value: text(`fact.${flag}`), rule: 'C3.1' })),
    ...(row.holds ? [{ value: text('fact.holds'), rule: 'C7.8' }] : []),
    ...(side < 0 ? [] : [{ value: text('fact.helps', { side: { side } }), rule: 'C3.5' }]),
  ];
}

/** C3.1: the chart of whatever is on this map. */
export function terrainChart(field: Field, nameOf: (id: string) => string): TableLookup {
  const { map, rules, scenario } = field;
  const classes = classesOf(field);
  const line = (name: string, row: GroundRow, added: boolean): [string, ...string[]] => [
    nameOf(name),
    ...classes.map((mover) => costText(row, mover, added)),
    (row.multiplier ?? 1) === 1 ? '' : `×${row.multiplier}`,
    row.shift ? signed(row.shift) : '',
    row.modifier ? signed(row.modifier) : '',
  ];
  const [terrain, hexsides] = [new Set(map.terrain), scenario.map.hexsides ?? {}];
  const rows = [
    ...Object.entries(rules.terrain).flatMap(([name, row]) => (terrain.has(name) ? [line(name, row, false)] : [])),
    ...Object.entries(rules.hexsides).flatMap(([name, row]) =>
      Object.hasOwn(hexsides, name) ? [line(name, row, true)] : [],
    ),
    ...(scenario.map.roads ? [line('road', { cost: { [USUAL_CLASS]: rules.road } }, false)] : []),
  ];
  return { title: text('chart.terrain'), columns: [...classes, 'def.', 'shift', 'die'], rows, row: -1, column: -1 };
}
