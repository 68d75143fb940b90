import { sideNamed, type Scenario, type Setting } from '../../../engine';
import { asId } from '../../../formats/names';
import type { Path } from '../../../formats/places';
import { typesFor } from './forces';
import { withValue } from '../../../formats/paths';
import { withTerm } from './special';
import type { View } from './view';

// The names by which special rules know pieces, groups and one another.

export const NAMES_PIECES = ['by', 'lost', 'exited', 'for', 'near'];
export const NAMES_RULE = ['after', 'lift'];

export function groupsIn({ pieces }: Scenario): string[] {
  return [...new Set(pieces.flatMap(({ group }) => group ?? []))];
}

/** X1.5: one name must not mean two things. */
export function isTaken({ ruleset, rules, scenario }: Setting, name: string): boolean {
  const ids = [...scenario.sides, ...scenario.pieces, ...(scenario.triggers ?? [])].map(({ id }) => id);
  return [...ids, ...groupsIn(scenario), ...ruleset.vocabulary(rules).pieces].includes(name);
}

export function freshName(setting: Setting, wanted: string): string {
  const stem = asId(wanted).slice(0, 70);
  let name = stem;
  for (let number = 2; isTaken(setting, name); number++) name = `${stem}-${number}`;
  return name;
}

/** Names a piece in a rule, and gives it an id for that if it has none. */
export function withPieceNamed(setting: Setting, path: Path, index: number): Scenario {
  const { name, type, id = freshName(setting, name ?? type) } = setting.scenario.pieces[index]!;
  return withTerm(withValue(setting.scenario, ['pieces', index, 'id'], id), path, id);
}

/** Adds a piece that waits off the map: unless told, of the type that its side has most of. */
export function withRecruit(view: View, group: string, side: string, type?: string): Scenario {
  const { scenario } = view.setting;
  const types = scenario.pieces.filter((piece) => piece.side === side).map((piece) => piece.type);
  const count = (one: string): number => types.filter((other) => other === one).length;
  const [usual = typesFor(view, sideNamed(scenario, side))[0]!] = [...new Set(types)].sort(
    (a, b) => count(b) - count(a),
  );
  return { ...scenario, pieces: [...scenario.pieces, { side, type: type ?? usual, group }] };
}

/** A piece on the map joins a group, or leaves the one it is in. If it `waits`, it is taken off the map. */
export function withEnlisted(draft: Scenario, index: number, group: string, waits: boolean): Scenario {
  const leaves = !waits && draft.pieces[index]!.group === group;
  const joined = withValue(draft, ['pieces', index, 'group'], leaves ? undefined : group);
  return waits ? withValue(joined, ['pieces', index, 'hex'], undefined) : joined;
}

/** Changes a name wherever the rules give it under one of some keys. */
export function withMentionsRenamed(draft: Scenario, keys: readonly string[], from: string, to: string): Scenario {
  const paths = (draft.triggers ?? []).flatMap(({ when = {}, then }, index) =>
    [when, ...then].flatMap((part, place) =>
      Object.entries(part)
        .filter(([key, value]) => keys.includes(key) && value === from)
        .map(([key]): Path => ['triggers', index, ...(place === 0 ? ['when'] : ['then', place - 1]), key]),
    ),
  );
  return paths.reduce((result, path) => withValue(result, path, to), draft);
}

export function withGroupRenamed(draft: Scenario, from: string, to: string): Scenario {
  const pieces = draft.pieces.map((piece) => (piece.group === from ? { ...piece, group: to } : piece));
  return withMentionsRenamed({ ...draft, pieces }, [...NAMES_PIECES, 'enter'], from, to);
}
