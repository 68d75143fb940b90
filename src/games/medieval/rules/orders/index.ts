import {
  enemyOf,
  who,
  type Actor,
  type HexId,
  type Offer,
  type Piece,
  type PieceId,
  type RuleId,
  type SideId,
} from '../../../../engine';
import { engineServedBy } from '../crews';
import type { Action, Asking, MedievalPosition, Phase, Shot, StepCalled } from '../game';
import { perMuster, whileAsked } from '../memo';
import { doneBy, has, idsOf, is, isFit, isMan, kitOf, note, onField, piecesOf } from '../men';
import { refuse } from '../refusals';
import { allShotsOf } from '../shots';
import { ralliedBy } from '../steps/morale';
import { chanceOf, testOf } from '../stress';
import { mpLeft } from '../values';
import { button, phrase, tell, why } from '../words';
import { attack, demandSurrender, duel, quarryOf, rideBy } from './attacks';
import { charge, chargeRule, mustCharge } from './charge';
import { climbs, jumps } from './crossing';
import { canDo, type Deed, type Order } from './deed';
import { disengage, kneel, mayMove, move, saddle, standUp, unpin, wheel } from './movement';
import { calling } from './parties';
import { crossbowDrill, mayShoot, serveEngine, shooting, throwFire } from './shooting';
import { lean, setFire, shift, smash, workDoors } from './works';

/** M15.10 */
const rally: Deed = {
  kinds: ['rally'],
  choices(at, man) {
    const { offensive, spent, moved, rallied } = doneBy(at, man);
    if (!isFit(man) || offensive || spent || moved || rallied) return [];
    return ralliedBy(at, man).length > 0 ? [{ kind: 'rally', piece: man.id }] : [];
  },
  offer(at, man) {
    const men = ralliedBy(at, man);
    const preview = { reasons: testOf(at, man, 'rally').working(), pieces: idsOf(men) };
    return button('do.rally', { man, men, chance: chanceOf(at, man, 'rally') }, { main: true, preview });
  },
  answer(turn, man) {
    tell(turn, 'M15.10', 'rallies', { man });
    note(turn, man, { rallied: true });
    turn.next({ kind: 'test', piece: man.id, test: 'rally' });
  },
};

/** What can be done in a phase. */
interface Agenda {
  rule: RuleId;
  /** A condition on all that a man can do. */
  able?: (at: MedievalPosition, man: Piece) => boolean;
  men: readonly Deed[];
  structures?: readonly Deed[];
  /** M11.1: what a captor can have a prisoner do. */
  captives?: readonly Deed[];
  /** The phase cannot end while this holds for anyone. */
  owes?: (at: MedievalPosition, man: Piece) => unknown;
  /** The kind of shot that everyone can be told to take. */
  atWill?: Shot['when'];
}

function isArmed(at: MedievalPosition, man: Piece): boolean {
  return kitOf(at, man).missile !== undefined || has(at, man, 'incendiaries');
}

/** Melee holds nothing for a man with nothing beside him, unless he is a marksman or could form a spear wall. */
function mayFight(at: MedievalPosition, man: Piece): boolean {
  if (has(at, man, 'marksman') || has(at, man, 'polearm')) return true;
  for (const hex of at.map.grid.around(man.hex))
    for (const { side } of at.piecesAt(hex)) if (side !== man.side) return true;
  return false;
}

// The deeds that are quickest to find come first: listing who can act stops at the first.
const AGENDAS: Record<Phase, Agenda> = {
  fire: {
    rule: 'M5.1',
    able: isArmed,
    men: [shooting('offensive'), throwFire, crossbowDrill, calling('volley')],
    structures: [serveEngine],
    atWill: 'offensive',
  },
  charge: { rule: 'M7.1', men: [charge], owes: mustCharge },
  move: {
    rule: 'M4.1',
    able: mayMove,
    men: [
      standUp,
      kneel,
      unpin,
      wheel,
      move,
      disengage,
      rideBy,
      saddle,
      jumps,
      climbs,
      workDoors,
      setFire,
      calling('march'),
      calling('shield-wall'),
    ],
    structures: [lean, shift],
    captives: [move],
  },
  lastShots: { rule: 'M5.2', able: isArmed, men: [shooting('defensive')], atWill: 'defensive' },
  rally: { rule: 'M15.10', able: (at, man) => kitOf(at, man).grade !== undefined, men: [rally] },
  melee: {
    rule: 'M6.1',
    able: mayFight,
    men: [attack, demandSurrender, duel, calling('attack'), calling('spear-wall'), shooting('extra'), smash],
    structures: [smash],
    owes: quarryOf,
  },
};

function sideIn(at: MedievalPosition, phase: Phase): SideId {
  return phase === 'lastShots' ? enemyOf(at.board.turn.side) : at.board.turn.side;
}

type Orders = StepCalled<'orders'>;

/** Those whom a side gives orders to: its free men, its prisoners, and its structures that are no part of the map. */
const commandedBy = perMuster((at, side) =>
  at.board.pieces.filter((piece) => {
    const [own, works] = [piece.side === side, at.survey.works[piece.id]];
    return onField(piece) && (works ? own && !works.built : isMan(at, piece) && own !== is(piece, 'captive'));
  }),
);

function deedsFor(at: MedievalPosition, agenda: Agenda, piece: Piece): readonly Deed[] | undefined {
  if (!isMan(at, piece)) return agenda.structures;
  if (agenda.able?.(at, piece) === false) return undefined;
  return is(piece, 'captive') ? agenda.captives : agenda.men;
}

function deedFor(at: MedievalPosition, phase: Phase, { kind, piece }: Order): Deed {
  return deedsFor(at, AGENDAS[phase], at.piece(piece))!.find(({ kinds }) => kinds.includes(kind))!;
}

/** A phase's question, with all who might do something. Whether one can is found out only when that matters. */
export function ordersFor(at: MedievalPosition, phase: Phase, actor: PieceId | null): Orders {
  const [agenda, ready] = [AGENDAS[phase], [] as PieceId[]];
  for (const piece of commandedBy(at, sideIn(at, phase))) if (deedsFor(at, agenda, piece)) ready.push(piece.id);
  return { kind: 'orders', phase, actor, ready };
}

interface RollCall {
  ready: Orders['ready'];
  able: Map<PieceId, boolean>;
  choices: Map<PieceId, Action[]>;
  owed: boolean | undefined;
  atWill: boolean | undefined;
}

let latest: RollCall | undefined;

/** What has been found out about those who might act. Picking among them changes nothing, so it holds until a deed. */
function rollCall({ ready }: Orders): RollCall {
  if (latest?.ready === ready) return latest;
  return (latest = { ready, able: new Map(), choices: new Map(), owed: undefined, atWill: undefined });
}

function canAct(at: MedievalPosition, step: Orders, id: PieceId): boolean {
  const { able } = rollCall(step);
  let can = able.get(id);
  if (can !== undefined) return can;
  const piece = at.piece(id);
  can = deedsFor(at, AGENDAS[step.phase], piece)?.some((deed) => canDo(at, deed, piece)) ?? false;
  able.set(id, can);
  return can;
}

/** The piece that is being given its orders: the one picked, or else the only one that can act. */
function actorOf(at: MedievalPosition, step: Orders): Piece | undefined {
  const { actor, ready } = step;
  if (actor !== null && ready.includes(actor) && canAct(at, step, actor)) return at.piece(actor);
  const first = ready.findIndex((id) => canAct(at, step, id));
  const sole = first >= 0 && !ready.some((id, index) => index > first && canAct(at, step, id));
  return sole ? at.piece(ready[first]!) : undefined;
}

function choicesOf(at: MedievalPosition, step: Orders, piece?: Piece): readonly Action[] {
  if (!piece) return [];
  const known = rollCall(step).choices;
  let choices = known.get(piece.id);
  if (choices) return choices;
  choices = [];
  for (const deed of deedsFor(at, AGENDAS[step.phase], piece) ?? []) {
    for (const choice of deed.choices(at, piece)) choices.push(choice);
  }
  known.set(piece.id, choices);
  return choices;
}

export function owesBlow(at: MedievalPosition, phase: Phase, piece: Piece): boolean {
  return isMan(at, piece) && Boolean(AGENDAS[phase].owes?.(at, piece));
}

/** The hexes where a click could mean two things: a ladder or a move onto it, a tower or the man in it. */
const crowdedHexes = whileAsked((at, step: Orders): Set<HexId> => {
  const actor = actorOf(at, step);
  const steps = choicesOf(at, step, actor).filter(({ kind }) => ['move', 'shift', 'lean'].includes(kind));
  const [taken, crowded] = [new Set(steps.map(({ hex }) => hex)), new Set<HexId>()];
  for (const { id, hex } of piecesOf(at, step.ready)) {
    if (id !== actor?.id && canAct(at, step, id)) (taken.has(hex) ? crowded : taken).add(hex);
  }
  return crowded;
});

/** Whether a man heeds the order for all to shoot. M19.2: a crewman who shot would leave his engine idle. */
function shootsAtWill(at: MedievalPosition, step: Orders, man: Piece, when: Shot['when']): boolean {
  if (!isMan(at, man) || !canAct(at, step, man.id) || !mayShoot(at, man, when)) return false;
  return when !== 'offensive' || !engineServedBy(at, man);
}

function hasShotAtWill(at: MedievalPosition, step: Orders, id: PieceId, when: Shot['when']): boolean {
  return shootsAtWill(at, step, at.piece(id), when) && allShotsOf(at, at.piece(id), when, 1).length > 0;
}

function atWillOffer(at: MedievalPosition, step: Orders, when: Shot['when']): Offer {
  const [men, actor] = [step.ready.filter((id) => hasShotAtWill(at, step, id, when)), actorOf(at, step)];
  // Whoever is picked would seem to be the one who shoots.
  const key = (actor ? men.includes(actor.id) : men.length > 1) ? 'do.allShoot' : 'do.othersShoot';
  const words = { count: men.length, man: at.piece(men[0]!) };
  if (when === 'defensive') return button(key, words, { main: true, standing: 'always' });
  // The page's own volley shows the targets first.
  return button(key, words, men.length > 1 ? { listed: true } : {});
}

function finishOffer(at: MedievalPosition, phase: Phase): Offer {
  return {
    ...button(`do.finish.${phase}`, {}),
    ...(phase === 'lastShots' ? { standing: 'never' } : phase !== 'rally' && { main: true }),
    ...(phase === 'move' && at.vars.thisPhase.mover === null && { caution: phrase('caution.nobodyMoved') }),
  };
}

/** A phase: pick a piece, give it an order, and so on until the side has done. With nobody to order, it passes. */
export const orders: Asking<'orders'> = {
  side: (at, { phase }) => sideIn(at, phase),
  // So that the last move of a phase can still be undone.
  insists: (at, { phase }) => phase === 'move' && at.vars.thisPhase.mover !== null,
  prompt(at, step) {
    const { phase } = step;
    const [ready, actor] = [piecesOf(at, step.ready), actorOf(at, step)];
    const { rule, atWill } = AGENDAS[phase];
    const routine = phase === 'lastShots' && { routine: 'defensiveFire' };
    const bound = ready.filter((man) => owesBlow(at, phase, man));
    const owed =
      bound[0] && why(phase === 'charge' ? chargeRule(at, bound[0]) : 'M7.2', `ask.${phase}.owed`, { men: bound });
    if (actor) {
      const mp = isMan(at, actor) ? mpLeft(at, actor) : 0;
      const key = isMan(at, actor) ? `ask.${phase}.actor` : 'ask.structure';
      const order = phrase(key, { man: actor, mp });
      const text = owed ? phrase('ask.owing', { order, owed: owed.text }) : order;
      return { rule: owed?.rule ?? rule, text, selected: [actor.id], ...(atWill && { kind: 'aim' }), ...routine };
    }
    if (owed) return owed;
    if (!ready.some(({ id }) => canAct(at, step, id))) return { ...why(rule, 'ask.allMoved'), ...routine };
    return { ...why(rule, `ask.${phase}`), kind: phase, ...routine };
  },
  choices(at, step) {
    const [{ phase, ready }, known, actor] = [step, rollCall(step), actorOf(at, step)];
    const { atWill, owes } = AGENDAS[phase];
    const choices: (Action | Actor)[] = choicesOf(at, step, actor).slice();
    known.atWill ??= atWill !== undefined && ready.some((id) => hasShotAtWill(at, step, id, atWill));
    if (known.atWill) choices.push({ kind: 'atWill' });
    for (const id of ready) if (id !== actor?.id) choices.push(id);
    known.owed ??= owes !== undefined && ready.some((id) => owesBlow(at, phase, at.piece(id)));
    if (!known.owed) choices.push({ kind: 'finish' });
    return choices;
  },
  actors: {
    choices: (at, step, piece) => (canAct(at, step, piece) ? [{ kind: 'select', piece }] : []),
    of: ({ piece }) => piece,
  },
  offer(at, step, order: Order) {
    const { phase } = step;
    if (order.kind === 'finish') return finishOffer(at, phase);
    if (order.kind === 'atWill') return atWillOffer(at, step, AGENDAS[phase].atWill!);
    const man = at.piece(order.piece);
    if (order.kind !== 'select') return deedFor(at, phase, order).offer(at, man, order);
    // Choices with the same picks are put as buttons.
    const pick = crowdedHexes(at, step).has(man.hex) ? { hex: man.hex } : who(man);
    const shoots = phase === 'fire' && hasShotAtWill(at, step, man.id, 'offensive') && { shot: true as const };
    return { label: phrase('do.select', { man }), picks: [pick], tone: 'select', leads: true, ...shoots };
  },
  answer(turn, step, order: Order) {
    const { phase, ready } = step;
    if (order.kind === 'finish') return;
    if (order.kind === 'select') return turn.next({ kind: 'orders', phase, actor: order.piece, ready });
    const actor = actorOf(turn, step)?.id ?? null;
    if (order.kind === 'atWill') {
      const when = AGENDAS[phase].atWill!;
      turn.next({
        kind: 'atWill',
        when,
        waiting: ready.filter((id) => shootsAtWill(turn, step, turn.piece(id), when)),
      });
    } else deedFor(turn, phase, order).answer(turn, turn.piece(order.piece), order);
    turn.next({ kind: 'resume', phase, actor });
  },
  refuse: (at, step, picks) => refuse(at, step.phase, sideIn(at, step.phase), actorOf(at, step), picks),
};
