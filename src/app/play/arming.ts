import type { Spot } from '../../battlefield/contract';
import type { Board } from '../../engine/state/board';
import type { Choice, Target } from '../../engine/rules/decision';
import { choiceMade, choicesAfter, picksWith } from './picking';

/** A choice half made. */
export interface Arming {
  picks: readonly Target[];
  /** On show, with nothing done yet. Picking it again carries it out. */
  armed?: Choice;
  /** It was picked or armed for the player, whose own first pick of it then changes nothing. */
  offeredUp?: boolean;
}

/** Where a pick leads: to a choice half made, or to one that is to be carried out. */
export type Picked = Arming | { chosen: Choice };

export function playsCard(choice: Choice | undefined): boolean {
  return choice?.picks.some((pick) => 'card' in pick) ?? false;
}

/** People pick a card to read it, and a target to see its odds, so the first pick of either does nothing final. */
export function pickChoice({ picks, armed }: Arming, choice: Choice): Picked {
  const takesTwo = choice.preview !== undefined || playsCard(choice);
  return takesTwo && choice !== armed ? { picks, armed: choice } : { chosen: choice };
}

/** One more pick, found by `among` in the targets on offer. Undefined if it finds none. */
export function pickTarget(
  choices: readonly Choice[],
  { picks: before, armed }: Arming,
  among: (targets: readonly Target[]) => Target | undefined,
): Picked | undefined {
  const picks = picksWith(choices, before, among);
  const made = picks?.length ? choiceMade(choices, picks) : undefined;
  if (made) return pickChoice({ picks: picks!.slice(0, -1), armed }, made);
  const usual = picks?.length ? choicesAfter(choices, picks).find((it) => it.assumed && it.preview) : undefined;
  return picks && { picks, ...(usual && { armed: usual, offeredUp: true }) };
}

/** While a card is on show, a tap on a piece asks what the piece is, and leaves the card as it was. */
export function inspects({ armed }: Arming, board: Board, spot: Spot): boolean {
  return playsCard(armed) && board.pieces.some(({ hex }) => hex === spot.hex);
}
