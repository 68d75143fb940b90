import type { Spot } from '../../battlefield/contract';
import type { Board, PieceId } from '../../engine/state/board';
import type { Choice, Decision, Tag, Target } from '../../engine/rules/decision';
import { same } from '../../engine/state/json';
import type { HexId } from '../../hex/grid';

interface Narrowed {
  choices: readonly Choice[];
  targets?: Target[];
}

/** Many panels ask at each move of the pointer, and a large map can offer a choice for each of its hexes. */
const narrowings = new WeakMap<readonly Choice[], Map<string, Narrowed>>();

function narrowed(choices: readonly Choice[], picks: readonly Target[]): Narrowed {
  if (!narrowings.has(choices)) narrowings.set(choices, new Map([['[]', { choices }]]));
  const [known, key, depth] = [narrowings.get(choices)!, JSON.stringify(picks), picks.length - 1];
  if (!known.has(key)) {
    const before = choicesAfter(choices, picks.slice(0, depth));
    known.set(key, { choices: before.filter((choice) => same(picks[depth], choice.picks[depth])) });
  }
  return known.get(key)!;
}

/** The choices that these clicks lead towards, or have reached. */
export function choicesAfter<Some extends Choice>(choices: readonly Some[], picks: readonly Target[]): readonly Some[] {
  return narrowed(choices, picks).choices as readonly Some[];
}

export function nextTargets(choices: readonly Choice[], picks: readonly Target[]): readonly Target[] {
  const found = narrowed(choices, picks);
  if (found.targets) return found.targets;
  const targets = found.choices.flatMap((choice) => choice.picks[picks.length] ?? []);
  return (found.targets = [...new Map(targets.map((target) => [JSON.stringify(target), target])).values()]);
}

export function hexOf(board: Board, target: Target | undefined): HexId | undefined {
  if (target && 'hex' in target) return target.hex;
  return target && 'piece' in target ? board.pieces[target.piece]?.hex : undefined;
}

/** The target that a tap means: the very piece, else its hex, else another piece in that hex. */
export function targetAt(targets: readonly Target[], board: Board, spot: Spot): Target | undefined {
  const here = targets.filter((target) => hexOf(board, target) === spot.hex);
  return (
    here.find((target) => 'piece' in target && target.piece === spot.piece) ??
    here.find((target) => 'hex' in target) ??
    here[0]
  );
}

/** The one choice that these clicks settle on, if they settle on one. */
export function choiceMade(choices: readonly Choice[], picks: readonly Target[]): Choice | undefined {
  const [only, other] = choicesAfter(choices, picks);
  return only?.picks.length === picks.length && !other ? only : undefined;
}

/**
 * The clicks that stand after one more, found by `among` in the targets on offer: it goes on from the clicks so far,
 * or else takes the place of the latest that it can.
 */
export function picksWith(
  choices: readonly Choice[],
  picks: readonly Target[],
  among: (targets: readonly Target[]) => Target | undefined,
): Target[] | undefined {
  for (let depth = picks.length; depth >= 0; depth--) {
    const before = picks.slice(0, depth);
    const targets = nextTargets(choices, before);
    const target = among(targets);
    if (!target) continue;
    if (!same(target, picks[depth])) return [...before, target];
    // A second click lets go, or moves on to a piece that shares the hex, which may be too small to hit.
    const other = among(targets.slice(targets.findIndex((each) => same(each, target)) + 1));
    return other ? [...before, other] : before;
  }
  return undefined;
}

/** X1.4: the choice that uses a special rule, and what the rule concerns on the board. A pick of any of that arms it. */
export function ruleOnOffer({ prompt, choices }: Decision): { choice: Choice; targets: Target[] } | undefined {
  const choice = prompt.kind === 'useRule' ? choices.find(({ preview }) => preview) : undefined;
  const { pieces = [], hexes = [] } = choice?.preview ?? {};
  const targets = [...pieces.map((piece) => ({ piece })), ...hexes.map((hex) => ({ hex }))];
  return choice && targets.length > 0 ? { choice, targets } : undefined;
}

/** Choices that only a facing still tells apart. They are drawn as arrows on the board. */
export function facingsAfter(choices: readonly Choice[], picks: readonly Target[]): Choice[] {
  return choicesAfter(choices, picks).filter(
    ({ facing, picks: all }) =>
      facing && all.slice(picks.length).every((rest) => 'option' in rest || ('hex' in rest && rest.hex !== facing.hex)),
  );
}

/** The tags of the choices that the next click on the board would settle. A hex on which they disagree gets none. */
export function tagsAfter(choices: readonly Choice[], picks: readonly Target[]): Tag[] {
  const tags = new Map<HexId, Tag | undefined>();
  for (const choice of choicesAfter(choices, picks)) {
    if (!choice.tags) continue;
    const rest = choice.picks.slice(picks.length);
    const [next, ...later] = rest.map((pick) => 'hex' in pick || 'piece' in pick);
    const last = next && !later.includes(true);
    for (const tag of choice.tags?.filter(({ pick }) => (pick === undefined ? last : pick === picks.length)) ?? [])
      tags.set(tag.hex, !tags.has(tag.hex) || same(tags.get(tag.hex), tag) ? tag : undefined);
  }
  return [...tags.values()].filter((tag) => tag !== undefined);
}

/** What a drag from a piece would do: `pick` it first, or carry one that is `held` already. With neither it pans. */
export function gripOn(
  { choices, prompt }: Decision,
  picks: readonly Target[],
  piece: PieceId,
): 'pick' | 'held' | undefined {
  const isIt = (pick: Target | undefined): boolean => same(pick, { piece });
  const goes = ({ tone = 'select' }: Choice): boolean => tone !== 'select' && tone !== 'selected';
  const held =
    isIt(picks[0]) ||
    prompt.selected?.includes(piece) ||
    choices.some((it) => it.tone === 'selected' && isIt(it.picks[0]));
  if (held) return choicesAfter(choices, picks).some(goes) ? 'held' : undefined;
  const leads = ({ picks: [first, second], leads: alone }: Choice): boolean =>
    isIt(first) && (alone ?? (second !== undefined && ('hex' in second || 'piece' in second)));
  return choices.some(leads) ? 'pick' : undefined;
}

/** The choices that do the same as one to the same target, in a manner that a button names. */
export function mannersOf(choices: readonly Choice[], { picks }: Choice): Choice[] {
  const isManner = ({ picks: [first, ...rest] }: Choice): boolean =>
    first !== undefined && 'option' in first && same(rest, picks);
  return picks.length > 0 ? choices.filter(isManner) : [];
}
