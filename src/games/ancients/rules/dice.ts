import { because, text, who, type HexId, type Piece, type Reason } from '../../../engine';
import { effects, orderOf } from './command';
import { groundAt } from './field';
import type { AncientsPosition, Blow } from './game';
import { atFullStrength, has, isElephant, isFoot, isLeader, terrainName, typeOf } from './pieces';

/** Takes each reason as it is found: the log's during a combat, a preview's before one. */
export type Note = ((reason: Reason) => void) | undefined;

/** Where a unit rolls from, and whether it moved to get there. */
export interface Stance {
  hex: HexId;
  moved: boolean;
}

/** A2.3: strength is judged as the combat opens. */
export function isFierce(at: AncientsPosition, unit: Piece): boolean {
  return has(at, unit, 'fierce') && (at.vars.fresh?.includes(unit.id) ?? atFullStrength(at, unit));
}

/** A2.2: losses never reduce dice. */
function closeDice(at: AncientsPosition, roller: Piece, target: Piece, how: Blow['how'], note: Note): number {
  const unit = who(roller);
  if (isElephant(at, roller)) {
    const count = isLeader(target) ? at.rules.elephantDiceAtLeader : typeOf(at, target).elephantDice;
    note?.(because('A10.1', 'dice.elephants', { unit, target: who(target), count }));
    return count;
  }
  const count = how === 'battleBack' ? typeOf(at, roller).battleBack : typeOf(at, roller).dice;
  note?.(because('A2.1', how === 'battleBack' ? 'dice.battleBack' : 'dice.attack', { unit, count }));
  if (!isFierce(at, roller)) return count;
  note?.(because('A2.3', 'dice.fierce', { unit }));
  return count + 1;
}

function fireDice(at: AncientsPosition, roller: Piece, { moved }: Stance, note: Note): number {
  const count = at.rules.fireDice[moved ? 'moved' : 'standing'];
  note?.(because('A6.2', moved ? 'dice.fireMoved' : 'dice.fireStanding', { unit: who(roller), count }));
  return count;
}

/** A13.2: the caps that the roller's hex and the target's put on a roll. */
function terrainCaps(at: AncientsPosition, roller: Piece, from: HexId, to: HexId, fire: boolean): (number | null)[] {
  const [own, other] = [groundAt(at, from), groundAt(at, to)];
  if (fire) return [own.fireCapFrom, other.fireCapInto];
  const downhill = own.hillCaps?.[isFoot(at, roller) ? 'foot' : 'mounted'];
  const uphill = own.hillCaps ? undefined : other.hillCaps?.uphill;
  return [own.closeCap ?? downhill ?? null, other.closeCap ?? uphill ?? null];
}

function cardDice(at: AncientsPosition, how: Blow['how'], note: Note): number {
  const { extraDice, extraInBonusCombat, rule } = effects(at);
  if (extraDice === 0 || how === 'battleBack' || (how === 'bonus' && !extraInBonusCombat)) return 0;
  note?.(because(rule, 'dice.card', { card: text(`card.${at.vars.command?.card}`), count: extraDice }));
  return extraDice;
}

function stanceOf(at: AncientsPosition, unit: Piece): Stance {
  return { hex: unit.hex, moved: (orderOf(at, unit)?.moved ?? 0) > 0 };
}

/** A13.1: the base, less a camp, under the lowest cap, plus the card. */
export function diceFor(at: AncientsPosition, blow: Blow, note?: Note, from?: Stance): number {
  const [roller, target] = [at.piece(blow.roller), at.piece(blow.target)];
  const stance = from ?? stanceOf(at, roller);
  const fire = blow.how === 'fire';
  let dice = fire ? fireDice(at, roller, stance, note) : closeDice(at, roller, target, blow.how, note);

  const { fewerDice } = groundAt(at, stance.hex);
  if (fewerDice > 0) {
    dice = Math.max(0, dice - fewerDice);
    note?.(
      because('A13.1', 'dice.fewer', {
        terrain: terrainName(at, stance.hex),
        hex: { hex: stance.hex },
        count: fewerDice,
      }),
    );
  }
  for (const [end, cap] of terrainCaps(at, roller, stance.hex, target.hex, fire).entries()) {
    if (cap === null || cap >= dice) continue;
    dice = cap;
    const hex = end === 0 ? stance.hex : target.hex;
    note?.(because('A13.2', 'dice.cap', { terrain: terrainName(at, hex), hex: { hex }, count: cap }));
  }
  return dice + cardDice(at, blow.how, note);
}
