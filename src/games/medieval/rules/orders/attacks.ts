import { who, type Piece } from '../../../../engine';
import { declare, foesInReach, hasAttack, meleePreview, reaches, restraint, supportersOf } from '../combat';
import { attempt, forecast, type Attempt } from '../dice';
import type { MedievalPosition, MedievalTurn, Melee, Special } from '../game';
import { engagers, inReach, neighboursOf } from '../ground';
import * as men from '../men';
import { doneBy, has, idsOf, is, isElite, kitOf, mark, note, unmark } from '../men';
import { asking, type Deeds, type Option } from '../options';
import { turnsBetween } from '../sight';
import { mightOf, mpLeft, valueOf } from '../values';
import { button, inMode, phrase, tell, why } from '../words';
import { mayMove, move } from './movement';

/** M7.2: the man he charged, while he can still attack him. */
export function quarryOf(at: MedievalPosition, man: Piece): Piece | undefined {
  const { charged } = doneBy(at, man);
  if (charged === undefined || !hasAttack(at, man) || at.vars.thisPhase.attacked.includes(charged)) return undefined;
  return foesInReach(at, man).find(({ id }) => id === charged);
}

/** M7.2: frees each charger who can no longer attack his man, and says why. */
export function dropLapsedCharges(turn: MedievalTurn): void {
  for (const man of men.armyOf(turn, turn.board.turn.side)) {
    const { charged } = doneBy(turn, man);
    if (charged === undefined || !men.onField(man) || !hasAttack(turn, man) || quarryOf(turn, man)) continue;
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

function attackOption(at: MedievalPosition, melee: Melee, how?: string): Option {
  const [piece, target] = [melee.attackers[0]!, melee.defenders[0]!];
  const label = how === 'together' ? 'do.together' : how ? 'do.special' : 'do.attack';
  return {
    action: { kind: 'attack', piece, target, ...(how && { how }) },
    melee,
    offer: () => ({ ...meleePreview(at, melee, label), ...inMode(how, [{ piece: target }]) }),
    take(turn) {
      const man = turn.piece(piece);
      if (melee.special === 'trip') note(turn, man, { spent: (doneBy(turn, man).spent ?? 0) + 2 });
      declare(turn, melee);
      if (melee.special !== 'ride-by') return;
      note(turn, man, { rodeBy: target });
      turn.next({ kind: 'rideOn', piece });
    },
  };
}

export const attack: Deeds = function* (at, man) {
  for (const target of targetsOf(at, man)) {
    const [charged, chargers] = [quarryOf(at, man) === target, chargersOf(at, man, target)];
    if (chargers.length > 0 && !charged) continue;
    const plain: Melee = { attackers: idsOf([man, ...chargers]), defenders: [target.id], supporters: [] };
    yield attackOption(at, plain);
    const all = [man, ...alliesOf(at, man, target)];
    const together = { ...plain, attackers: idsOf(all), supporters: idsOf(supportersOf(at, all, [target])) };
    if (all.length + together.supporters.length > plain.attackers.length) yield attackOption(at, together, 'together');
    // M13.8
    if (charged && isElite(at, man)) yield attackOption(at, { ...plain, fierce: true }, 'fierce');
    // M9.1
    for (const [name, allowed] of chargers.length > 0 ? [] : Object.entries(SPECIALS)) {
      if (!allowed(at, man, target)) continue;
      const melee = { ...plain, special: name as Special };
      yield attackOption(at, melee, name);
      if ((name === 'trip' || name === 'overrun') && isElite(at, man))
        yield attackOption(at, { ...melee, fierce: true }, `fierce-${name}`);
    }
  }
};

/** M9.4: he has ridden into his hex, and can ride on from it. */
export const rideBy: Deeds = function* (at, man) {
  if (!is(man, 'mounted') || !hasAttack(at, man) || !doneBy(at, man).moved) return;
  for (const target of foesInReach(at, man)) {
    if (turnsBetween(man.facing!, at.map.grid.direction(man.hex, target.hex)) === 0 || !move.some!(at, man)) continue;
    yield attackOption(
      at,
      { attackers: [man.id], defenders: [target.id], supporters: [], special: 'ride-by' },
      'ride-by',
    );
  }
};

/** M9.4: he must pass the man he struck at, unless the blow has ended his move. */
export const rideOn = asking<'rideOn'>({
  side: (at, { piece }) => at.piece(piece).side,
  prompt: (at, { piece }) => ({ ...why('M9.4', 'ask.rideOn', { man: at.piece(piece) }), selected: [piece] }),
  options: (at, { piece }) => (mayMove(at, at.piece(piece)) ? move(at, at.piece(piece)) : []),
});

/** No combat has been declared yet in this Melee. */
export function meleeOpens(at: MedievalPosition): boolean {
  return men
    .armyOf(at, at.board.turn.side)
    .every((man) => !doneBy(at, man).attacked || doneBy(at, man).rodeBy !== undefined);
}

function beginDuel(turn: MedievalTurn, man: Piece, target: Piece): void {
  tell(turn, 'M16.4', 'duel.begun', { man, target });
  for (const [one, other] of [[man, target] as const, [target, man] as const]) {
    men.setCount(turn, one, 'rival', other.id);
    mark(turn, one, 'duelling');
  }
}

/** M16.4 */
export const duel: Deeds = function* (at, man) {
  const worthy = kitOf(at, man).grade || isElite(at, man);
  if (!worthy || !men.isFit(man) || is(man, 'duelling') || !hasAttack(at, man) || doneBy(at, man).challenged) return;
  for (const target of foesInReach(at, man)) {
    if (!men.isFit(target) || !inReach(at, man.hex, target.hex) || !meleeOpens(at)) continue;
    yield {
      action: { kind: 'challenge', piece: man.id, target: target.id },
      offer: () => ({
        label: phrase('do.challenge', { man, target }),
        ...inMode('challenge', [who(target)]),
        tone: 'attack',
      }),
      take(turn) {
        note(turn, man, { challenged: true });
        turn.next({ kind: 'challenge', piece: man.id, target: target.id });
      },
    };
  }
};

export const challenge = asking<'challenge'>({
  side: (at, { target }) => at.piece(target).side,
  prompt: (at, step) => why('M16.4', 'ask.challenge', { man: at.piece(step.piece), target: at.piece(step.target) }),
  *options(at, step) {
    const [man, target] = [at.piece(step.piece), at.piece(step.target)];
    yield {
      action: { kind: 'accept' },
      offer: () => button('do.acceptDuel'),
      take: (turn) => beginDuel(turn, man, target),
    };
    if (has(at, target, 'honourable')) return;
    yield {
      action: { kind: 'refuse' },
      offer: () => button('do.refuseDuel'),
      take: (turn) => tell(turn, 'M16.4', 'duel.refused', { man, target }),
    };
  },
});

function isForsaken(at: MedievalPosition, man: Piece): boolean {
  const mvt = valueOf(at, man, 'mvt');
  return !men.activeOf(at, man.side).some((friend) => men.apart(at, friend, man) < mvt);
}

/** M21.1, M21.2. M18.5: hatred gives no quarter. */
export const demandSurrender: Deeds = function* (at, man) {
  for (const target of neighboursOf(at, man.hex)) {
    if (target.side === man.side || !is(target, 'stunned') || at.vars.thisPhase.summoned.includes(target.id)) continue;
    const captors = engagers(at, target).filter(
      (it) => hasAttack(at, it) && !restraint(at, it) && !quarryOf(at, it) && !men.hates(at, it, target),
    );
    if (!captors.includes(man) || is(target, 'captive') || !isForsaken(at, target)) continue;
    const { grade, quality } = kitOf(at, target);
    const terms = at.rules.surrender[grade ?? quality];
    const [att, def] = [captors.reduce((sum, it) => sum + mightOf(at, it), 0), valueOf(at, target, 'def')];
    if (att < terms.odds * def) continue;
    const words = { men: captors, target, att, def, odds: terms.odds };
    const roll: Attempt<'yields' | 'nothing'> = {
      name: 'surrender',
      rule: 'M21.1',
      terms: [],
      bands: [
        [terms.roll, 'yields'],
        [Infinity, 'nothing'],
      ],
    };
    yield {
      action: { kind: 'summon', piece: man.id, target: target.id },
      offer: () => ({
        label: phrase('do.summon', words),
        ...inMode('summon', [who(target)]),
        tone: 'attack',
        preview: { reasons: [why('M21.2', 'summons', words), ...forecast(roll)] },
      }),
      take(turn) {
        tell(turn, 'M21.2', 'summons', words);
        turn.vars.thisPhase.summoned.push(target.id);
        for (const captor of captors) note(turn, captor, { attacked: true });
        if (attempt(turn, { side: man.side, hex: target.hex }, roll) === 'nothing') return;
        tell(turn, 'M11.1', 'captured', { man: target });
        unmark(turn, target, 'stunned', 'prone', 'panic', 'rout');
        mark(turn, target, 'captive');
      },
    };
  }
};
