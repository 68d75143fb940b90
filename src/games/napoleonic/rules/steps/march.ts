import {
  because,
  text,
  turned,
  who,
  type Direction,
  type HexId,
  type Manner,
  type Offer,
  type Piece,
} from '../../../../engine';
import { hasMove } from '../command';
import { face, facingName, facingOf } from '../facing';
import type { NapoleonicPosition, Ask, Leg, NapoleonicTurn, StepCalled } from '../game';
import { hexesAlong, isStepBack, legsOf, marchesTo } from '../marches';
import { attachedTo, form, is, placed } from '../pieces';

/** Moves a unit under orders, with the generals who accompany it, turning as it goes. */
export function travel(turn: NapoleonicTurn, unit: Piece, legs: readonly Leg[], manner: Manner): void {
  const riders = turn.vars.riders.filter((id) => turn.piece(id).hex === unit.hex);
  let path: HexId[] = [];
  legs.forEach(({ hex, facing }, index) => {
    path.push(hex);
    if (legs[index + 1]?.facing === facing) return;
    face(turn, unit, facing);
    turn.emit({ kind: 'move', pieces: [unit.id, ...riders], path, manner });
    path = [];
  });
}

/** N4.8: each general in a unit's hex who has his move may spend it on the unit's order. */
export function inviteGenerals(turn: NapoleonicTurn, unit: Piece, to: HexId, charging: boolean): void {
  for (const general of attachedTo(turn, unit)) {
    if (hasMove(turn, general)) turn.next({ kind: 'accompany', general: general.id, unit: unit.id, to, charging });
  }
}

export const accompany: Ask<'accompany', 'accompany' | 'stay'> = {
  side: (at) => at.board.turn.side,
  choices: () => [{ kind: 'accompany' }, { kind: 'stay' }],
  answer(turn, { general, unit }, { kind }) {
    if (kind === 'stay') return;
    turn.explain?.(because('N4.8', 'general.accompanied', { general: { piece: general }, unit: { piece: unit } }));
    turn.vars.moved.push(general);
    turn.vars.riders.push(general);
  },
  prompt: (_, { general, unit, to, charging }) => ({
    ...because('N4.8', charging ? 'ask.leadCharge' : 'ask.accompany', {
      general: { piece: general },
      unit: { piece: unit },
      to: { hex: to },
    }),
    routine: charging ? 'leadCharge' : 'accompany',
  }),
  offer: (_, { charging }, { kind }) =>
    kind === 'stay'
      ? { label: text('do.stay'), picks: [], standing: 'never' }
      : { label: text(charging ? 'do.leadCharge' : 'do.accompany'), picks: [], standing: 'always', main: true },
  assumes: text('assume.leads'),
};

function offerFacing({ map }: NapoleonicPosition, hex: HexId, facing: Direction): Offer {
  return {
    label: text('do.face', { facing: facingName(map, facing) }),
    picks: [{ option: `option.${map.grid.corners[facing]}` }],
    facing: { hex, direction: facing },
  };
}

/** N4.5: the facing with which a move ends. The unit goes by a way that allows it. */
export const halt: Ask<'halt', 'face'> = {
  side: (at) => at.board.turn.side,
  choices: (at, { unit, to }) => marchesTo(at, at.piece(unit), to).map(({ facing }) => ({ kind: 'face', facing })),
  answer(turn, { unit, to }, { facing }) {
    const { track } = marchesTo(turn, turn.piece(unit), to).find((march) => march.facing === facing)!;
    inviteGenerals(turn, turn.piece(unit), to, false);
    turn.next({ kind: 'march', unit, legs: legsOf(track), facing, back: isStepBack(turn, turn.piece(unit), track) });
  },
  prompt: (at, { unit, to }) => because('N4.5', 'ask.halt', { unit: who(at.piece(unit)), to: { hex: to } }),
  offer(at, { unit, to }, { facing }) {
    const marches = marchesTo(at, at.piece(unit), to);
    const { track } = marches.find((march) => march.facing === facing)!;
    // A unit keeps its facing if it can.
    const usual = marches.find((march) => march.facing === facingOf(at.piece(unit))) ?? marches[0]!;
    return {
      ...offerFacing(at, to, facing),
      path: hexesAlong(track),
      tone: 'move',
      ...(usual.facing === facing && { assumed: true }),
    };
  },
  refuse: () => because('N4.5', 'no.facing'),
};

export function march(turn: NapoleonicTurn, { unit: id, legs, facing, back }: StepCalled<'march'>): void {
  const unit = turn.piece(id);
  const [key, to] = [back ? 'steppedBack' : 'advanced', legs.at(-1)!.hex];
  turn.explain?.(because('N4.5', key, { ...placed(unit), to: { hex: to }, facing: facingName(turn.map, facing) }));
  travel(turn, unit, legs, 'march');
  face(turn, unit, facing);
}

/** N4.5: any facing, so long as something changes. A square keeps the one it had. */
export const reform: Ask<'reform', 'face'> = {
  side: (at) => at.board.turn.side,
  choices(at, { unit: id, formation }) {
    const unit = at.piece(id);
    const turns =
      formation === 'square' ? [0] : formation && !is(unit, formation) ? [0, 1, 2, 3, 4, 5] : [1, 2, 3, 4, 5];
    return turns.map((by) => ({ kind: 'face', facing: turned(facingOf(unit), by) }));
  },
  answer(turn, { unit: id, formation }, { facing }) {
    const unit = turn.piece(id);
    const change = formation && !is(unit, formation) ? formation : 'turn';
    turn.explain?.(because('N4.5', `reformed.${change}`, { ...placed(unit), facing: facingName(turn.map, facing) }));
    if (formation) form(turn, unit, formation);
    face(turn, unit, facing);
  },
  prompt: (at, { unit }) => because('N4.5', 'ask.face', placed(at.piece(unit))),
  offer: (at, { unit }, { facing }) => offerFacing(at, at.piece(unit).hex, facing),
  refuse: () => because('N4.5', 'no.facing'),
};
