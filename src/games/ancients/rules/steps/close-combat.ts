import { because, cardsIn, text, type Piece, type Reason } from '../../../../engine';
import { facesIn, moveCard } from '../../../../mechanics';
import { diceFor } from '../dice';
import { rearHexes } from '../field';
import { DISCARDS, handOf, PLAYED } from '../game';
import type { ActionCalled, AncientsPosition, AncientsTurn, Ask, Blow, Melee, StepCalled } from '../game';
import { facing, isElephant, isFoot, placed, typeOf } from '../pieces';
import { unitEntry } from '../reach';
import { previewOf } from '../targets';

function attackOf({ attacker, defender, bonus }: Melee): Blow {
  return { roller: attacker, target: defender, how: bonus ? 'bonus' : 'attack' };
}

function answerOf({ attacker, defender }: Melee): Blow {
  return { roller: defender, target: attacker, how: 'battleBack' };
}

function bothInPlace(at: AncientsPosition, { attacker, defender, from, to }: Melee): boolean {
  return at.piece(attacker).hex === from && at.piece(defender).hex === to;
}

/** A2.1 */
function outruns(at: AncientsPosition, unit: Piece, attacker: Piece): boolean {
  const { evades } = typeOf(at, unit);
  if (evades === 'all' || evades === 'none') return evades === 'all';
  if (isFoot(at, attacker) || isElephant(at, attacker)) return true;
  return evades === 'foot-and-heavy-mounted' && typeOf(at, attacker).class === 'heavy';
}

/** A8.1 */
function canEvade(at: AncientsPosition, { attacker, defender }: Melee): boolean {
  const unit = at.piece(defender);
  if (!outruns(at, unit, at.piece(attacker))) return false;
  return rearHexes(at, unit.side, unit.hex).some((hex) => unitEntry(at, unit, hex) !== 'barred');
}

export function whyNoEvade(at: AncientsPosition, melee: Melee): Reason | undefined {
  if (canEvade(at, melee)) return undefined;
  const [attacker, unit] = [at.piece(melee.attacker), at.piece(melee.defender)];
  const key = outruns(at, unit, attacker) ? 'no.noRear' : `no.outrun.${typeOf(at, unit).evades}`;
  return because('A8.1', key, facing(unit, attacker));
}

function isPreEmpt(at: AncientsPosition, face: string | null): boolean {
  return face !== null && at.survey.preEmpts.includes(face);
}

/** A15.6: whether, for all the attacker can tell, the defender might hold a Pre-empt. */
function mightPreEmpt(at: AncientsPosition): boolean {
  let unseen = at.survey.preEmpts.length;
  for (const zone of [DISCARDS, PLAYED]) {
    for (const card of cardsIn(at.board, zone)) if (isPreEmpt(at, card.face)) unseen--;
  }
  return unseen > 0;
}

function attack(turn: AncientsTurn, melee: Melee, preEmpted: boolean): void {
  turn.next({ kind: 'strike', blow: attackOf(melee), evading: false }, { kind: 'followUp', melee, preEmpted });
}

/** A7.1: momentum if the attacker's own roll emptied the hex, and otherwise a battle back; never both. */
export function followUp(turn: AncientsTurn, { melee, preEmpted }: StepCalled<'followUp'>): void {
  const held = turn.piece(melee.defender).hex === melee.to;
  if (held && !preEmpted) turn.next({ kind: 'battleBack', melee });
  turn.next({ kind: 'closeCombat' });
  if (!held) turn.next({ kind: 'advance', melee });
}

/** A7.1, A15.6 */
export const defend: Ask<'defend', 'stand' | 'evade' | 'preEmpt'> = {
  side: (at, { melee }) => at.piece(melee.defender).side,
  insists: mightPreEmpt,
  choices(at, { melee }) {
    const choices: ActionCalled<'stand' | 'evade' | 'preEmpt'>[] = [{ kind: 'stand' }];
    if (canEvade(at, melee)) choices.push({ kind: 'evade' });
    for (const card of facesIn(at.board, handOf(at.piece(melee.defender).side))) {
      if (isPreEmpt(at, card) && diceFor(at, answerOf(melee)) > 0) choices.push({ kind: 'preEmpt', card });
    }
    return choices;
  },
  answer(turn, { melee }, action) {
    const unit = turn.piece(melee.defender);
    if (action.kind === 'stand') {
      // The question may not have been put, so the log says why a unit that often evades did not.
      const barred = turn.explain && typeOf(turn, unit).evades !== 'none' && whyNoEvade(turn, melee);
      if (barred) turn.explain?.(barred);
      attack(turn, melee, false);
    } else if (action.kind === 'evade') {
      // A8.2, A8.4: losses come before the move, and nothing follows it.
      turn.explain?.(because('A8.1', 'evade.declared', placed(unit)));
      turn.next({ kind: 'strike', blow: attackOf(melee), evading: true }, { kind: 'evade', unit: unit.id });
      turn.next({ kind: 'closeCombat' });
    } else {
      moveCard(turn, action.card, handOf(unit.side), DISCARDS);
      turn.explain?.(because('A4.17', 'preEmpt.played', { ...placed(unit), side: { side: unit.side } }));
      turn.next({ kind: 'strike', blow: answerOf(melee), evading: false }, { kind: 'pressOn', melee });
    }
  },
  prompt(at, { melee }) {
    const values = {
      ...facing(at.piece(melee.attacker), at.piece(melee.defender)),
      count: diceFor(at, attackOf(melee)),
    };
    const asked = because('A15.6', 'ask.defend', values);
    const barred = whyNoEvade(at, melee);
    return {
      ...asked,
      ...(barred && { kind: 'defendOnly', text: text('ask.defendOnly', { attack: asked.text, why: barred.text }) }),
      routine: 'evade',
      ...(mightPreEmpt(at) && { reaction: true }),
    };
  },
  offer(_at, _step, action) {
    if (action.kind === 'stand')
      return { label: text('do.stand'), picks: [], standing: 'never', combat: true, main: true };
    if (action.kind === 'evade') return { label: text('do.evade'), picks: [], standing: 'always', combat: true };
    const label = text('do.play', { card: text(`card.${action.card}`) });
    return { label, picks: [{ card: action.card }], secret: true, combat: true };
  },
  refuse: (at, { melee }) =>
    whyNoEvade(at, melee) ?? because('A15.6', 'no.defendFirst', placed(at.piece(melee.defender))),
  assumes: text('assume.stands'),
};

/** A7.4: an attacker still in place attacks as usual, and is not answered again. */
export function pressOn(turn: AncientsTurn, { melee }: StepCalled<'pressOn'>): void {
  if (bothInPlace(turn, melee)) {
    turn.explain?.(because('A7.4', 'preEmpt.pressedOn', placed(turn.piece(melee.attacker))));
    attack(turn, melee, true);
  } else {
    turn.explain?.(because('A7.4', 'preEmpt.attackLost'));
    turn.next({ kind: 'closeCombat' });
  }
}

/** A7.3, A15.12 */
export const battleBack: Ask<'battleBack', 'battleBack' | 'decline'> = {
  side: (at, { melee }) => at.piece(melee.defender).side,
  choices: (at, { melee }) =>
    bothInPlace(at, melee) && diceFor(at, answerOf(melee)) > 0 ? [{ kind: 'battleBack' }, { kind: 'decline' }] : [],
  answer(turn, { melee }, action) {
    const values = facing(turn.piece(melee.defender), turn.piece(melee.attacker));
    turn.explain?.(because('A7.3', action.kind === 'decline' ? 'battleBack.declined' : 'declare.battleBack', values));
    if (action.kind === 'battleBack') turn.next({ kind: 'strike', blow: answerOf(melee), evading: false });
  },
  prompt: (at, { melee }) => ({
    ...because('A7.3', 'ask.battleBack', facing(at.piece(melee.defender), at.piece(melee.attacker))),
    routine: 'battleBack',
  }),
  offer(at, { melee }, action) {
    if (action.kind === 'decline') return { label: text('do.holdBack'), picks: [], standing: 'never' };
    const preview = previewOf(at, answerOf(melee));
    const label = text('do.battleBack', { count: preview.dice?.count ?? 0 });
    return { label, picks: [], preview, standing: 'always', combat: true, main: true };
  },
  assumes: text('assume.battlesBack'),
};
