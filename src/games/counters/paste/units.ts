import { NOWHERE, type HexId, type Pasted } from 'hexfield/game';
import type { Counters, Field } from '../rules/game';
import { canBeIn } from '../rules/ground';
import type { CountersScenario } from '../rules/scenario';
import { USUAL_CLASS } from '../rules/standard';
import { survey } from '../rules/survey';
import { stepText, SYMBOLS, type Rules } from '../rules/tables';
import { columnsIn, idOf, plainDashes, quote, refuseDate, titlesOf, Unreadable, type Cells } from './cells';

type Entry = CountersScenario['pieces'][number];

const HEADINGS = {
  side: /^(side|army|nation|player|owner|faction|force)/,
  type: /(^|-)(type|kind|arm|branch)$/,
  reduced: /^(reduced|back|flip|half|reverse)/,
  steps: /^(factors?|steps?|values?|full|front|strengths?|ratings?|a-d-m|counter)/,
  attack: /^(att|atk|a$|af$|combat|cf$)/,
  defence: /^(def|d$|df$)/,
  movement: /^(mov|m$|ma$|mf$|mp)/,
  hex: /^(hex|set-?up|start|loc|pos|place|entry)/,
  round: /^(turn|round|arriv|enters|gt$)/,
  formation: /^(formation|corps|parent|higher)/,
  count: /^(count|qty|quantity|number-of|copies)/,
  name: /^(name|unit|id|designation)/,
};

/** The standard type that a typed one is, or is nearest to. */
const KINDS: [RegExp, type: string, symbol?: (typeof SYMBOLS)[number]][] = [
  [/horse-art/, 'artillery', 'horse-artillery'],
  [/mech|grenadier-p|panzer-?gr/, 'motorised', 'mechanised'],
  [/^mot|lorried/, 'motorised'],
  [/armou?r|tank|panzer|^arm$|^pz/, 'armour'],
  [/^art|gun|batter/, 'artillery'],
  [/cav|horse|hussar|dragoon|lancer|cuirass/, 'cavalry'],
  [/^hq|headq|leader|general/, 'headquarters'],
  [/milit|garrison/, 'militia'],
  [/para|airborne/, 'infantry', 'airborne'],
  [/mountain|alpin/, 'infantry', 'mountain'],
  [/engineer|pioneer|sapper/, 'infantry', 'engineers'],
];
const SHORT = /^(inf|cav|art|arty|arm|armor|hq|mot|motorized|mil)$/;

function isTotal(row: readonly string[]): boolean {
  return /^(grand )?(sub)?totals?:?$/i.test(row.find(Boolean)!);
}

function stepsIn(typed: string, line: string): string[] {
  refuseDate(typed);
  const bare = plainDashes(typed).replaceAll(/\s*-\s*/g, '-');
  const steps = bare.includes('-')
    ? bare.split(/[\s,;/>→()]+/).filter(Boolean)
    : [bare.replaceAll(/\s*[/\s]\s*/g, '-')];
  const faulty = steps.find((step) => !stepText.safeParse(step).success);
  if (faulty !== undefined)
    throw new Unreadable(
      `${line}: ${quote(typed)} is not a unit's factors. Write attack, defence and movement, such as 6-4-5.`,
    );
  return steps;
}

/** Gives each side that the sheet names a place: its own if the draft has it, and else one that is left. */
function sidesFor(names: readonly string[], { sides }: CountersScenario): Map<string, number> {
  const own = (name: string): number => sides.findIndex((side) => [side.id, idOf(side.name)].includes(idOf(name)));
  const distinct = [...new Map(names.map((name) => [idOf(name), name])).values()];
  if (distinct.length > 2)
    throw new Unreadable(`A battle has two sides, and the sheet has ${distinct.map(quote).join(', ')}.`);
  const free = [0, 1].filter((side) => !distinct.some((name) => own(name) === side));
  return new Map(distinct.map((name) => [idOf(name), own(name) < 0 ? free.shift()! : own(name)]));
}

/** Sets units that have no hex down near their side's edge, each where there is room. */
function deploy(draft: Field, pieces: Entry[]): number {
  const { grid } = draft.map;
  const land = { ...draft, survey: survey(draft) };
  const taken = new Set(pieces.map(({ hex }) => grid.parse(hex)));
  const loose = pieces.filter(({ hex, group, pool }) => !hex && !group && !pool);
  for (const [index, { id, edge = index === 0 ? 'west' : 'east' }] of draft.scenario.sides.entries()) {
    const line = grid.edge(edge);
    const middle = line[line.length >> 1]!;
    const depth = (hex: HexId): number =>
      Math.abs(
        edge === 'west' || edge === 'east' ? grid.column(hex) - grid.column(middle) : grid.row(hex) - grid.row(middle),
      );
    const places = grid.hexes.toSorted(
      (a, b) => depth(a) - depth(b) || grid.distance(a, middle) - grid.distance(b, middle),
    );
    for (const piece of loose.filter(({ side }) => side === id)) {
      const hex = places.find(
        (each) => !taken.has(each) && canBeIn(land, draft.rules.units[piece.type]?.class ?? USUAL_CLASS, each),
      );
      if (hex === undefined) throw new Unreadable('The map has too few hexes for these units. Make it larger first.');
      taken.add(hex);
      piece.hex = grid.label(hex);
    }
  }
  return loose.length;
}

/** C1.2 */
export function readUnits(cells: Cells, draft: Field): Pasted<Counters> {
  const { scenario, rules, map } = draft;
  const top = cells.findIndex((row) => Object.keys(columnsIn(row, HEADINGS)).length > 1);
  if (top < 0)
    throw new Unreadable('No row has headings such as Side, Unit, Type, Factors and Hex. Copy the headings too.');
  const at = columnsIn(cells[top]!, HEADINGS);
  const below = cells.slice(top + 1).filter((row) => row.some(Boolean));
  // A side may be named once, above its units or beside the first of them.
  let owner = '';
  const rows = below.flatMap((row) => {
    if (isTotal(row)) return [];
    const alone = row.filter(Boolean).length === 1;
    owner = (at.side === undefined ? alone && row.find(Boolean) : row[at.side]) || owner;
    return alone ? [] : [{ row, owner }];
  });
  if (rows.length === 0) throw new Unreadable('There are no units under the headings.');
  if (rows[0]!.owner === '') throw new Unreadable('Nothing says whose these units are. Add a column headed Side.');
  const places = sidesFor(
    rows.map((each) => each.owner),
    scenario,
  );
  const sides = scenario.sides.map((side, index) => {
    const name = rows.find((each) => places.get(idOf(each.owner)) === index)?.owner ?? side.name;
    return idOf(name) === side.id ? side : { ...side, name };
  });

  const [units, typeNames] = [{ ...(scenario.rules?.units as Rules['units']) }, { ...scenario.typeNames }];
  const arrivals = new Map<string, NonNullable<CountersScenario['triggers']>[number]>();
  const pasted = rows.flatMap(({ row, owner: whose }): Entry[] => {
    const cell = (field: keyof typeof HEADINGS): string => row[at[field] ?? -1] ?? '';
    const line = cell('name') || row.find(Boolean)!;
    const figures = [cell('attack'), cell('defence'), cell('movement')].filter(Boolean);
    const front = /^\d+$/.test(cell('steps'))
      ? [cell('steps'), ...figures.slice(-1)].join('-')
      : cell('steps') || figures.join('-');
    const steps = [front, cell('reduced')]
      .filter((typed) => !/^-*$/.test(plainDashes(typed)))
      .flatMap((typed) => stepsIn(typed, line));
    const typed = idOf(cell('type')) || 'infantry';
    const [, like = 'infantry', symbol] = KINDS.find(([pattern]) => pattern.test(typed)) ?? [];
    const type = SHORT.test(typed) && !rules.units[typed] ? like : typed;
    if (!rules.units[type] && !units[type]) {
      units[type] = { ...rules.units[like]!, ...(symbol && { symbol }), ...(steps.length > 0 && { steps }) };
      typeNames[type] = cell('type');
    }
    const label = cell('hex')
      .toUpperCase()
      .replaceAll(/[\s.']/g, '')
      .replace(/^\d{3}$/, '0$&');
    const hex = map.grid.parse(label);
    if (label && hex === NOWHERE)
      throw new Unreadable(
        `${line}: ${quote(cell('hex'))} is not a hex of this map, which runs to ${map.grid.label(map.grid.hexes.at(-1)!)}.`,
      );
    const [round, count] = (['round', 'count'] as const).map((field) => {
      const figure = /^(-*|start|at start|set ?up)$/i.test(cell(field))
        ? 1
        : Number(/^\D*(\d{1,3})([.,]0+)?$/.exec(cell(field).normalize('NFKC'))?.[1]);
      if (Number.isNaN(figure)) throw new Unreadable(`${line}: ${quote(cell(field))} is not a number.`);
      return figure;
    }) as [number, number];
    const { id: side, edge = 'west' } = sides[places.get(idOf(whose))!]!;
    const group = round > 1 ? idOf(`${side} round ${round} ${label}`) : undefined;
    const entry = label
      ? [hex, ...map.grid.around(hex).filter((next) => map.grid.around(next).length < 6)]
      : map.grid.edge(edge);
    if (group)
      arrivals.set(group, {
        when: { round, side },
        then: [{ enter: group, at: entry.map((each) => map.grid.label(each)) }],
      });
    const usual = steps.length === 0 || steps.join() === (units[type] ?? rules.units[type])!.steps.join();
    return Array.from({ length: count }, () => ({
      side,
      type,
      ...(cell('name') && { name: cell('name') }),
      ...(group ? { group } : label && { hex: map.grid.label(hex) }),
      ...(!usual && { steps }),
      ...(cell('formation') && { formation: cell('formation') }),
    }));
  });

  const replaced = scenario.pieces.filter(({ side }) => pasted.some((piece) => piece.side === side));
  const pieces = [...scenario.pieces.filter((piece) => !replaced.includes(piece)), ...pasted];
  const gone = new Set(replaced.map(({ group }) => group));
  const kept = (scenario.triggers ?? []).filter(
    ({ then }) => !then.every(({ enter }) => enter !== undefined && gone.has(enter)),
  );
  const triggers = [...kept, ...arrivals.values()];
  const placed = deploy(draft, pieces);
  const { triggers: _, ...rest } = scenario;
  return {
    scenario: {
      ...rest,
      sides,
      pieces,
      ...(triggers.length > 0 && { triggers }),
      ...(Object.keys(units).length > 0 && { rules: { ...scenario.rules, units }, typeNames }),
    },
    notes: [
      ...sides.map(({ id, name }) => `${name}: ${pieces.filter(({ side }) => side === id).length} units.`),
      ...(replaced.length > 0 ? [`These take the place of the ${replaced.length} that were there.`] : []),
      ...(placed > 0 ? [`${placed} had no hex, and stand at their side’s edge.`] : []),
      ...(arrivals.size > 0 ? [`${pasted.filter(({ group }) => group).length} arrive later, by special rules.`] : []),
      ...Object.keys(units).flatMap((type) => (rules.units[type] ? [] : [`A new type: ${typeNames[type]}.`])),
      ...cells[top]!.flatMap((head, column) =>
        head && !Object.values(at).includes(column) ? [`Left out: the column ${quote(head)}.`] : [],
      ),
      ...titlesOf([...cells.slice(0, top), ...below.filter(isTotal)]),
    ],
  };
}
