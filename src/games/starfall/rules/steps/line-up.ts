import { because, enemyOf, SIDES, text, type PieceId, type SideId } from '../../../../engine';
import { amend, battleOf, facing, inDefence, isPosted, lineOf, type Line } from '../battle';
import type { ActionCalled, Ask, StarfallPosition } from '../game';
import { piecePicked } from '../picks';
import { bestFirst, canHit, canSupport, is, named, pickAmong, typeOf } from '../units';

const LINE_UP = text('do.lineUp');

/** A side's units that are in no skirmish yet. */
function leftovers(at: StarfallPosition, side: SideId): PieceId[] {
  const battle = battleOf(at);
  return battle.units.filter((unit) => at.piece(unit).side === side && !isPosted(battle, unit));
}

/** S5.4 */
export const standIn: Ask<'standIn', 'pick'> = {
  side: (_, { side }) => side,
  choices(at, { side }) {
    const units = leftovers(at, side);
    return units.every((unit) => is(at, unit, 'assist')) ? pickAmong(at, units) : [];
  },
  answer(turn, { side }, { piece }) {
    turn.explain?.(because('S5.4', 'standIn', { side: { side }, unit: { piece } }));
    amend(turn, (battle) => (battle.standIns[side] = piece));
  },
  prompt: (at, { side }) => ({ ...because('S5.4', 'ask.standIn'), ...inDefence(at, side, 'lineUp') }),
  offer: (_, __, { piece }) => ({ label: text('do.standIn', { unit: { piece } }), picks: [{ piece }], tone: 'select' }),
};

/** S5.3, S5.4 */
function unpaired(at: StarfallPosition, side: SideId): PieceId[] {
  const { standIns } = battleOf(at);
  return leftovers(at, side).filter((unit) => unit === standIns[side] || !is(at, unit, 'assist'));
}

function newLine(front: PieceId): Line {
  return {
    front,
    supporters: [],
    blind: false,
    card: null,
    reinforcement: null,
    terms: [],
    result: 'miss',
    splashes: false,
  };
}

/** A pairing is good if it can hit, better if it cannot be hit back, and then the dearer its units the better. */
function pairingMerit(at: StarfallPosition, { piece, against }: ActionCalled<'pair'>): number {
  const reach = (canHit(at, piece, against) ? 2 : 0) + (canHit(at, against, piece) ? 0 : 1);
  return reach * 1000 + typeOf(at, piece).cost * 10 + typeOf(at, against).cost;
}

/** S5.3 */
export const pair: Ask<'pair', 'pair'> = {
  side: (at) => battleOf(at).attacker,
  choices(at) {
    const { attacker } = battleOf(at);
    const enemies = unpaired(at, enemyOf(attacker));
    const pairs = unpaired(at, attacker).flatMap((piece) =>
      enemies.map((against): ActionCalled<'pair'> => ({ kind: 'pair', piece, against })),
    );
    return bestFirst(pairs, (pairing) => pairingMerit(at, pairing));
  },
  answer(turn, step, { piece, against }) {
    const number = battleOf(turn).skirmishes.length + 1;
    turn.explain?.(because('S5.3', 'paired', { number, unit: { piece }, against: { piece: against } }));
    amend(turn, ({ attacker, skirmishes }) => {
      skirmishes.push({ stage: 'waiting', lines: SIDES.map((side) => newLine(side === attacker ? piece : against)) });
    });
    turn.next(step);
  },
  prompt: (at) => ({ ...because('S5.3', 'ask.pair', { number: battleOf(at).skirmishes.length + 1 }), rest: LINE_UP }),
  offer: (at, _, { piece, against }) => ({
    label: text(canHit(at, piece, against) ? 'do.pair' : 'do.pairInVain', {
      unit: { piece },
      against: { piece: against },
    }),
    picks: named([piece, against]),
    tone: 'attack',
  }),
  refuse(at, _, picks) {
    const battle = battleOf(at);
    const unit = piecePicked(at, picks)?.id;
    if (unit === undefined || !battle.units.includes(unit)) return because('S5.3', 'no.pair');
    if (isPosted(battle, unit)) return because('S5.3', 'no.posted', { unit: { piece: unit } });
    const assists = is(at, unit, 'assist') && !battle.standIns.includes(unit);
    return assists ? because('S5.3', 'no.assist', { unit: { piece: unit } }) : because('S5.3', 'no.pair');
  },
  assumes: text('assume.lineUp'),
};

/** S5.5, S10.1 */
function mustSupport(at: StarfallPosition, side: SideId): boolean {
  return side !== battleOf(at).attacker || at.options.forcedSupport;
}

/** S6.4 */
function counts(at: StarfallPosition, side: SideId, { piece, skirmish }: ActionCalled<'support'>): boolean {
  return canSupport(at, piece, lineOf(battleOf(at), facing({ side, skirmish })).front);
}

/** A supporter is best where it counts, then where it detects, then where there are fewest. */
function supportMerit(at: StarfallPosition, side: SideId, post: ActionCalled<'support'>): number {
  const seat = { side, skirmish: post.skirmish };
  const battle = battleOf(at);
  const detects = is(at, post.piece, 'detector') && is(at, lineOf(battle, facing(seat)).front, 'cloaked');
  return (counts(at, side, post) ? 100 : 0) + (detects ? 10 : 0) - lineOf(battle, seat).supporters.length;
}

/** S5.5 */
export const support: Ask<'support', 'support' | 'finish'> = {
  side: (_, { side }) => side,
  choices(at, { side }) {
    const { skirmishes } = battleOf(at);
    const posts = leftovers(at, side).flatMap((piece) =>
      skirmishes.map((_, skirmish): ActionCalled<'support'> => ({ kind: 'support', piece, skirmish })),
    );
    const ranked = bestFirst(posts, (post) => supportMerit(at, side, post));
    // Where all must join the only skirmish, there is nothing to decide.
    if (mustSupport(at, side)) return skirmishes.length === 1 ? ranked.slice(0, 1) : ranked;
    return posts.length > 0 ? [...ranked, { kind: 'finish' }] : [];
  },
  answer(turn, step, action) {
    const { side } = step;
    if (action.kind === 'finish') {
      return turn.explain?.(because('S5.5', 'heldBack', { side: { side }, units: named(leftovers(turn, side)) }));
    }
    const seat = { side, skirmish: action.skirmish };
    const front = { piece: lineOf(battleOf(turn), seat).front };
    turn.explain?.(because('S5.5', 'supports', { unit: { piece: action.piece }, front, number: seat.skirmish + 1 }));
    amend(turn, (battle) => lineOf(battle, seat).supporters.push(action.piece));
    turn.next(step);
  },
  prompt: (at, { side }) => ({
    ...because('S5.5', mustSupport(at, side) ? 'ask.mustSupport' : 'ask.support'),
    rest: LINE_UP,
    ...inDefence(at, side, 'lineUp'),
  }),
  offer(at, { side }, action) {
    if (action.kind === 'finish') return { label: text('do.holdBack'), picks: [] };
    const { front } = lineOf(battleOf(at), { side, skirmish: action.skirmish });
    const key = counts(at, side, action) ? 'do.support' : 'do.supportInVain';
    return {
      label: text(key, { unit: { piece: action.piece }, front: { piece: front } }),
      picks: named([action.piece, front]),
      tone: 'move',
    };
  },
  refuse: () => because('S5.5', 'no.support'),
  assumes: text('assume.lineUp'),
};
