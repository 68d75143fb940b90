import { because, enemyOf, pathOf, text, who, type Offer, type Piece, type Reason } from '../../../../engine';
import { canEnter, groundAt, isOpen, roomAt, routeTo, unitsAt } from '../field';
import type { ActionCalled, Ask, StarfallPosition, StepCalled } from '../game';
import { piecePicked } from '../picks';
import { traitOf } from '../sides';
import { armyOf, idsOf, is, named, onMap, typeOf } from '../units';
import { DRAW_INSTEAD, drawInstead } from './orders';
import { openBattle } from './prepare';

type Mobilize = StepCalled<'mobilize'>;

/** S3.1, S3.2: how many more units may come. */
function placesLeft(at: StarfallPosition, { side, hex }: Mobilize): number {
  return roomAt(at, hex, side) + (isOpen(at, hex, side) ? 0 : at.rules.attackExcess);
}

export function movers(at: StarfallPosition, step: Mobilize): Piece[] {
  if (placesLeft(at, step) <= 0) return [];
  return armyOf(at, step.side).filter((unit) => routeTo(at, unit, step.hex));
}

function offerAttack(at: StarfallPosition, { side, hex }: Mobilize): Offer {
  const [ours, theirs] = [idsOf(unitsAt(at, hex, side)), idsOf(unitsAt(at, hex, enemyOf(side)))];
  const fighters = [ours, theirs].map((units) => units.filter((unit) => !is(at, unit, 'assist')).length);
  const { limit } = groundAt(at, hex);
  const reasons = [
    because('S3.2', 'preview.forces', { attackers: named(ours), defenders: named(theirs) }),
    because('S5.3', 'preview.skirmishes', { count: Math.max(1, Math.min(...fighters)) }),
    because('S5.2', 'preview.draws', {
      attack: at.rules.attackDraw,
      defence: traitOf(at, enemyOf(side), 'defenceDraw'),
    }),
  ];
  if (ours.length > limit) reasons.push(because('S8.3', 'preview.excess', { count: limit }));
  return {
    label: text('do.attack', { hex: { hex } }),
    picks: [],
    tone: 'attack',
    main: true,
    combat: true,
    preview: { reasons, pieces: [...ours, ...theirs] },
  };
}

export function refuseMove(at: StarfallPosition, step: Mobilize, unit: Piece | undefined): Reason {
  const { side, hex } = step;
  if (unit?.side !== side || !onMap(unit)) return because('S3.1', 'no.ownUnit', { hex: { hex } });
  const type = typeOf(at, unit.id);
  const values = { unit: who(unit), hex: { hex } };
  if (unit.hex === hex) return because('S3.1', 'no.alreadyThere', values);
  if (!canEnter(at, type, hex)) return because('S1.1', 'no.airOnly', values);
  if (at.map.grid.distance(unit.hex, hex) > type.move)
    return because('S3.1', 'no.tooFar', { ...values, count: type.move });
  if (!routeTo(at, unit, hex)) return because('S3.1', 'no.path', values);
  const count = unitsAt(at, hex, side).length;
  return isOpen(at, hex, side)
    ? because('S1.1', 'no.full', { hex: { hex }, count })
    : because('S3.2', 'no.attackFull', { hex: { hex }, count });
}

/** S3.1, S3.2. Once a unit has moved it is always asked, so that the last move can still be undone. */
export const mobilize: Ask<'mobilize', 'move' | 'attack' | 'finish' | 'draw'> = {
  side: (_, { side }) => side,
  insists: (_, { from }) => from !== null,
  choices(at, step) {
    const moves = movers(at, step).map(({ id }): ActionCalled<'move'> => ({ kind: 'move', piece: id }));
    if (step.from === null) return [...moves, { kind: 'draw' }];
    return [...moves, { kind: isOpen(at, step.hex, step.side) ? 'finish' : 'attack' }];
  },
  answer(turn, step, action) {
    const { side, hex, from } = step;
    if (action.kind === 'attack') openBattle(turn, side, from ?? hex, hex);
    else if (action.kind === 'draw') {
      const idle = turn.explain && movers(turn, step).length === 0;
      drawInstead(turn, side, idle ? because('S3.1', 'mobilize.nobody', { hex: { hex } }) : undefined);
    } else if (action.kind === 'move') {
      const unit = turn.piece(action.piece);
      turn.next({ ...step, from: from ?? unit.hex });
      turn.explain?.(because('S3.1', 'moved', { unit: who(unit), from: { hex: unit.hex }, to: { hex } }));
      turn.emit({ kind: 'move', pieces: [unit.id], path: pathOf(routeTo(turn, unit, hex)!), manner: 'march' });
    }
  },
  prompt(at, step) {
    const count = Math.min(placesLeft(at, step), movers(at, step).length);
    const [rule, kind] = isOpen(at, step.hex, step.side) ? ['S3.1', 'move'] : ['S3.2', 'attack'];
    return {
      ...because(rule, `ask.${kind}${count > 0 ? '' : 'Ready'}`, { count, hex: { hex: step.hex } }),
      kind,
      ...(count === 0 && kind === 'move' && { routine: 'done' }),
      ...(count > 0 && count === movers(at, step).length && { rest: text('do.sendAll') }),
    };
  },
  offer(at, step, action) {
    if (action.kind === 'attack') return offerAttack(at, step);
    if (action.kind === 'draw') return DRAW_INSTEAD;
    if (action.kind === 'finish') return { label: text('do.finishMoves'), picks: [], main: true };
    const unit = at.piece(action.piece);
    return {
      label: text('do.move', { unit: who(unit), from: { hex: unit.hex }, to: { hex: step.hex } }),
      picks: [who(unit)],
      path: [unit.hex, ...pathOf(routeTo(at, unit, step.hex)!)],
      tone: 'select',
    };
  },
  refuse: (at, step, picks) => refuseMove(at, step, piecePicked(at, picks)),
};
