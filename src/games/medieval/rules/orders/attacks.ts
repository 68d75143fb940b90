import { who, type Piece } from '../../../../engine';
import { declare, foesInReach, hasAttack, meleePreview, reaches, restraint, supportersOf } from '../combat';
import { attempt, forecast, type Attempt } from '../dice';
import type { Action, Asking, MedievalPosition, MedievalTurn, Melee, Special } from '../game';
import { engagers, inReach, neighboursOf } from '../ground';
import * as men from '../men';
import { doneBy, has, idsOf, is, isElite, kitOf, mark, note, unmark } from '../men';
import { mightOf, mpLeft, valueOf } from '../values';
import { button, inMode, phrase, tell, why } from '../words';
import { canDo, type Deed, type Order } from './deed';
import { mayMove, move } from './movement';

/** M7.2: the man he charged, while he can still attack him. */
export function quarryOf(at: MedievalPosition, man: Piece): Piece | undefined {
  const { charged } = doneBy(at, man);
  if (charged === undefined || !hasAttack(at, man) || at.vars.thisPhase.attacked.includes(charged)) return undefined;
  return foesInReach(at, man).find(({ id }) => id === charged);
}

/** M7.2: frees each charger who can no longer attack his man, and says why. */
export function dropLapsedCharges(turn: MedievalTurn): void {
  for (const man of men.fieldedOf(turn, turn.board.turn.side)) {
    const { charged } = doneBy(turn, man);
    if (charged === undefined || !hasAttack(turn, man) || quarryOf(turn, man)) continue;
    const target = turn.piece(charged);
    note(turn, man, { charged: undefined });
    if (men.onField(target) && reaches(turn, man, target.hex)) {
      const cause = restraint(turn, man) ?? men.scruple(turn, man, target) ?? 'wasAttacked';
      tell(turn, 'M7.2', 'charge.lapsed', { man, cause: phrase(`no.${cause}`, { man, target }) });
    } else tell(turn, 'M7.2', 'charge.gone', { man, target });
  }
}

/** M6.1: whom he may attack in Melee. */
export function targetsOf(at: MedievalPosition, man: Piece): Piece[] {
  if (!hasAttack(at, man) || !men.isActive(man)) return [];
  const quarry = quarryOf(at, man);
  return quarry ? [quarry] : foesInReach(at, man).filter(({ id }) => !at.vars.thisPhase.attacked.includes(id));
}

/** The friends who could join a man against a target. */
export function alliesOf(at: MedievalPosition, man: Piece, target: Piece): Piece[] {
  const near = neighboursOf(at, target.hex).filter((friend) => friend !== man && friend.side === man.side);
  return near.filter((friend) => targetsOf(at, friend).includes(target));
}

/** M7.2: those who charged a man attack him together, and one of them leads. */
export function chargersOf(at: MedievalPosition, man: Piece, target: Piece): Piece[] {
  return alliesOf(at, man, target).filter((friend) => quarryOf(at, friend) === target);
}

type Condition = (at: MedievalPosition, man: Piece, target: Piece) => boolean;

/** M9.2 to M9.7: when each special attack can be made in Melee. What it does is in effects/attacks.ts. */
const SPECIALS: Record<Exclude<Special, 'ride-by'>, Condition> = {
  'knock-out': (at, man, target) => !men.hates(at, man, target),
  leap: (at, man) => !is(man, 'mounted') && doneBy(at, man).leaptFrom !== undefined,
  unhorse: (_, man, target) => !is(man, 'mounted') && is(target, 'mounted'),
  trip: (at, man, target) => !is(target, 'mounted') && !men.isDown(target) && mpLeft(at, man) >= 2,
  overrun: (at, man, target) => !is(target, 'mounted') && Boolean(doneBy(at, man).moved),
};

/** The combat that an attack opens. `how` is `together`, or a special attack, or `fierce`, or the last two joined. */
export function meleeOf(at: MedievalPosition, man: Piece, { target: id, how }: Pick<Action, 'target' | 'how'>): Melee {
  const target = at.piece(id!);
  const friends = how === 'ride-by' ? [] : (how === 'together' ? alliesOf : chargersOf)(at, man, target);
  const supporters = how === 'together' ? supportersOf(at, [man, ...friends], [target]) : [];
  const melee: Melee = { attackers: idsOf([man, ...friends]), defenders: [target.id], supporters: idsOf(supporters) };
  const special = how?.replace(/^(together|fierce-?)/, '');
  if (special) melee.special = special as Special;
  if (how?.startsWith('fierce')) melee.fierce = true;
  return melee;
}

/** The ways in which he can attack a target, besides the plain one. */
function mannersOf(at: MedievalPosition, man: Piece, target: Piece, chargers: number): string[] {
  const { attackers, supporters } = meleeOf(at, man, { target: target.id, how: 'together' });
  const manners = attackers.length + supporters.length > 1 + chargers ? ['together'] : [];
  // M13.8
  if (isElite(at, man) && quarryOf(at, man) === target) manners.push('fierce');
  // M9.1
  for (const [name, allowed] of chargers > 0 ? [] : Object.entries(SPECIALS)) {
    if (!allowed(at, man, target)) continue;
    manners.push(name);
    if ((name === 'trip' || name === 'overrun') && isElite(at, man)) manners.push(`fierce-${name}`);
  }
  return manners;
}

/** M7.2: nobody attacks a man before those who charged him. */
export function openTargetsOf(at: MedievalPosition, man: Piece): Piece[] {
  return targetsOf(at, man).filter((target) => quarryOf(at, man) || chargersOf(at, man, target).length === 0);
}

export const attack: Deed = {
  kinds: ['attack'],
  choices: (at, man) =>
    openTargetsOf(at, man).flatMap((target) => {
      const plain = { kind: 'attack', piece: man.id, target: target.id };
      const manners = mannersOf(at, man, target, chargersOf(at, man, target).length);
      return [plain, ...manners.map((how) => ({ ...plain, how }))];
    }),
  some: (at, man) => openTargetsOf(at, man).length > 0,
  offer(at, man, order) {
    const label = order.how === 'together' ? 'do.together' : order.how ? 'do.special' : 'do.attack';
    return { ...meleePreview(at, meleeOf(at, man, order), label), ...inMode(order.how, [{ piece: order.target }]) };
  },
  answer(turn, man, order) {
    const melee = meleeOf(turn, man, order);
    if (melee.special === 'trip') note(turn, man, { spent: (doneBy(turn, man).spent ?? 0) + 2 });
    declare(turn, melee);
    if (melee.special !== 'ride-by') return;
    note(turn, man, { rodeBy: order.target });
    turn.next({ kind: 'rideOn', piece: man.id });
  },
};

/** M9.4: he has ridden into his hex, and can ride on from it. */
export const rideBy: Deed = {
  ...attack,
  choices(at, man) {
    if (!is(man, 'mounted') || !hasAttack(at, man) || !doneBy(at, man).moved) return [];
    return foesInReach(at, man)
      .filter(({ hex }) => at.map.grid.direction(man.hex, hex) !== man.facing && canDo(at, move, man))
      .map(({ id }) => ({ kind: 'attack', piece: man.id, target: id, how: 'ride-by' }));
  },
  some: undefined,
};

/** M9.4: he must pass the man he struck at, unless the blow has ended his move. */
export const rideOn: Asking<'rideOn'> = {
  side: (at, { piece }) => at.piece(piece).side,
  prompt: (at, { piece }) => ({ ...why('M9.4', 'ask.rideOn', { man: at.piece(piece) }), selected: [piece] }),
  choices: (at, { piece }) => (mayMove(at, at.piece(piece)) ? move.choices(at, at.piece(piece)) : []),
  offer: (at, { piece }, order: Order) => move.offer(at, at.piece(piece), order),
  answer: (turn, { piece }, order: Order) => move.answer(turn, turn.piece(piece), order),
};

/** No combat has been declared yet in this Melee. */
export function meleeOpens(at: MedievalPosition): boolean {
  return men
    .armyOf(at, at.board.turn.side)
    .every((man) => !doneBy(at, man).attacked || doneBy(at, man).rodeBy !== undefined);
}

/** M16.4 */
export const duel: Deed = {
  kinds: ['challenge'],
  choices(at, man) {
    const worthy = kitOf(at, man).grade || isElite(at, man);
    if (!worthy || !men.isFit(man) || is(man, 'duelling') || !hasAttack(at, man) || doneBy(at, man).challenged)
      return [];
    return foesInReach(at, man)
      .filter((target) => men.isFit(target) && inReach(at, man.hex, target.hex) && meleeOpens(at))
      .map(({ id }) => ({ kind: 'challenge', piece: man.id, target: id }));
  },
  offer: (at, man, { target }) => ({
    label: phrase('do.challenge', { man, target: at.piece(target) }),
    ...inMode('challenge', [{ piece: target }]),
    tone: 'attack',
  }),
  answer(turn, man, { target }) {
    note(turn, man, { challenged: true });
    turn.next({ kind: 'challenge', piece: man.id, target });
  },
};

export const challenge: Asking<'challenge'> = {
  side: (at, { target }) => at.piece(target).side,
  prompt: (at, step) => ({
    ...why('M16.4', 'ask.challenge', { man: at.piece(step.piece), target: at.piece(step.target) }),
    routine: 'duel',
  }),
  choices: (at, { target }) => [
    { kind: 'accept' },
    ...(has(at, at.piece(target), 'honourable') ? [] : [{ kind: 'refuse' }]),
  ],
  offer: (_, __, { kind }) => button(`do.${kind}Duel`, {}, { standing: kind === 'accept' ? 'always' : 'never' }),
  answer(turn, step, { kind }) {
    const [man, target] = [turn.piece(step.piece), turn.piece(step.target)];
    tell(turn, 'M16.4', kind === 'accept' ? 'duel.begun' : 'duel.refused', { man, target });
    if (kind === 'refuse') return;
    for (const [one, other] of [[man, target] as const, [target, man] as const]) {
      men.setCount(turn, one, 'rival', other.id);
      mark(turn, one, 'duelling');
    }
  },
};

/** M21.1, M21.2: who would call on a man to yield, and with what weight. M18.5: hatred gives no quarter. */
function summonsOf(
  at: MedievalPosition,
  target: Piece,
): { men: Piece[]; target: Piece; att: number; def: number; odds: number } {
  const captors = engagers(at, target).filter(
    (it) => hasAttack(at, it) && !restraint(at, it) && !quarryOf(at, it) && !men.hates(at, it, target),
  );
  const att = captors.reduce((sum, it) => sum + mightOf(at, it), 0);
  return { men: captors, target, att, def: valueOf(at, target, 'def'), odds: termsFor(at, target).odds };
}

function termsFor(at: MedievalPosition, man: Piece): { odds: number; roll: number } {
  const { grade, quality } = kitOf(at, man);
  return at.rules.surrender[grade ?? quality];
}

function surrenderRoll(at: MedievalPosition, man: Piece): Attempt<'yields' | 'nothing'> {
  const bands = [[termsFor(at, man).roll, 'yields'] as const, [Infinity, 'nothing'] as const];
  return { name: 'surrender', rule: 'M21.1', terms: [], bands };
}

function maySummon(at: MedievalPosition, man: Piece, target: Piece): boolean {
  if (target.side === man.side || !is(target, 'stunned') || is(target, 'captive')) return false;
  if (at.vars.thisPhase.summoned.includes(target.id)) return false;
  const { men: captors, att, def, odds } = summonsOf(at, target);
  const friends = men.menNear(at, target.side, target.hex, valueOf(at, target, 'mvt') - 1);
  return captors.includes(man) && att >= odds * def && !friends.some(men.isActive);
}

export const demandSurrender: Deed = {
  kinds: ['summon'],
  choices: (at, man) =>
    neighboursOf(at, man.hex)
      .filter((target) => maySummon(at, man, target))
      .map(({ id }) => ({ kind: 'summon', piece: man.id, target: id })),
  offer(at, _, order) {
    const words = summonsOf(at, at.piece(order.target));
    return {
      label: phrase('do.summon', words),
      ...inMode('summon', [who(words.target)]),
      tone: 'attack',
      preview: { reasons: [why('M21.2', 'summons', words), ...forecast(surrenderRoll(at, words.target))] },
    };
  },
  answer(turn, man, order) {
    const target = turn.piece(order.target);
    const words = summonsOf(turn, target);
    tell(turn, 'M21.2', 'summons', words);
    turn.vars.thisPhase.summoned.push(target.id);
    for (const captor of words.men) note(turn, captor, { attacked: true });
    if (attempt(turn, { side: man.side, hex: target.hex }, surrenderRoll(turn, target)) === 'nothing') return;
    tell(turn, 'M11.1', 'captured', { man: target });
    unmark(turn, target, 'stunned', 'prone', 'panic', 'rout');
    mark(turn, target, 'captive');
  },
};
