import { isBlankPiece, type Ground, type Problem } from '../../../engine';
import { HORSE, type Medieval } from './game';
import { HEALTHY } from './men';

type Check = (ground: Ground<Medieval>) => Iterable<Problem>;

function among(what: string, name: string, table: object): string {
  return `there is no ${what} called "${name}"; there are ${Object.keys(table).join(', ')}`;
}

const sides: Check = function* ({ scenario, rules }) {
  const [first, second] = scenario.sides;
  if (first?.edge === second?.edge)
    yield { path: ['sides', 1, 'edge'], message: 'each side needs a home edge of its own' };
  if (first?.holdsOut && second?.holdsOut)
    yield { path: ['sides', 1, 'holdsOut'], message: 'only one side can win by holding out' };
  for (const [index, side] of scenario.sides.entries()) {
    if (
      !scenario.pieces.some((piece) => piece.side === side.id && (rules.profiles[piece.type] ?? isBlankPiece(piece)))
    ) {
      yield { path: ['sides', index], message: `${side.name} has no characters, and would lose at once (M1.5)` };
    }
  }
};

/** M1.1, M20.1: one man or horse, and one structure, to a hex. */
const placing: Check = function* ({ scenario, rules, map }) {
  const taken = new Set<string>();
  const structures = new Map(scenario.pieces.filter(({ type }) => rules.structures[type]).map((it) => [it.hex, it]));
  const footingIn = (label: string): { foot: number | null; horse: number | null } | undefined => {
    const listed = structures.get(label);
    const terrain = map.terrain[map.grid.parse(label)] ?? '';
    const structure = rules.structures[listed?.type ?? terrain];
    if (structure?.opens && listed?.states?.includes('open')) return rules.terrain[structure.opens.as];
    return structure?.ground ?? rules.terrain[terrain];
  };
  for (const [index, { hex, type, mounted }] of scenario.pieces.entries()) {
    if (hex === undefined) continue;
    const path = ['pieces', index, 'hex'];
    const [isStructure, terrain] = [type in rules.structures, map.terrain[map.grid.parse(hex)] ?? ''];
    const what = isStructure ? 'a structure' : 'a character or a horse';
    if (taken.has(hex + what) || (isStructure && terrain in rules.structures))
      yield { path, message: `${hex} already holds ${what}` };
    taken.add(hex + what);
    const onHorse = type === HORSE || (mounted ?? rules.profiles[type]?.mounted?.always);
    if (!isStructure && footingIn(hex)?.[onHorse ? 'horse' : 'foot'] === null) {
      yield { path, message: `nobody ${onHorse ? 'on horseback' : 'on foot'} can stand in ${hex} (M4.2)` };
    }
  }
};

const kits: Check = function* ({ scenario, rules }) {
  const names = new Set(scenario.pieces.flatMap(({ id, type }) => [id, type]));
  for (const [index, piece] of scenario.pieces.entries()) {
    const at = (field: string, message: string): Problem => ({ path: ['pieces', index, field], message });
    const [profile, structure] = [rules.profiles[piece.type], rules.structures[piece.type]];
    const { states = [], mounted = profile?.mounted?.always } = piece;
    const full = structure?.points ?? HEALTHY;
    if ((piece.strength ?? 0) > full) yield at('strength', `its strength is at most ${full}`);
    if (mounted && !profile?.mounted) yield at('mounted', `a ${piece.type} cannot ride (M2.7)`);
    if (piece.facing && profile && !mounted) yield at('facing', 'a man on foot has no facing (M4.6)');
    if (piece.weapon && !rules.weapons[piece.weapon]) yield at('weapon', among('weapon', piece.weapon, rules.weapons));
    for (const state of states) {
      const fits =
        state === 'open'
          ? structure?.opens
          : profile && !(mounted && ['stunned', 'prone', 'kneeling', 'captive'].includes(state));
      if (!fits) yield at('states', `${mounted ? 'a rider' : `a ${piece.type}`} cannot be ${state}`);
    }
    for (const name of piece.hates ?? []) {
      if (!names.has(name) && !names.has('')) yield at('hates', `no piece has the id or the type "${name}"`);
    }
  }
};

const objectives: Check = function* ({ scenario, rules, map }) {
  const seen = new Set<string>();
  for (const [index, { hex, goal }] of (scenario.objectives ?? []).entries()) {
    const path = ['objectives', index, 'hex'];
    const types = [
      map.terrain[map.grid.parse(hex)] ?? '',
      ...scenario.pieces.filter((it) => it.hex === hex).map((it) => it.type),
    ];
    if (seen.has(hex)) yield { path, message: `${hex} is already an objective` };
    seen.add(hex);
    if (goal === 'destroy' && !types.some((type) => rules.structures[type] && !rules.structures[type].crew)) {
      yield { path, message: `${hex} holds no fixed structure to destroy` };
    }
  }
};

/** One table's entries name another's. */
const tables: Check = function* ({ rules }) {
  const links: [table: Exclude<keyof typeof rules, 'night'>, field: string[], what: string, names: object][] = [
    ['profiles', ['weapon'], 'weapon', rules.weapons],
    ['weapons', ['row'], 'missile table row', rules.missileTable],
    ['engines', ['row'], 'missile table row', rules.missileTable],
    ['structures', ['ruin'], 'terrain', rules.terrain],
    ['structures', ['opens', 'as'], 'terrain', rules.terrain],
  ];
  for (const [table, field, what, names] of links) {
    for (const [id, entry] of Object.entries(rules[table])) {
      const name = field.reduce<unknown>((value, key) => (value as Record<string, unknown> | undefined)?.[key], entry);
      if (typeof name === 'string' && !(name in names))
        yield { path: ['rules', table, id, ...field], message: among(what, name, names) };
    }
  }
  for (const id of Object.keys(rules.engines).filter((name) => !rules.structures[name])) {
    yield { path: ['rules', 'engines', id], message: 'an engine needs an entry in structures too, for its points' };
  }
  for (const id of Object.keys(rules.structures).filter((name) => rules.profiles[name] ?? rules.terrain[name])) {
    yield {
      path: ['rules', 'structures', id],
      message: 'a structure cannot share its name with a profile or a terrain',
    };
  }
};

export function check(ground: Ground<Medieval>): Problem[] {
  return [sides, placing, kits, objectives, tables].flatMap((part) => [...part(ground)]);
}
