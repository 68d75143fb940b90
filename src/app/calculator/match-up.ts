import { byName, DIRECTIONS, Grid, isObject, STEPS, text, turned } from '../../engine';
import type { Board, Given, Look, Piece, Problem, Ruleset, Scenario, Setting, Text } from '../../engine';
import { settingOf } from '../../engine/scenario/setting';
import { stageAttack, type Staged } from '../../engine/odds/staged-odds';
import { examine } from '../../formats/scenario-check';
import { choicesOf, fieldsOf, pieceShape } from '../workshop/draft/shapes';
import { t } from './words';

/** Values for the fields that a game's scenarios may give a piece, such as `mounted` or `formation`. */
export type Fields = Record<string, string | boolean | undefined>;

export interface Fighter {
  type: string;
  strength: number;
  terrain: string;
  /** The type of the leader in its hex, or empty. */
  leader: string;
  /** It has a friend of its own kind on either hand. */
  flanked?: boolean;
  /** Sixths of a turn, clockwise from facing the other. */
  turned?: number;
  fields?: Fields;
}

/** The first side's unit attacks the second's. */
export interface MatchUp {
  fighters: Fighter[];
  distance: number;
  evade: boolean;
  options?: Record<string, boolean>;
  given?: Given;
}

export const FURTHEST = 8;

/** Room on every side for the longest shot and the retreats that follow it. */
const SIZE = 4 * FURTHEST + 1;

const GRID = new Grid(SIZE, SIZE);

/** What a battle may change of the standard game. */
export type Terms = Pick<Scenario, 'rules' | 'options' | 'typeNames'>;

/** A field with nothing on it. Of the game's first scenario it has only the terms that any side must have. */
export function emptyField(ruleset: Ruleset, { rules, options, typeNames }: Terms = {}): Setting {
  const { format, version, title, sides: models } = Object.values(ruleset.scenarios)[0] as Scenario;
  const sides = models.map((model, side) => ({
    ...Object.fromEntries(Object.entries(model).filter(([, value]) => !isObject(value) && !Array.isArray(value))),
    id: model.id,
    name: t(side === 0 ? 'calculator.attacker' : 'calculator.defender'),
  }));
  const map = { columns: SIZE, rows: SIZE };
  return settingOf(ruleset, {
    format,
    version,
    ruleset: ruleset.id,
    title,
    map,
    sides,
    pieces: [],
    rules,
    options,
    typeNames,
  });
}

/** One piece of a type alone on the field, as a scenario that said nothing more of it would set it up. */
export function plainPiece({ ruleset, scenario }: Setting, type: string): { setting: Setting; piece: Piece } {
  const setting = settingOf(ruleset, { ...scenario, pieces: [{ side: scenario.sides[0]!.id, type, hex: 'A1' }] });
  return { setting, piece: ruleset.setup(setting).board.pieces[0]! };
}

/** The two come first, then their leaders and friends, and last a reserve for each. */
function scenarioFor(field: Setting, { fighters, distance, options }: MatchUp, walled: boolean): Scenario {
  const { scenario, ruleset, rules } = field;
  const looks = ruleset.look(field).pieces;
  const isLeader = (side: number): boolean => looks[fighters[side]!.type]?.shape === 'disc';
  const rear = DIRECTIONS.findIndex((name) => name.startsWith(scenario.sides[0]!.edge ?? 'south'));
  const middle = GRID.at(SIZE >> 1, SIZE >> 1);
  const [across, down] = STEPS[rear]!;
  const hexes = [GRID.offset(middle, across * distance, down * distance), middle];
  const backs = [rear, turned(rear, 3)];
  const placed = (side: number, hex: number, type = fighters[side]!.type): Scenario['pieces'][number] => ({
    ...(type === fighters[side]!.type && fighters[side]!.fields),
    side: scenario.sides[side]!.id,
    type,
    hex: GRID.label(hex),
  });
  const pieces = [
    ...fighters.map(({ strength }, side) => ({ ...placed(side, hexes[side]!), ...(!isLeader(side) && { strength }) })),
    ...fighters.flatMap(({ leader, flanked }, side) => [
      ...(leader ? [placed(side, hexes[side]!, leader)] : []),
      ...(flanked ? [1, -1] : []).map((way) =>
        placed(side, GRID.offset(hexes[side]!, ...STEPS[turned(backs[side]!, way)]!)),
      ),
    ]),
    // Far away, so that losing the first does not end the battle in mid-combat.
    placed(0, GRID.size - 1, fighters[isLeader(0) ? 1 : 0]!.type),
    placed(1, 0, fighters[isLeader(1) ? 0 : 1]!.type),
  ];

  const terrain = byName<string[]>({});
  const fronts: Record<string, (typeof DIRECTIONS)[number][]> = {};
  for (const [side, { terrain: ground }] of fighters.entries()) {
    if (ground === ruleset.openGround) continue;
    (terrain[ground] ??= []).push(pieces[side]!.hex!);
    fronts[pieces[side]!.hex!] = [DIRECTIONS[backs[1 - side]!]!];
  }
  const [wall] = ruleset.vocabulary(rules).hexsides;
  const map = { ...scenario.map, terrain, ...(walled && wall && { hexsides: { [wall]: fronts } }) };
  const staged = { ...scenario, map, pieces, options: { ...scenario.options, ...options } };
  return ruleset.refit?.(staged, rules) ?? staged;
}

/** The match-up as a scenario, and what is wrong with it. Ground that may not be left unwalled gets a wall. */
function staged(field: Setting, matchUp: MatchUp, walled = false): { scenario: Scenario; problem?: Problem } {
  const scenario = scenarioFor(field, matchUp, walled);
  // Neither the reserves nor the size of the deck are any part of the question.
  const problem = examine(field.ruleset, scenario).problems.find(
    ({ path: [list, index] }) =>
      list !== 'rules' && !(list === 'pieces' && Number(index) >= scenario.pieces.length - 2),
  );
  return problem?.path[0] === 'map' && !walled ? staged(field, matchUp, true) : { scenario, problem };
}

/** The types that can meet this one in battle, lone leaders included. Those that share a colour of their own are of one army. */
export function foesOf({ pieces }: Look, type: string): string[] {
  const own = pieces[type]?.colour;
  return Object.keys(pieces).filter(
    (other) => pieces[other]!.shape !== 'fixture' && (!own || pieces[other]!.colour !== own),
  );
}

/** Whether a scenario could hold a piece like this. */
function isPossible(field: Setting, { type, terrain, fields }: Pick<Fighter, 'type' | 'terrain' | 'fields'>): boolean {
  const foes = foesOf(field.ruleset.look(field), type);
  const foe = {
    type: foes.includes(type) && field.ruleset.look(field).pieces[type]!.shape === 'block' ? type : foes[0]!,
    strength: 1,
    terrain: field.ruleset.openGround,
    leader: '',
  };
  return !staged(field, { fighters: [{ ...foe, type, terrain, fields }, foe], distance: 1, evade: false }).problem;
}

/** The ground that a piece can stand on. */
export function groundFor(field: Setting, fighter: Pick<Fighter, 'type' | 'fields'>): string[] {
  return field.ruleset.vocabulary(field.rules).terrain.filter((terrain) => isPossible(field, { ...fighter, terrain }));
}

/** The fields that a type can be given, each with its choices; one with none is a yes or no. Facing is asked apart. */
export function fieldsFor(field: Setting, type: string): [key: string, choices?: string[]][] {
  return fieldsOf(pieceShape(field.ruleset)).flatMap(([key, shape]): [string, string[]?][] => {
    const choices = choicesOf(shape);
    if (key === 'facing' || !(choices || shape.type === 'boolean')) return [];
    const fields = { [key]: choices?.[0] ?? true };
    return isPossible(field, { type, fields, terrain: field.ruleset.openGround }) ? [[key, choices]] : [];
  });
}

/** Those of some fields that a type can have. */
export function fieldsKept(field: Setting, { type, fields = {} }: Pick<Fighter, 'type' | 'fields'>): Fields {
  const offered = new Map(
    Object.keys(fields).length > 0 ? (fieldsFor(field, type) as [string, string[] | undefined][]) : [],
  );
  const suits = ([key, value]: [string, unknown]): boolean =>
    offered.has(key) && (offered.get(key)?.some((choice) => choice === value) ?? typeof value === 'boolean');
  return Object.fromEntries(Object.entries(fields).filter(suits));
}

/** The match-up less whatever its types cannot have, so that what is reckoned is what the form shows. */
export function suited(field: Setting, matchUp: MatchUp): MatchUp {
  const look = field.ruleset.look(field);
  const foes = foesOf(look, matchUp.fighters[0]!.type);
  const fighters = matchUp.fighters.map((given, side) => {
    const type = side === 0 || foes.includes(given.type) ? given.type : foes[0]!;
    const fields = fieldsKept(field, { ...given, type });
    const terrain = groundFor(field, { type, fields }).find((it) => it === given.terrain) ?? field.ruleset.openGround;
    const alone = look.pieces[type]!.shape === 'disc' && { leader: '', flanked: false };
    return {
      ...given,
      ...alone,
      type,
      fields,
      terrain,
      strength: Math.min(given.strength, look.pieces[type]!.fullStrength),
    };
  });
  return { ...matchUp, fighters };
}

export interface Reckoning {
  setting: Setting;
  /** Its first two pieces are the attacker and the defender. */
  board: Board;
  attack: Staged | { refused: Text };
}

/** Turns those of the two who have a facing away from the one that they were set up with. */
function withTurns(setting: Setting, { fighters }: MatchUp): Setting {
  if (fighters.every((fighter) => !fighter.turned)) return setting;
  const { ruleset, scenario, map } = setting;
  const names = ruleset.look(setting).facesCorners ? map.grid.corners : map.grid.sides;
  const { board } = ruleset.setup(setting);
  const pieces = scenario.pieces.map((piece, id) => {
    const [{ facing }, by] = [board.pieces[id]!, fighters[id]?.turned];
    return by && facing !== null ? { ...piece, facing: names[turned(facing, by)] } : piece;
  });
  return settingOf(ruleset, { ...scenario, pieces });
}

export function reckon(field: Setting, matchUp: MatchUp): Reckoning {
  const { scenario, problem } = staged(field, matchUp);
  const setting = withTurns(settingOf(field.ruleset, scenario), matchUp);
  const { board } = setting.ruleset.setup(setting);
  if (!problem)
    return {
      setting,
      board,
      attack: stageAttack(setting, board.pieces[0]!.hex, board.pieces[1]!.hex, matchUp.evade, matchUp.given),
    };
  const misplaced = matchUp.fighters.some((fighter) => !isPossible(field, fighter));
  const refused = text('verbatim', { text: misplaced ? t('calculator.misplaced') : problem.message });
  return { setting, board, attack: { refused } };
}
