import type { Spot } from '../../battlefield/contract';
import type { Board, HexId, Target } from '../../engine';
import { pickTarget, type Picked } from './arming';
import { mannersOf, choiceMade, choicesAfter, nextTargets, targetAt } from './picking';
import type { Offered } from './plan/offered';

type Dropped = { chosen: Offered; way: Offered } | { picked: Picked; way?: undefined };

/** Of several ways, the one that ends in the last hex that a drag went through. */
function wayDragged(ways: readonly Offered[], over: readonly HexId[]): Offered | undefined {
  return over.flatMap((hex) => ways.find(({ path }) => path?.at(-1) === hex) ?? []).at(-1);
}

/** What it means to let a piece go on a spot. Whatever has a preview is only armed, by the way that the drag went. */
export function dropAt(
  choices: readonly Offered[],
  { board, picks }: { board: Board; picks: readonly Target[] },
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
  if (way) return way.preview ? { picked: { picks, armed: way } } : { chosen: made!, way };
  const safer = made?.preview && mannersOf(choices, made).find((it) => it.safer);
  if (safer) return { picked: { chosen: safer } };
  const armed = made ? undefined : wayDragged(choicesAfter(onward, reached), over);
  return { picked: armed ? { picks: reached, armed } : pickTarget(onward, { picks }, () => target)! };
}
