import {
  same,
  typeName,
  describeTrigger,
  fullStrengthOf,
  isObject,
  NOBODY,
  roundLimit,
  settingFor,
  SIDES,
  text,
} from '../engine';
import type { Board, Fact, Look, Piece, Setting, TableLookup, Text, Trigger } from '../engine';
import { speaker, wordingOf, type Say } from '../engine/text/wording';
import { boardFor, type Viewer } from '../engine/view/view';
import { cellText, differences } from '../formats/differences';
import { fieldName, pathName } from '../formats/field-names';
import { shownOf, type Painted } from './replay';
import { valueAt } from '../formats/places';

/** One side's pieces of one type. A piece that enters later has no hex, and may have a group. */
export interface Force {
  type: string;
  name: string;
  facts: string;
  places: { hex?: string; group?: string; name?: string; strength?: number }[];
}

/** A scenario in words, ready to be laid out on paper. */
export interface Sheet extends Painted {
  kind: 'sheet';
  game: string;
  author: string;
  sources: string;
  /** Whose secret rules it shows. */
  viewer: Viewer;
  board: Board;
  /** Those that need a counter. */
  pieces: { id: number; name: string }[];
  terms: string[];
  forces: Force[][];
  special: string[];
  options: string[];
  changes: { name: string; standard: string | null; value: string }[];
  charts: (Pick<TableLookup, 'columns' | 'rows'> & { title: string; codes: string[] })[];
  terrain: { name: string; facts: string }[];
}

function inWords(facts: readonly Fact[], say: Say): string {
  return facts.map(({ label, value }) => (label ? `${say(label)} ${say(value)}.` : say(value))).join(' ');
}

/** The figures that some pieces all have. */
function factsShared(setting: Setting, pieces: readonly Piece[]): Fact[] {
  const [first, ...others] = pieces.map((piece) => setting.ruleset.pieceFacts(setting, piece));
  return first!.filter((fact) => fact.label && others.every((facts) => facts.some((it) => same(it, fact))));
}

/** A row or a grid that has changed anywhere is given whole, unless it is printed as a chart. */
function changesIn(setting: Setting, { charts = [] }: Look): Sheet['changes'] {
  const { ruleset, scenario, rules } = setting;
  const paths = differences(ruleset.rules.standard, rules).map(({ path }) =>
    path.slice(
      0,
      [...path, 0].findIndex((step) => typeof step === 'number'),
    ),
  );
  const isCharted = (value: unknown): boolean =>
    charts.some(({ rows }) =>
      same(
        rows.map((row) => row.slice(1)),
        value,
      ),
    );
  return paths
    .filter((path, at) => !same(path, paths[at - 1]) && !isCharted(valueAt(rules, path)))
    .map((path) => {
      const [standard, value] = [valueAt(ruleset.rules.standard, path), valueAt(rules, path)];
      const isNew = standard === undefined || isGrid(value);
      return {
        name: pathName(ruleset, scenario, path),
        standard: isNew ? null : cellText(standard),
        value: entryText(setting, value),
      };
    });
}

function isGrid(value: unknown): value is unknown[][] {
  return Array.isArray(value) && value.length > 0 && value.every(Array.isArray);
}

/** For a game that does not say: what its score bar shows. */
function plainTerms(setting: Setting, { tracks }: Look): Text[] {
  const goals = tracks.flatMap(({ id, goal = [] }) =>
    goal.flatMap((most, side) =>
      most > 0 ? text('terms.goal', { side: { side }, track: text(`track.${id}`), most }) : [],
    ),
  );
  const rounds = roundLimit(setting);
  return [...goals, ...(rounds ? [text('terms.rounds', { rounds })] : [])];
}

/** X7.1: stances bind no person, and a secret of the other side's is only said to be one. */
function binding(triggers: readonly Trigger[]): Trigger[] {
  return triggers.flatMap((trigger) => {
    const then = trigger.then.filter(({ stance }) => !stance);
    return then.length === 0 && trigger.then.length > 0 ? [] : { ...trigger, then };
  });
}

/** X6.1: it holds no secret that the viewer may not know. */
export function sheetOf(whole: Setting, viewer: Viewer = NOBODY): Sheet {
  const setting = settingFor(viewer, whole);
  const { ruleset, scenario, options, map } = setting;
  const [look, board] = [ruleset.look(setting), boardFor(viewer, ruleset.setup(whole).board)];
  const say = speaker(wordingOf(ruleset).messages, { scenario, grid: map.grid, pieces: () => board.pieces });
  // What is painted as ground, such as a wall, is part of the map.
  const pieces = board.pieces.filter(({ type }) => type !== '' && !Object.hasOwn(scenario.map.terrain ?? {}, type));
  const groupOf = ({ id }: Piece): string | undefined => {
    const group = scenario.pieces[id]?.group;
    return group && typeName(group, scenario.typeNames);
  };
  const forceOf = (alike: Piece[]): Force => ({
    type: alike[0]!.type,
    name: say(text(`piece.${alike[0]!.type}`)),
    facts: inWords(factsShared(setting, alike), say),
    places: alike.map((piece) => ({
      hex: map.grid.has(piece.hex) ? map.grid.label(piece.hex) : undefined,
      group: groupOf(piece),
      name: piece.name ?? undefined,
      strength: piece.strength > 0 && piece.strength !== fullStrengthOf(look, piece) ? piece.strength : undefined,
    })),
  });
  const forcesOf = (side: number): Force[] => {
    const own = pieces.filter((piece) => piece.side === side);
    return [...new Set(own.map(({ type }) => type))].map((type) => forceOf(own.filter((piece) => piece.type === type)));
  };
  const ground = new Set(map.grid.hexes.map((hex) => map.terrain[hex]!));
  return {
    kind: 'sheet',
    scenario: shownOf(scenario),
    openGround: ruleset.openGround,
    look,
    game: say(text('ruleset')),
    author: cellText(scenario.author),
    sources: cellText(scenario.sources),
    viewer,
    board,
    pieces: pieces.map(({ id }) => ({ id, name: say({ piece: id }) })),
    terms: (ruleset.terms?.(setting) ?? plainTerms(setting, look)).map(say),
    forces: SIDES.map(forcesOf),
    special: binding(scenario.triggers ?? []).map((trigger) =>
      [say(describeTrigger(setting, trigger).text), trigger.then.length > 0 && trigger.say].filter(Boolean).join(' '),
    ),
    options: Object.entries(ruleset.options).flatMap(([id, rule]) =>
      options[id] ? `${say(text(`option.${id}`))} (${rule})` : [],
    ),
    changes: changesIn(setting, look),
    charts: (look.charts ?? []).map(({ title, columns, rows, key = [] }) => ({
      title: say(title),
      columns,
      rows,
      codes: key.map(say),
    })),
    terrain: [...ground]
      .filter((id) => id !== ruleset.openGround)
      .map((id) => ({ name: say(text(`terrain.${id}`)), facts: inWords(ruleset.terrainFacts(setting, id), say) })),
  };
}

/** A whole entry names each of its fields, since paper has no column heads for them. */
function entryText({ ruleset }: Setting, value: unknown): string {
  if (isGrid(value)) return value.map(cellText).join(' / ');
  if (!isObject(value)) return cellText(value);
  const filled = Object.entries(value).filter(([, field]) => cellText(field) !== '' && field !== false);
  return filled.map(([key, field]) => `${fieldName(ruleset, key)}: ${cellText(field)}`).join('; ');
}
