import type { Direction } from '../../hex/directions';
import { NOWHERE, type HexId } from '../../hex/grid';
import type { StandingOrder } from './routines';
import type { Board, PieceId, SideId } from '../state/board';
import type { TableLookup } from '../state/events';
import type { Reason, RuleId, Text, Values } from '../text/text';

/** Something to click. An `option` is a message key, shown as a button once the picks before it are made. */
export type Target = { piece: PieceId } | { hex: HexId } | { card: string } | { option: string; values?: Values };

/** The hex that a click fell on. A card or an option is `NOWHERE`. */
export function hexPicked({ pieces }: Board, pick: Target | undefined): HexId {
  if (pick && 'piece' in pick) return pieces[pick.piece]?.hex ?? NOWHERE;
  return pick && 'hex' in pick ? pick.hex : NOWHERE;
}

/** What a choice would do, shown before it is made. */
export interface Preview {
  reasons: readonly Reason[];
  /** Pieces it concerns, such as those a card could order. */
  pieces?: readonly PieceId[];
  /** Hexes it concerns, such as a fire zone. */
  hexes?: readonly HexId[];
  dice?: { die: string; count: number };
  line?: { from: HexId; to: HexId };
  /** The table that the dice will be read on. A row or column of -1 is not known yet. */
  table?: TableLookup;
}

/** A figure that the board shows beside a choice while it can be picked. */
export interface Tag {
  /** What it would `cost`, its `odds`, or a `risk` that it brings to a piece. */
  kind: 'cost' | 'odds' | 'risk';
  hex: HexId;
  text: Text;
  /** It is shown while this one of the picks comes next, counted from 0. Left out, that is the last on the board. */
  pick?: number;
}

/** How one action is put to a player. */
export interface Offer {
  label: Text;
  /** What to click, in order. A choice with no picks is a button, and so are choices whose picks are the same. */
  picks: readonly Target[];
  /** `move` leaves the piece able to fight, and `spent` does not; from `threat` it has a target. */
  tone?: 'select' | 'selected' | 'move' | 'threat' | 'spent' | 'attack' | 'retreat';
  /** The hexes a piece would pass through, from its own. */
  path?: readonly HexId[];
  /** The way a piece would face in a hex. The board shows it as an arrow, which can be clicked in place of the picks. */
  facing?: { hex: HexId; direction: Direction };
  /** Shown on the first click; a second carries the choice out. */
  preview?: Preview;
  tags?: readonly Tag[];
  /** The rule that is shown once its first pick is made, where that is an option. */
  rule?: RuleId;
  /** The choice opens a combat or decides how one goes, so it has odds. */
  combat?: true;
  /** It is a shot that can be one of a volley, or it `leads` to one. */
  shot?: true;
  /** The hexes of the enemies that the piece could attack after this move. A drag onto one of them makes it. */
  targets?: readonly HexId[];
  /** It ends its step. Until then, the moves and attacks of the later prompts of these kinds can be chosen early. */
  onward?: readonly string[];
  /** The next decision asks which pieces come to its hex, or are placed near it. One drag can answer both. */
  opens?: true;
  /** It only picks its piece, whose hex or target a later decision asks for. One drag can answer both. */
  leads?: true;
  /** It is the usual answer: armed at once if it has a preview, or else taken if the player goes on to another piece. */
  assumed?: true;
  /** A reason to ask "are you sure?". */
  caution?: Text;
  /** Offered only during a private look at the hand. */
  secret?: true;
  /** The standing order that takes this choice. Where no choice names one, any order takes the first. */
  standing?: StandingOrder;
  /** The words of a second button, which takes this choice at every prompt of this kind until the combat ends, or outside one, the turn. */
  throughout?: Text;
  /** A drag takes it in place of a move to the same hex that has a warning. */
  safer?: true;
  /** It has no button, and is offered only in the list of all choices. */
  listed?: true;
  /** The button to stress. */
  main?: true;
}

export interface Prompt extends Reason {
  /** What sort of decision it is. Tips and a game's own panels go by this, never by the words or the rule. */
  kind: string;
  /** The decider must see secrets, so the other player looks away. */
  private?: true;
  /** The decider may hold a secret reaction, and is offered a private look whether or not they do. */
  reaction?: true;
  /** The sides are asked this in turn, several times over, and a player may plan all his answers at once. */
  series?: true;
  /** The words of a button that takes the first choice here, and at each next prompt that has the same words. */
  rest?: Text;
  /** The routine this is, where it takes standing orders. */
  routine?: string;
  /** Pieces that an earlier choice picked out, and that this one is for. */
  selected?: readonly PieceId[];
}

export interface Choice<A = unknown> extends Offer {
  action: A;
}

export interface Decision<A = unknown> {
  side: SideId;
  prompt: Prompt;
  choices: Choice<A>[];
}

/** Why a click leads nowhere. `hexes` are the obstacles. */
export interface Refusal extends Reason {
  line?: { from: HexId; to: HexId };
}
