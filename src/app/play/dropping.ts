import type { Spot } from '../../battlefield/contract';
import type { Board, HexId, Target } from '../../engine';
import { pickTarget, type Picked } from './arming';
import { choiceMade, choicesAfter, mannersOf, nextTargets, targetAt } from './picking';
import type { Offered } from './plan/offered';

type Dropped = { chosen: Offered; way: Offered } | { picked: Picked; way?: undefined };

/** Of several ways, the one that ends in the last hex that a drag went through. */
function wayDragged(ways: readonly Offered[], over: readonly HexId[]): Offered | undefined {
  return over.flatMap((hex) => ways.find(({ path }) => path?.at(-1) === hex) ?? []).at(-1);
}

/**
 * What it means to let a piece go on a spot. Its preview has been on show under the pointer, so a move is made at once,
 * unless there are other manners of making it. An attack is only armed.
 */
export function dropAt(
  choices: readonly Offered[],
  { board, picks, grouped }: { board: Board; picks: readonly Target[]; grouped?: boolean },
  spot: Spot,
  over: readonly HexId[],
): Dropped | undefined {
  // A piece that is let go on a friend does not pick him.
  const onward = choices.filter(({ leads }) => !leads);
  const target = targetAt(nextTargets(onward, picks), board, spot);
  if (!target) return undefined;
  const reached = [...picks, target];
  const made = choiceMade(onward, reached) as Offered | undefined;
  const ways = made?.approach?.ways ?? [];
  const way = wayDragged(ways, over) ?? ways.find(({ path }) => path === made!.path);
  if (way) return { chosen: made!, way };
  const move = made ?? wayDragged(choicesAfter(onward, reached), over);
  if (move?.path && !move.combat && !grouped && mannersOf(choices, move).length === 0)
    return { picked: { chosen: move } };
  return { picked: pickTarget(onward, { picks }, (targets) => targetAt(targets, board, spot))! };
}
