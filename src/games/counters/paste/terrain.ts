import type { Pasted } from 'hexfield/game';
import type { Counters, Field } from '../rules/game';
import { figure } from '../rules/reckoning';
import { USUAL_CLASS } from '../rules/standard';
import type { GroundRow, Rules } from '../rules/tables';
import { columnsIn, idOf, numberIn, plainDashes, quote, refuseDate, titlesOf, Unreadable, type Cells } from './cells';

const HEADINGS = {
  name: /^(terrain|feature|type|name|hex|ground)/,
  multiplier: /multipl|^(defen[cs]e|def)(-x)?$/,
  shift: /shift|^col/,
  modifier: /drm|modifier|^(die|roll)/,
  effect: /combat|effect$|^effects|defen[cs]e/,
  notes: /note|other|special|remark/,
  cost: /^(mp|cost|move)/,
};

const CLASSES: [RegExp, string][] = [
  [/(^|-)(foot|inf|leg|non-m)/, 'foot'],
  [/(^|-)(horse|cav|mounted)/, 'horse'],
  [/(^|-)(mot|mech|armou?r|track|wheel|tank|panzer|vehicle)/, 'motor'],
];

const BRUSHES: [RegExp, string][] = [
  [/wood|forest|jungle|orchard/, 'woods'],
  [/mountain|alp/, 'mountains'],
  [/hill|rough|broken|slope/, 'hills'],
  [/marsh|swamp|bog|fen/, 'marsh'],
  [/city|capital|urban/, 'city'],
  [/town|village|farm|hamlet|ch.teau/, 'town'],
  [/fort|redoubt|trench|bunker/, 'fort'],
  [/lake|sea|water|ocean|pond/, 'water'],
  [/sand|desert|beach|dune/, 'sand'],
];
const SIDE_BRUSHES: [RegExp, string][] = [
  [/stream|creek|brook|canal|wadi|minor-river/, 'stream'],
  [/river/, 'river'],
  [/ridge|crest|escarp|cliff/, 'ridge'],
  [/wall|hedge|hexside/, 'wall'],
];

const BARRED = /^(p|x|×|n\/?a|no|prohib\w*\.?|impass\w*\.?|barred|not allowed|forbidden|∞)$/i;
const NOTHING = /^(-*|ne|n\/?a|none|no effect|normal|ot|other terrain|0)\.?$/i;

function firstMatch(patterns: readonly [RegExp, string][], id: string): string | undefined {
  return patterns.find(([pattern]) => pattern.test(id))?.[1];
}

/** C3.1: a cost, and whether the move ends there. */
function costIn(cell: string, name: string, along: boolean): { cost: number | null; stops?: true } {
  refuseDate(cell);
  const bare = plainDashes(cell).replace(/\s*(mps?|points?)\b\.?/i, '');
  if (BARRED.test(bare)) return { cost: null };
  if (along && NOTHING.test(bare)) return { cost: 0 };
  const stops = /\b(stop|all)\b/i.test(bare);
  const cost =
    numberIn(bare.replace(/[,;(\s]*(must |and |then )?(stop|all)\)?/i, '')) ?? (stops ? Number(!along) : undefined);
  if (cost === undefined || cost < 0)
    throw new Unreadable(`${name}: ${quote(cell)} is not a cost. Write a number such as 2 or ½, or P for prohibited.`);
  return { cost, ...(stops && { stops }) };
}

const COUNTS: Readonly<Record<string, string>> = { one: '1', two: '2', three: '3' };

/** C3.1: `x2`, `doubled`, `1L`, `shift 2 left` or `-1 DRM`, and any of them together. */
function effectsIn(cell: string, name: string): Partial<GroundRow> {
  const effects: Partial<GroundRow> = {};
  const words = plainDashes(cell)
    .toLowerCase()
    .replaceAll(/\b(one|two|three)\b/g, (word) => COUNTS[word]!)
    .replaceAll(/\b(subtract|minus|add|plus)\s+(?=\d)/g, (word) => (/^[sm]/.test(word) ? '-' : '+'));
  for (const part of words.split(/;|,(?!\d)| and /).map((each) => each.trim())) {
    const [, times = /doubl/.test(part) ? '2' : /tripl/.test(part) ? '3' : /halv/.test(part) ? '0.5' : '', before] =
      /[x×*]\s*([\d.,½/]+)|([\d.,½/]+)\s*[x×]/.exec(part) ?? [];
    const [, sign, digits] = /([+-]?)\s*(\d+)/.exec(part) ?? [];
    const count = Number(digits ?? 1);
    if (NOTHING.test(part) || BARRED.test(part)) continue;
    if (/sight|\blos\b/.test(part)) effects.blocksSight = true;
    else if (/zoc|zone/.test(part)) effects.blocksZones = true;
    else if (/\bstop/.test(part)) effects.stops = true;
    else if (numberIn(before ?? times))
      effects.multiplier = /attack/.test(part) ? 1 / numberIn(before ?? times)! : numberIn(before ?? times);
    else if (/left|←|^\d\s*l$|^l\s*\d$/.test(part)) effects.shift = -count;
    else if (/right|→|^\d\s*r$|^r\s*\d$/.test(part)) effects.shift = count;
    else if (sign && /col|shift|odds/.test(part)) effects.shift = Number(sign + digits!);
    else if (sign && /drm|die|roll/.test(part)) effects.modifier = Number(sign + digits!);
    else
      throw new Unreadable(
        `${name}: ${quote(part)} could mean several things. Write x2 for the defence, 1L for a column, or -1 DRM for the die.`,
      );
  }
  return effects;
}

/** Under a heading that says what it is, a bare number will do. */
function figureIn(cell: string, name: string, field: 'multiplier' | 'shift' | 'modifier'): Partial<GroundRow> {
  const value = numberIn(cell);
  if (field === 'shift' && value && /^\d/.test(cell))
    throw new Unreadable(`${name}: a shift of ${cell} could go either way. Write ${cell}L or ${cell}R.`);
  return value === undefined || (field === 'multiplier' && /^[+-]/.test(cell))
    ? effectsIn(cell, name)
    : value
      ? { [field]: value }
      : {};
}

/** C3.1 to C3.3 */
export function readTerrain(cells: Cells, { scenario, rules }: Field): Pasted<Counters> {
  const classesIn = (row: readonly string[]): [number, string][] =>
    row.flatMap((head, column): [number, string][] =>
      column > 0 && firstMatch(CLASSES, idOf(head)) ? [[column, firstMatch(CLASSES, idOf(head))!]] : [],
    );
  const top = cells.findIndex(
    (row) => row.filter(Boolean).length > 1 && (classesIn(row).length > 0 || columnsIn(row, HEADINGS).cost),
  );
  if (top < 0) throw new Unreadable('No row has headings such as Terrain, Cost and Combat. Copy the headings too.');
  const classes = classesIn(cells[top]!);
  const heads = cells[top]!.map((head, column) => (classes.some(([place]) => place === column) ? '' : head));
  const at = { name: 0, ...columnsIn(heads, HEADINGS) };
  const costs =
    classes.length > 0
      ? classes
      : Object.keys(rules.terrain.clear!.cost).map((mover): [number, string] => [at.cost!, mover]);
  const notes = heads.flatMap((head, column) =>
    head && (!Object.values(at).includes(column) || column === at.notes)
      ? [`Left out: the column ${quote(head)}.`]
      : [],
  );

  const given = (scenario.rules ?? {}) as Partial<Rules>;
  const [tables, typeNames] = [
    { terrain: { ...given.terrain }, hexsides: { ...given.hexsides } },
    { ...scenario.typeNames },
  ];
  const [ways, seen] = [{} as Partial<Rules>, new Map<string, string>()];
  const below = cells.slice(top + 1).filter((row) => row.some(Boolean));
  const body = below.filter((row) => row.filter(Boolean).length > 1);
  for (const row of body) {
    const cell = (column: number | undefined): string => row[column ?? -1] ?? '';
    const name = cell(at.name);
    const typed = idOf(name);
    const id = /^(clear|open|plains?)(-|$)/.test(typed) ? 'clear' : typed.replace(/-hexsides?$/, '');
    if (!id) throw new Unreadable(`The row with ${quote(row.find(Boolean)!)} has no name.`);
    if (seen.has(id)) throw new Unreadable(`${quote(name)} is in the chart twice.`);
    const way = /rail/.test(id) ? 'rail' : /road|highway/.test(id) ? 'road' : undefined;
    if (/bridge|trail|track|path/.test(id) || (way && ways[way] !== undefined)) {
      notes.push(`Left out: ${quote(name)}. There is one kind of road, and it bridges whatever it crosses.`);
      continue;
    }
    const sideBrush = way ? undefined : firstMatch(SIDE_BRUSHES, typed);
    // C3.1: a class that the chart leaves out pays as the first, which should be the usual one.
    const paid = costs
      .toSorted(([, a], [, b]) => Number(b === USUAL_CLASS) - Number(a === USUAL_CLASS))
      .map(([column, mover]) => [mover, costIn(cell(column), name, sideBrush !== undefined)] as const);
    if (way) {
      ways[way] = Math.max(...paid.map(([, { cost }]) => cost ?? 0));
      seen.set(id, `${name}: ${figure(ways[way])} a hex.`);
      continue;
    }
    const kind = sideBrush ? 'hexsides' : 'terrain';
    const known = rules[kind][id];
    const figures = (['multiplier', 'shift', 'modifier'] as const).map((field) =>
      figureIn(cell(at[field]), name, field),
    );
    const effects: Partial<GroundRow> = Object.assign(effectsIn(cell(at.effect), name), ...figures);
    // What the chart does not give a standard row, the row must lose.
    const cleared = known && { multiplier: 1, shift: 0, modifier: 0 };
    const cost = Object.fromEntries([
      ...Object.keys((known ?? rules.terrain.clear)?.cost ?? {}).map((mover) => [mover, paid[0]![1].cost]),
      ...paid.map(([mover, it]) => [mover, it.cost]),
    ]);
    const drawn = known?.drawn ?? sideBrush ?? firstMatch(BRUSHES, id);
    const stops = paid.some(([, it]) => it.stops);
    Object.assign(tables[kind], {
      [id]: { cost, ...cleared, ...effects, ...(stops && { stops }), ...(drawn && { drawn }) },
    });
    if (!known) typeNames[id] = name;
    const said = [
      `${sideBrush ? 'a hexside that adds' : 'costs'} ${[...new Set(paid.map(([, it]) => it.cost ?? 'barred'))].join(' / ')}`,
      (stops || effects.stops) && 'ends the move',
      effects.multiplier && `defence ×${effects.multiplier}`,
      effects.shift && `${Math.abs(effects.shift)} ${effects.shift < 0 ? 'left' : 'right'}`,
      effects.modifier && `${effects.modifier} on the die`,
    ];
    seen.set(id, `${name}: ${said.filter(Boolean).join(', ')}.`);
  }
  if (seen.size === 0) throw new Unreadable('There are no rows of terrain under the headings.');
  const filled = Object.entries(tables).filter(([, table]) => Object.keys(table).length > 0);
  return {
    scenario: {
      ...scenario,
      rules: { ...given, ...Object.fromEntries(filled), ...ways },
      ...(Object.keys(typeNames).length > 0 && { typeNames }),
    },
    notes: [
      ...seen.values(),
      ...notes,
      ...titlesOf([...cells.slice(0, top), ...below.filter((row) => !body.includes(row))]),
    ],
  };
}
