import { typeName, type Effect, type Scenario, type When } from '../../../engine';
import type { Path } from '../../../formats/places';
import { freshName, groupsIn, NAMES_PIECES, NAMES_RULE, withRecruit } from '../draft/groups';
import { withValue } from '../../../formats/paths';
import { unpickedIn } from '../draft/special';
import { wordsOf } from '../../../formats/field-names';
import { ruleName } from '../names';
import type { MapTool, WorkshopStore } from '../store';
import { t } from '../words';

/** A key of the vocabulary that has a control. */
export type Term = keyof When | keyof Effect | 'id' | 'secret' | 'repeat' | 'say';

export function termName(path: Path): string {
  return t(`name.${path.at(-1) as Term}`);
}

/** The side that a rule seems to be for: the one that its effect names, or its secret, or else the one in hand. */
export function sideFor({ state: { draft, side } }: WorkshopStore, path: Path): string {
  const { secret, when } = draft.triggers?.[Number(path[1])] ?? {};
  return secret ?? (when?.round && when.side ? when.side : draft.sides[side]!.id);
}

/** A name that a term may take. One that the draft lacks so far comes with the `draft` that has it. */
export interface Name {
  id: string;
  words: string;
  heading?: string;
  draft?: Scenario;
}

function pieceNames({ ruleset, state: { draft, view } }: WorkshopStore): Name[] {
  const words = wordsOf(ruleset, draft);
  const pieces = draft.pieces.flatMap(({ id, type, name = words(`piece.${type}`), hex }) =>
    id === undefined ? [] : { id, words: hex ? t('names.at', { name, hex }) : name, heading: t('names.pieces') },
  );
  return [
    ...draft.sides.map(({ id, name }) => ({ id, words: t('names.army', { side: name }), heading: t('names.armies') })),
    ...groupsIn(draft).map((id) => ({ id, words: typeName(id), heading: t('groups') })),
    ...pieces,
    ...ruleset
      .vocabulary(view.setting.rules)
      .pieces.map((id) => ({ id, words: words(`piece.${id}`), heading: t('names.types') })),
  ];
}

/** What the term at a path may name; undefined for one that holds no name. */
export function namesFor(store: WorkshopStore, path: Path): Name[] | undefined {
  const { ruleset, state } = store;
  const { draft, view } = state;
  const { setting } = view;
  const [key, hooks, words] = [String(path.at(-1)), ruleset.special!, wordsOf(ruleset, draft)];
  if (key === 'side' || key === 'win') return draft.sides.map(({ id, name }) => ({ id, words: name }));
  if (key === 'secret') return draft.sides.map(({ id, name }) => ({ id, words: t('rule.onlyTo', { side: name }) }));
  if (key === 'card') return (hooks.cards?.all(setting.rules) ?? []).map((id) => ({ id, words: words(`card.${id}`) }));
  if (key === 'terrain')
    return Object.keys(hooks.ground.table(setting.rules)).map((id) => ({ id, words: words(`terrain.${id}`) }));
  if (NAMES_PIECES.includes(key)) return pieceNames(store);
  if (NAMES_RULE.includes(key)) {
    return draft.triggers!.flatMap(({ id: given }, index) => {
      if (index === path[1]) return [];
      const id = given ?? freshName(setting, ruleName(draft, index));
      return { id, words: ruleName(draft, index), draft: withValue(draft, ['triggers', index, 'id'], id) };
    });
  }
  if (key !== 'enter') return undefined;
  const id = freshName(setting, 'reserve');
  const waiting = groupsIn({ ...draft, pieces: draft.pieces.filter(({ hex }) => hex === undefined) });
  return [
    { id, words: t('group.new'), draft: withRecruit(view, id, sideFor(store, path)) },
    ...waiting.map((group) => ({ id: group, words: typeName(group) })),
  ];
}

export function hexTool(path: Path): MapTool {
  return { kind: 'pick', path, many: true, label: termName(path) };
}

/** The tool for the next of a rule's lists that has no hexes yet, other than the one just `left`. */
export function toolFor(draft: Scenario, rule: number, left: Path = []): MapTool {
  const unpicked = unpickedIn(draft, rule);
  const next = unpicked[unpicked.findIndex((path) => path.join() === left.join()) + 1];
  return next ? hexTool(next) : { kind: 'select' };
}
