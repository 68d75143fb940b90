import {
  DIRECTIONS,
  enemyOf,
  NOWHERE,
  pathOf,
  text,
  type HexId,
  type Offer,
  type Piece,
  type Refusal,
  type RuleId,
  type Target,
} from '../../../../engine';
import { declare, meleePreview, supportersOf } from '../combat';
import { inCommand, isDrilled } from '../command';
import type { Action, Asking, MedievalPosition, MedievalTurn, Melee, Party, StepCalled } from '../game';
import { isEngaged, manAt } from '../ground';
import { dropOut, face } from '../harm';
import { whileAsked } from '../memo';
import * as men from '../men';
import { apart, has, idsOf, is, isFit, isIdle, kitOf, mark, piecesOf } from '../men';
import { allWays, nearest, type Way } from '../routes';
import { whyNoVolley } from '../shooting-refusals';
import { shotPreview } from '../shots';
import { isSpotted } from '../sight';
import { arrowAt } from '../steps/shooting';
import { chainOf, FORMATIONS, type Formation } from '../upkeep';
import { mvtOf } from '../values';
import { button, nameOf, phrase, tell, why } from '../words';
import type { Deed, Order } from './deed';
import { alliesOf, chargersOf, meleeOpens, openTargetsOf, targetsOf } from './attacks';
import { hasWholeMove, march, movesOf } from './movement';
import { mayShoot } from './shooting';

/** Something that several do together. The first of each list is the man who called them. */
interface Undertaking {
  rule: RuleId;
  /** All who could take part; none if he cannot call them. It may stop once it has `enough`. */
  candidates(at: MedievalPosition, lead: Piece, enough?: number): Piece[];
  /** Those who take part unless the player says otherwise. Left out, it is all of them. */
  usual?(at: MedievalPosition, candidates: readonly Piece[]): Piece[];
  choices(at: MedievalPosition, members: readonly Piece[]): Action[];
  offer(at: MedievalPosition, members: readonly Piece[], order: Order): Offer;
  answer(turn: MedievalTurn, members: readonly Piece[], order: Order): void;
  refuse?(at: MedievalPosition, members: readonly Piece[], picks: readonly Target[]): Refusal;
}

function canMarch(at: MedievalPosition, man: Piece): boolean {
  return isFit(man) && hasWholeMove(at, man) && !isEngaged(at, man);
}

/** The leader's cheapest way to each hex. */
const marchesOf = whileAsked((at, lead: Piece) => {
  const ways = new Map<HexId, Way>();
  for (const way of allWays(at, lead, { mp: mvtOf(at, lead) }).reverse()) ways.set(way.hex, way);
  return ways;
});

/** The hex that keeps a man's place in the group when its leader goes to another. */
function placeFor({ map: { grid } }: MedievalPosition, man: Piece, lead: Piece, hex: HexId): HexId {
  const place = grid.offset(man.hex, grid.across(hex) - grid.across(lead.hex), grid.down(hex) - grid.down(lead.hex));
  return place === NOWHERE ? hex : place;
}

/** M4.9: each man makes for the hex that keeps his place in the group, the foremost first. */
const marching: Undertaking = {
  rule: 'M4.9',
  candidates(at, lead, enough = Infinity) {
    if (!canMarch(at, lead)) return [];
    const group = [lead];
    for (const man of men.menNear(at, lead.side, lead.hex, 8)) {
      if (man !== lead && canMarch(at, man) && group.push(man) >= enough) break;
    }
    return group;
  },
  usual(at, [lead, ...others]) {
    const group = [lead!];
    const alike = others.filter((man) => is(man, 'mounted') === is(lead!, 'mounted'));
    for (const member of group)
      group.push(...alike.filter((man) => !group.includes(man) && apart(at, man, member) <= 2));
    return group;
  },
  // A click on a friend adds him or leaves him out.
  choices: (at, [lead]) =>
    [...marchesOf(at, lead!).keys()].filter((hex) => !manAt(at, hex)).map((hex) => ({ kind: 'march', hex })),
  offer: (at, members, { hex }) => ({
    label: phrase('do.march', { to: { hex } }),
    picks: [{ hex }],
    path: [members[0]!.hex, ...pathOf(marchesOf(at, members[0]!).get(hex)!)],
    tone: 'move',
    preview: {
      reasons: [why('M4.9', 'march.places')],
      hexes: members.map((man) => placeFor(at, man, members[0]!, hex)),
    },
  }),
  answer(turn, members, { hex }) {
    const [{ grid }, lead] = [turn.map, members[0]!];
    const [across, down] = [grid.across(hex) - grid.across(lead.hex), grid.down(hex) - grid.down(lead.hex)];
    const ahead = (man: Piece): number => across * grid.across(man.hex) + 3 * down * grid.down(man.hex);
    for (const man of members.toSorted((a, b) => ahead(b) - ahead(a))) {
      turn.next({ kind: 'follow', piece: man.id, goal: placeFor(turn, man, lead, hex) });
    }
  },
};

/** He comes as near his place as he can without laying himself open to a blow. */
export function follow(turn: MedievalTurn, { piece, goal }: StepCalled<'follow'>): void {
  const man = turn.piece(piece);
  if (!canMarch(turn, man)) return;
  const safe = movesOf(turn, man).filter(({ risk }) => risk === 0);
  const way = nearest(man, safe, (hex) => turn.map.grid.distance(hex, goal));
  if (way) march(turn, man, way);
}

/** The combat that some men of both sides would make, if the rules allow it. */
function jointMelee(at: MedievalPosition, members: readonly Piece[]): Melee | undefined {
  const lead = members[0]!;
  const friends = members.filter(({ side }) => side === lead.side);
  const foes = members.filter(({ side }) => side !== lead.side);
  const fighters = friends.filter((man) => foes.every((foe) => targetsOf(at, man).includes(foe)));
  if (!foes[0] || !fighters.includes(lead) || (fighters.length > 1 && foes.length > 1)) return undefined;
  const [helpers, able] = [friends.filter((man) => !fighters.includes(man)), supportersOf(at, fighters, foes)];
  if (helpers.some((man) => !able.includes(man))) return undefined;
  if (chargersOf(at, lead, foes[0]).some((man) => !fighters.includes(man))) return undefined;
  return { attackers: idsOf(fighters), defenders: idsOf(foes), supporters: idsOf(helpers) };
}

/** M6.2, M10.2: several against one, or one against several. */
const attacking: Undertaking = {
  rule: 'M6.2',
  candidates(at, lead) {
    const targets = openTargetsOf(at, lead);
    if (targets.length === 0) return [];
    const fighters = [...new Set([lead, ...targets.flatMap((target) => alliesOf(at, lead, target))])];
    const all = [...fighters, ...targets, ...supportersOf(at, fighters)];
    return all.length > 2 ? all : [];
  },
  usual(at, [lead, ...others]) {
    const target = others.find(({ side }) => side !== lead!.side)!;
    return [lead!, ...alliesOf(at, lead!, target), target];
  },
  choices: (at, members) => (jointMelee(at, members) ? [{ kind: 'attack' }] : []),
  offer: (at, members) => ({ ...meleePreview(at, jointMelee(at, members)!, 'do.joint'), picks: [], main: true }),
  answer: (turn, members) => declare(turn, jointMelee(turn, members)!),
};

const SMALLEST_VOLLEY = 3;

function isBowman(at: MedievalPosition, man: Piece): boolean {
  return kitOf(at, man).missile?.kind === 'bow' && mayShoot(at, man, 'offensive') && isDrilled(at, man);
}

/** M17.4: those of some bowmen who are in command, or within 3 of another. */
function linkedOf(at: MedievalPosition, bowmen: readonly Piece[]): Piece[] {
  return bowmen.filter((man) => inCommand(at, man) || bowmen.some((it) => it !== man && apart(at, it, man) <= 3));
}

/** M17.4: those with a shot at an enemy within 2 of a target, up to `most`. None, unless one can shoot at the target. */
function bearingOn(at: MedievalPosition, bowmen: readonly Piece[], target: Piece, most = Infinity): Piece[] {
  if (!isSpotted(at, enemyOf(target.side), target.hex) || !bowmen.some((man) => arrowAt(at, man, target, 0))) return [];
  const near = men.menNear(at, target.side, target.hex, 2);
  const found: Piece[] = [];
  for (const man of bowmen) if (near.some((foe) => arrowAt(at, man, foe, 0)) && found.push(man) >= most) break;
  return found;
}

function isMark(at: MedievalPosition, bowmen: readonly Piece[], target: Piece): boolean {
  return bearingOn(at, bowmen, target, SMALLEST_VOLLEY).length === SMALLEST_VOLLEY;
}

/** All who could join in a volley, whoever called it. None if it would have no mark. */
const volleyers = whileAsked((at, side: number): Piece[] => {
  const linked = linkedOf(
    at,
    men.activeOf(at, side).filter((man) => isBowman(at, man)),
  );
  const foes = linked.length >= SMALLEST_VOLLEY ? men.fieldedOf(at, enemyOf(side)) : [];
  return foes.some((foe) => isMark(at, linked, foe)) ? linked : [];
});

/** M17.4 */
const volleying: Undertaking = {
  rule: 'M17.4',
  refuse: whyNoVolley,
  candidates(at, lead) {
    const bowmen = isBowman(at, lead) ? volleyers(at, lead.side) : [];
    return bowmen.includes(lead) ? [lead, ...bowmen.filter((man) => man !== lead)] : [];
  },
  choices(at, members) {
    const [linked, foes] = [linkedOf(at, members), men.fieldedOf(at, enemyOf(members[0]!.side))];
    return foes.filter((foe) => isMark(at, linked, foe)).map(({ id }) => ({ kind: 'volley', target: id }));
  },
  offer(at, members, order) {
    const target = at.piece(order.target);
    const bowmen = bearingOn(at, linkedOf(at, members), target);
    const [sample] = bowmen.flatMap((man) => arrowAt(at, man, target, bowmen.length) ?? []);
    return {
      label: phrase('do.volley', { count: bowmen.length, target }),
      picks: [{ piece: target.id }],
      tone: 'attack',
      preview: { ...shotPreview(at, sample!), hexes: at.map.grid.within(target.hex, 2) },
    };
  },
  answer(turn, members, order) {
    const target = turn.piece(order.target);
    const waiting = idsOf(bearingOn(turn, linkedOf(turn, members), target));
    turn.next({ kind: 'aimVolley', centre: target.hex, waiting, shots: [] });
  },
};

function forming(formation: Formation, fits: (at: MedievalPosition, man: Piece) => boolean): Undertaking {
  const { least, rule } = FORMATIONS[formation];
  const able = (at: MedievalPosition, man: Piece): boolean =>
    isFit(man) && !is(man, 'mounted') && !is(man, formation) && men.hasShield(at, man) && fits(at, man);
  return {
    rule,
    candidates(at, lead, enough = Infinity) {
      const chain = able(at, lead) ? chainOf(at, lead, (man) => able(at, man), Math.max(least, enough)) : [];
      return chain.length >= least ? chain : [];
    },
    choices(at, members) {
      const band = new Set(members);
      if (band.size < least || chainOf(at, members[0]!, (man) => band.has(man)).length < band.size) return [];
      return formation === 'spear-wall'
        ? DIRECTIONS.map((_, facing) => ({ kind: 'form', facing }))
        : [{ kind: 'form' }];
    },
    offer: (at, _, { facing }: Action) =>
      facing === undefined
        ? button('do.form', {}, { main: true })
        : button('do.formFacing', { way: text(`way.${at.map.grid.sides[facing]}`) }),
    answer(turn, members, { facing }: Action) {
      tell(turn, rule, 'formed', { men: members, name: nameOf(formation) });
      for (const man of members) {
        dropOut(turn, man, 'reformed');
        mark(turn, man, formation);
        face(turn, man, facing ?? null);
      }
    },
  };
}

const UNDERTAKINGS: Record<Party, Undertaking> = {
  march: marching,
  attack: attacking,
  volley: volleying,
  'shield-wall': forming('shield-wall', (at, man) => isIdle(at, man) && isDrilled(at, man)),
  'spear-wall': forming(
    'spear-wall',
    (at, man) =>
      men.isElite(at, man) &&
      has(at, man, 'polearm') &&
      !is(man, 'shield-wall') &&
      !is(man, 'charging') &&
      meleeOpens(at),
  ),
};

/** The deed of calling others together. */
export function calling(purpose: Party): Deed {
  return {
    kinds: ['call'],
    choices: (at, lead) =>
      UNDERTAKINGS[purpose].candidates(at, lead, 2).length > 1 ? [{ kind: 'call', piece: lead.id, how: purpose }] : [],
    offer: (_, __, { how }) => button(`do.call.${how}`),
    answer(turn, lead, { how }) {
      const undertaking = UNDERTAKINGS[how as Party];
      const candidates = undertaking.candidates(turn, lead);
      const members = idsOf(undertaking.usual?.(turn, candidates) ?? candidates);
      turn.next({ kind: 'party', purpose: how as Party, lead: lead.id, members });
    },
  };
}

export const party: Asking<'party'> = {
  side: (at) => at.board.turn.side,
  prompt: (at, { purpose, lead, members }) => ({
    rule: UNDERTAKINGS[purpose].rule,
    text: phrase(`ask.party.${purpose}`, { count: members.length, man: at.piece(lead) }),
    selected: members,
  }),
  refuse: (at, { purpose, members }, picks) => UNDERTAKINGS[purpose].refuse?.(at, piecesOf(at, members), picks),
  choices(at, { purpose, lead, members }) {
    const joined = new Set(members);
    const others = UNDERTAKINGS[purpose].candidates(at, at.piece(lead)).slice(1);
    return [
      ...UNDERTAKINGS[purpose].choices(at, piecesOf(at, members)),
      ...others.map(({ id }) => ({ kind: joined.has(id) ? 'drop' : 'join', piece: id })),
      { kind: 'cancel' },
    ];
  },
  offer(at, { purpose, members }, order: Order) {
    const { kind, piece } = order;
    if (kind === 'cancel') return button('do.cancel');
    if (kind !== 'join' && kind !== 'drop') return UNDERTAKINGS[purpose].offer(at, piecesOf(at, members), order);
    return { label: phrase(`do.${kind}`, { man: at.piece(piece) }), picks: [{ piece }], tone: 'select' };
  },
  answer(turn, step, order: Order) {
    const [{ purpose, members }, { kind, piece }] = [step, order];
    if (kind === 'join') turn.next({ ...step, members: [...members, piece] });
    else if (kind === 'drop') turn.next({ ...step, members: members.filter((id) => id !== piece) });
    else if (kind !== 'cancel') UNDERTAKINGS[purpose].answer(turn, piecesOf(turn, members), order);
  },
};
