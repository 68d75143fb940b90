import {
  DIRECTIONS,
  NOWHERE,
  pathOf,
  text,
  who,
  type HexId,
  type Piece,
  type Refusal,
  type RuleId,
  type Target,
} from '../../../../engine';
import { declare, meleePreview, supportersOf } from '../combat';
import { commandOf, isDrilled } from '../command';
import type { MedievalPosition, MedievalTurn, Party, StepCalled } from '../game';
import { isEngaged, manAt } from '../ground';
import { dropOut, face } from '../harm';
import * as men from '../men';
import { apart, has, idsOf, is, isFit, isIdle, kitOf, mark, piecesOf } from '../men';
import { any, asking, declining, type Deeds, type Option } from '../options';
import { allWays, type Way } from '../routes';
import { whyNoVolley } from '../shooting-refusals';
import { shotPreview } from '../shots';
import { lookout } from '../sight';
import { volleyShots } from '../steps/shooting';
import { chainOf, FORMATIONS, type Formation } from '../upkeep';
import { mvtOf } from '../values';
import { button, nameOf, phrase, tell, why } from '../words';
import { alliesOf, chargersOf, meleeOpens, quarryOf, targetsOf } from './attacks';
import { hasWholeMove, march, movesOf } from './movement';
import { mayShoot } from './shooting';

/** Something that several do together. The first of each list is the man who called them. */
interface Undertaking {
  rule: RuleId;
  /** All who could take part; none if he cannot call them. */
  candidates(at: MedievalPosition, lead: Piece): Piece[];
  /** Those who take part unless the player says otherwise. Left out, it is all of them. */
  usual?(at: MedievalPosition, candidates: readonly Piece[]): Piece[];
  options(at: MedievalPosition, members: readonly Piece[]): Iterable<Option>;
  refuse?(at: MedievalPosition, members: readonly Piece[], picks: readonly Target[]): Refusal;
}

function friendsWho(at: MedievalPosition, lead: Piece, fits: (man: Piece) => boolean): Piece[] {
  return fits(lead) ? [lead, ...men.activeOf(at, lead.side).filter((man) => man !== lead && fits(man))] : [];
}

function canMarch(at: MedievalPosition, man: Piece): boolean {
  return isFit(man) && hasWholeMove(at, man) && !isEngaged(at, man);
}

/** M4.9: each man makes for the hex that keeps his place in the group, the foremost first. */
const marching: Undertaking = {
  rule: 'M4.9',
  candidates: (at, lead) => friendsWho(at, lead, (man) => apart(at, man, lead) <= 8 && canMarch(at, man)),
  usual(at, [lead, ...others]) {
    const group = [lead!];
    const alike = others.filter((man) => is(man, 'mounted') === is(lead!, 'mounted'));
    for (const member of group)
      group.push(...alike.filter((man) => !group.includes(man) && apart(at, man, member) <= 2));
    return group;
  },
  *options(at, members) {
    const { grid } = at.map;
    const lead = members[0]!;
    const ways = new Map(
      allWays(at, lead, { mp: mvtOf(at, lead) })
        .toReversed()
        .map((way) => [way.hex, way]),
    );
    for (const [hex, way] of ways) {
      // A click on a friend adds him or leaves him out.
      if (manAt(at, hex)) continue;
      const [across, down] = [grid.across(hex) - grid.across(lead.hex), grid.row(hex) - grid.row(lead.hex)];
      const ahead = (man: Piece): number => across * grid.across(man.hex) + 3 * down * grid.row(man.hex);
      const goalOf = (man: Piece): HexId => {
        const goal = grid.offset(man.hex, across, down);
        return goal === NOWHERE ? hex : goal;
      };
      yield {
        action: { kind: 'march', hex },
        offer: () => ({
          label: phrase('do.march', { to: { hex } }),
          picks: [{ hex }],
          path: [lead.hex, ...pathOf(way)],
          tone: 'move',
          preview: { reasons: [why('M4.9', 'march.places')], hexes: members.map(goalOf) },
        }),
        take(turn) {
          const order = members.toSorted((a, b) => ahead(b) - ahead(a));
          turn.next(...order.map((man) => ({ kind: 'follow', piece: man.id, goal: goalOf(man) }) as const));
        },
      };
    }
  },
};

/** He comes as near his place as he can without laying himself open to a blow. */
export function follow(turn: MedievalTurn, { piece, goal }: StepCalled<'follow'>): void {
  const man = turn.piece(piece);
  if (!canMarch(turn, man)) return;
  const gap = (hex: HexId): number => turn.map.grid.distance(hex, goal);
  const safe = movesOf(turn, man).filter(({ risk }) => risk === 0);
  const way = safe.reduce<Way | undefined>(
    (best, it) => (gap(it.hex) < gap(best?.hex ?? man.hex) ? it : best),
    undefined,
  );
  if (way) march(turn, man, way);
}

/** M6.2, M10.2: several against one, or one against several. */
const attacking: Undertaking = {
  rule: 'M6.2',
  candidates(at, lead) {
    const targets = targetsOf(at, lead).filter(
      (target) => quarryOf(at, lead) || chargersOf(at, lead, target).length === 0,
    );
    const fighters = [...new Set([lead, ...targets.flatMap((target) => alliesOf(at, lead, target))])];
    const all = [...fighters, ...targets, ...supportersOf(at, fighters)];
    return targets.length > 0 && all.length > 2 ? all : [];
  },
  usual(at, [lead, ...others]) {
    const target = others.find(({ side }) => side !== lead!.side)!;
    return [lead!, ...alliesOf(at, lead!, target), target];
  },
  *options(at, members) {
    const lead = members[0]!;
    const [friends, foes] = [
      members.filter(({ side }) => side === lead.side),
      members.filter(({ side }) => side !== lead.side),
    ];
    const fighters = friends.filter((man) => foes.every((foe) => targetsOf(at, man).includes(foe)));
    if (!foes[0] || !fighters.includes(lead) || (fighters.length > 1 && foes.length > 1)) return;
    const helpers = friends.filter((man) => !fighters.includes(man));
    const able = supportersOf(at, fighters, foes);
    if (
      helpers.some((man) => !able.includes(man)) ||
      chargersOf(at, lead, foes[0]).some((man) => !fighters.includes(man))
    )
      return;
    const melee = { attackers: idsOf(fighters), defenders: idsOf(foes), supporters: idsOf(helpers) };
    yield {
      action: { kind: 'attack' },
      offer: () => ({ ...meleePreview(at, melee, 'do.joint'), picks: [], main: true }),
      take: (turn) => declare(turn, melee),
    };
  },
};

const SMALLEST_VOLLEY = 3;

function isBowman(at: MedievalPosition, man: Piece): boolean {
  return kitOf(at, man).missile?.kind === 'bow' && mayShoot(at, man, 'offensive') && isDrilled(at, man);
}

/** M17.4: those of some bowmen who are in command, or within 3 of another. */
function linkedOf(at: MedievalPosition, bowmen: readonly Piece[]): Piece[] {
  const commanded = commandOf(at, at.board.turn.side);
  return bowmen.filter((man) => commanded(man.hex) || bowmen.some((it) => it !== man && apart(at, it, man) <= 3));
}

/** All who could join in a volley, whoever called it. None if it would have no mark. */
function volleyers(at: MedievalPosition): Piece[] {
  const bowmen = men.activeOf(at, at.board.turn.side).filter((man) => isBowman(at, man));
  const linked = linkedOf(at, bowmen);
  return linked.length >= SMALLEST_VOLLEY && any(volleying.options(at, linked)) ? linked : [];
}

/** M17.4 */
const volleying: Undertaking = {
  rule: 'M17.4',
  refuse: whyNoVolley,
  candidates(at, lead) {
    const bowmen = isBowman(at, lead) ? volleyers(at) : [];
    return bowmen.includes(lead) ? [lead, ...bowmen.filter((man) => man !== lead)] : [];
  },
  *options(at, members) {
    const lead = members[0]!;
    const spotted = lookout(at, lead.side);
    const linked = linkedOf(at, members);
    // Who can reach whom, worked out once for every aiming point.
    const reach = linked.map((man) => volleyShots(at, man, undefined, linked.length, spotted));
    for (const target of men.foesOf(at, lead)) {
      const near = reach.map((shots) => shots.filter(({ hex }) => at.map.grid.distance(hex, target.hex) <= 2));
      const waiting = idsOf(linked.filter((_, index) => near[index]!.length > 0));
      const sample = near.flat().find((shot) => shot.target === target.id);
      if (!sample || waiting.length < SMALLEST_VOLLEY) continue;
      yield {
        action: { kind: 'volley', target: target.id },
        offer: () => ({
          label: phrase('do.volley', { count: waiting.length, target }),
          picks: [who(target)],
          tone: 'attack',
          preview: {
            ...shotPreview(at, { ...sample, volley: waiting.length }),
            hexes: at.map.grid.within(target.hex, 2),
          },
        }),
        take: (turn) => turn.next({ kind: 'aimVolley', centre: target.hex, waiting, shots: [] }),
      };
    }
  },
};

function forming(formation: Formation, fits: (at: MedievalPosition, man: Piece) => boolean): Undertaking {
  const { least, rule } = FORMATIONS[formation];
  const able = (at: MedievalPosition, man: Piece): boolean =>
    isFit(man) && !is(man, 'mounted') && !is(man, formation) && men.hasShield(at, man) && fits(at, man);
  const facings = formation === 'spear-wall' ? [...DIRECTIONS.keys()] : [null];
  return {
    rule,
    candidates(at, lead) {
      const chain = able(at, lead) ? chainOf(at, lead, (man) => able(at, man)) : [];
      return chain.length >= least ? chain : [];
    },
    *options(at, members) {
      if (members.length < least || chainOf(at, members[0]!, (man) => members.includes(man)).length < members.length)
        return;
      for (const facing of facings) {
        yield {
          action: { kind: 'form', ...(facing !== null && { facing }) },
          offer: () =>
            facing === null
              ? button('do.form', {}, { main: true })
              : button('do.formFacing', { way: text(`way.${DIRECTIONS[facing]}`) }),
          take(turn) {
            tell(turn, rule, 'formed', { men: members, name: nameOf(formation) });
            for (const man of members) {
              dropOut(turn, man, 'reformed');
              mark(turn, man, formation);
              face(turn, man, facing);
            }
          },
        };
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
export function calling(purpose: Party): Deeds {
  return function* (at, lead) {
    const undertaking = UNDERTAKINGS[purpose];
    const candidates = undertaking.candidates(at, lead);
    if (candidates.length < 2) return;
    yield {
      action: { kind: 'call', piece: lead.id, how: purpose },
      offer: () => button(`do.call.${purpose}`),
      take: (turn) =>
        turn.next({
          kind: 'party',
          purpose,
          lead: lead.id,
          members: idsOf(undertaking.usual?.(turn, candidates) ?? candidates),
        }),
    };
  };
}

export const callVolley: Deeds = Object.assign(calling('volley'), { doers: volleyers });

export const party = asking<'party'>({
  side: (at) => at.board.turn.side,
  prompt: (at, { purpose, lead, members }) => ({
    rule: UNDERTAKINGS[purpose].rule,
    text: phrase(`ask.party.${purpose}`, { count: members.length, man: at.piece(lead) }),
    selected: members,
  }),
  refuse: (at, { purpose, members }, picks) => UNDERTAKINGS[purpose].refuse?.(at, piecesOf(at, members), picks),
  *options(at, step) {
    const undertaking = UNDERTAKINGS[step.purpose];
    yield* undertaking.options(at, piecesOf(at, step.members));
    for (const man of undertaking.candidates(at, at.piece(step.lead)).slice(1)) {
      const joins = !step.members.includes(man.id);
      const members = joins ? [...step.members, man.id] : step.members.filter((id) => id !== man.id);
      yield {
        action: { kind: joins ? 'join' : 'drop', piece: man.id },
        offer: () => ({ label: phrase(joins ? 'do.join' : 'do.drop', { man }), picks: [who(man)], tone: 'select' }),
        take: (turn) => turn.next({ ...step, members }),
      };
    }
    yield declining('cancel', () => button('do.cancel'));
  },
});
