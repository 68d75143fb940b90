import {
  fullStrengthOf,
  isWaiting,
  scenarioFor,
  styleOf,
  type Board,
  type Piece,
  type Ruleset,
  type Scenario,
  type Setting,
} from '../../../engine';
import type { Timeline } from '../../../engine/replay/timeline';
import { triggersFrom } from '../../../engine/special/remaining';
import type { Shape } from '../../../formats/json-schema';
import type { Path } from '../../../formats/places';
import { t } from '../words';
import { facingsOf } from './forces';
import { painted } from './ground';
import { withoutStrays } from './hexes';
import { startsWith, withPruned, withValue } from '../../../formats/paths';
import { choicesOf, fieldsOf, itemsOf, marksOf, pieceShape, sideShape } from './shapes';
import { flawsIn, modelOf } from './view';

/** An empty map, and two sides with the terms of the ruleset's first scenario. Only their own hexes are painted. */
export function blankScenario(ruleset: Ruleset, preset = Object.keys(ruleset.presets ?? {})[0]): Scenario {
  const { format, version, map, sides: models } = modelOf(ruleset);
  const sides = models.map(({ id: _id, name: _name, colour: _colour, ...terms }, index) => {
    const name = t(`blank.${terms.edge ?? (index === 0 ? 'first' : 'second')}`);
    const plain = Object.entries(terms).filter(([, value]) => typeof value !== 'object');
    return { id: name.toLowerCase().split(' ')[0]!, name, ...Object.fromEntries(plain) };
  });
  const own = new Set<unknown>(sides.flatMap(Object.values));
  const { columns, rows, missing } = map;
  const bare = {
    format,
    version,
    ruleset: ruleset.id,
    title: t('blank.title'),
    map: { columns, rows, ...styleOf(map), ...(missing && { missing }) },
    sides,
    pieces: [],
    ...(preset !== undefined && { rules: ruleset.presets![preset] }),
  };
  return Object.entries(map.terrain ?? {}).reduce<Scenario>(
    (scenario, [terrain, hexes]) =>
      painted(
        scenario,
        'terrain',
        terrain,
        hexes.filter((hex) => own.has(hex)),
      ),
    bare,
  );
}

/** What a field says of a piece on the board, where it speaks of markers: a flag, one of several, or a list. */
function fromMarkers(
  key: string,
  shape: Shape,
  { markers }: Piece,
  began: Piece | undefined,
  marks: readonly string[],
): { value: unknown } | undefined {
  // What a piece began with may be its type's default, so the lack of it has to be said.
  const flag = markers.includes(key) || (began?.markers.includes(key) ? false : undefined);
  if (shape.type === 'boolean') return marks.includes(key) ? { value: flag } : undefined;
  const names = (choicesOf(shape) ?? choicesOf(itemsOf(shape)) ?? []).filter((name) => marks.includes(name));
  if (names.length === 0) return undefined;
  const worn = names.filter((name) => markers.includes(name));
  return { value: shape.type === 'array' ? worn : worn[0] };
}

function piecesOn(setting: Setting, board: Board, start: Board): Scenario['pieces'] {
  const { scenario, ruleset, map } = setting;
  const look = ruleset.look(setting);
  const marks = Object.keys(look.markers);
  return board.pieces.flatMap((piece) => {
    const { id, type, hex, strength } = piece;
    const [listed, side] = [scenario.pieces[id], scenario.sides[piece.side]?.id];
    if (listed?.type && listed.hex === undefined && isWaiting(piece)) return [listed];
    // A structure that the map's terrain places will be placed by it again.
    if (!map.grid.has(hex) || side === undefined || (!listed && map.terrain[hex] === type)) return [];
    const facing = facingsOf(setting)[piece.facing ?? -1];
    let entry = { ...listed, side, type, hex: map.grid.label(hex) };
    entry = withValue(entry, ['facing'], facing);
    entry = withValue(entry, ['strength'], strength === fullStrengthOf(look, piece) ? undefined : strength);
    for (const [key, shape] of fieldsOf(pieceShape(ruleset))) {
      const said = fromMarkers(key, shape, piece, start.pieces[id], marks);
      if (said) entry = withPruned(entry, [key], said.value);
    }
    return [entry];
  });
}

/** Each side's terms as they now stand: what it has, what it still needs to win, and what it chose in play. */
function sidesOn(setting: Setting, board: Board): Scenario['sides'] {
  const fields = fieldsOf(sideShape(setting.ruleset)).map(([key]) => key);
  const { tracks } = setting.ruleset.look(setting);
  return setting.scenario.sides.map((side, index) => {
    const scores = tracks.flatMap(({ id, goal }) => {
      const score = board.tracks[id]?.[index] ?? 0;
      if (goal && goal[index] === side[id]) return [[id, Math.max(1, goal[index]! - score)]];
      return score > 0 || id in side ? [[id, score]] : [];
    });
    const chosen = Object.values(board.hexes).flatMap(({ owner, props }) =>
      owner === index ? Object.entries(props ?? {}) : [],
    );
    const terms = [...scores, ...chosen].filter(([key, value]) => fields.includes(key as string) && value !== null);
    return { ...side, ...Object.fromEntries(terms) };
  });
}

/** A scenario that starts from a position in a match. Hands and the turn number have no place in one. */
export function scenarioAt(given: Setting, board: Board): Scenario {
  const setting = { ...given, scenario: scenarioFor('all', given.scenario, board) };
  const { scenario, ruleset, map } = setting;
  const title = t('position.title', { title: scenario.title.slice(0, 180), turn: Math.max(1, board.turn.number) });
  const start = ruleset.setup(given).board;
  let result: Scenario = {
    ...scenario,
    title,
    sides: sidesOn(setting, board),
    pieces: piecesOn(setting, board, start),
  };
  if (scenario.triggers) result = withPruned(result, ['triggers'], triggersFrom(scenario, board));
  for (const [hex, { terrain }] of Object.entries(board.hexes)) {
    if (terrain === undefined || terrain === start.hexes[Number(hex)]?.terrain) continue;
    result = painted(result, 'terrain', terrain === ruleset.openGround ? undefined : terrain, [
      map.grid.label(Number(hex)),
    ]);
  }
  return withoutSpent(ruleset, withoutStrays(result, scenario));
}

/** Takes out what play has made pointless: an objective that is destroyed, a hatred of men who are all dead. */
function withoutSpent(ruleset: Ruleset, draft: Scenario): Scenario {
  const { required = [] } = pieceShape(ruleset);
  const spent = flawsIn(ruleset, draft).flatMap(({ path }): Path[] => {
    if (path[0] === 'pieces') return path.length > 2 && !required.includes(String(path[2])) ? [path.slice(0, 3)] : [];
    if (path[0] === 'triggers') return [path.slice(0, 2)];
    const list = marksOf(ruleset).find((marks) => startsWith(path, marks.path));
    return list ? [path.slice(0, list.path.length + 1)] : [];
  });
  const distinct = [...new Map(spent.map((path) => [path.join(), path])).values()];
  return distinct.reduceRight((result, path) => withPruned(result, path, undefined), draft);
}

/**
 * A draft of one step of a replay. No scenario can start in mid-battle, or with an army gone, so it may be `earlier`:
 * the last step that can be played from.
 */
export function draftAt(
  setting: Setting,
  timeline: Pick<Timeline, 'boardAt'>,
  step: number,
): { draft: Scenario; earlier: boolean } {
  const playable = (draft: Scenario): boolean => flawsIn(setting.ruleset, draft).length === 0;
  for (let at = playable(setting.scenario) ? step : -1; at >= 0; at--) {
    const draft = scenarioAt(setting, timeline.boardAt(at));
    if (playable(draft)) return { draft, earlier: at < step };
  }
  return { draft: scenarioAt(setting, timeline.boardAt(step)), earlier: false };
}
