import type { Piece } from '../../../../engine';
import type { MedievalPosition } from '../game';
import { isEngaged, neighboursOf } from '../ground';
import { hates, is, isActive, isWounded, kitOf } from '../men';
import { inFront } from '../sight';
import type { Effects } from './effect';

/** M9.8 */
function backing(_: unknown, me: Piece, at: MedievalPosition): number {
  const friends = neighboursOf(at, me.hex).filter(
    (man) => man.side === me.side && isActive(man) && !isEngaged(at, man),
  );
  return friends.reduce((sum, friend) => {
    const kit = kitOf(at, friend);
    const { def } = (is(friend, 'mounted') && kit.mounted) || kit;
    return sum + (isWounded(friend) || is(friend, 'pinned') ? Math.ceil(def / 2) : def);
  }, 0);
}

function faces(at: MedievalPosition, me: Piece, foe: Piece): boolean {
  return me.facing !== null && inFront(at.map.grid, me.hex, me.facing, foe.hex);
}

/** States, formations and temperaments. Where two change the same harm, the first listed prevails. */
export const states: Effects = {
  wounded: { rule: 'M2.1', halves: ['att', 'def', 'mvt'], shooting: 2, parry: 2, jumpLoad: 1, climb: 2, rage: 2 },
  mounted: { rule: 'M5.5', shooting: 1 },
  pinned: { rule: 'M8.1', halves: ['def'] },
  aiming: { rule: 'M8.5', shooting: ({ shot }, me, at) => at.vars.watched[me.id]?.includes(shot.target ?? -1) && -1 },
  kneeling: { rule: 'M9.8', cover: 1, defenceLent: backing },
  'shield-wall': { rule: 'M10.1', defenceColumns: 1, cover: 3 },
  captive: { rule: 'M11.1', halves: ['att', 'def'] },
  fatigued: {
    rule: 'M11.2',
    movement: -1,
    attackRoll: 1,
    shooting: 1,
    moraleRoll: 1,
    parry: 1,
    jump: 1,
    climb: 1,
    ignition: 1,
    rage: 1,
  },
  prone: { rule: 'M11.3', halves: ['att'] },
  enraged: { rule: 'M13.3', rage: 2 },
  exposed: { rule: 'M13.8', defenceColumns: -1 },
  panic: { rule: 'M15.8', attackColumns: -1, defenceColumns: -1 },
  rout: { rule: 'M15.9', defenceColumns: -1 },
  undisciplined: { rule: 'M16.3', mustCharge: 1, mustAdvance: 1 },
  braced: { rule: 'M17.1', defenceTimes: ({ charge }) => charge && 2 },
  'spear-wall': {
    rule: 'M17.2',
    attackColumns: -1,
    defenceColumns: ({ attacker }, me, at) => faces(at, me, attacker) && 1,
    cover: ({ shooter, shot }, me, at) => faces(at, { ...me, hex: shot.hex }, shooter) && 2,
  },
  hatred: {
    rule: 'M18.5',
    attackColumns: ({ defender }, me, at) => hates(at, me, defender) && 1,
    defenceColumns: ({ attacker }, me, at) => hates(at, me, attacker) && 1,
    mustCharge: ({ foe }, me, at) => hates(at, me, foe) && 1,
    mustAdvance: ({ foe }, me, at) => hates(at, me, foe) && 1,
  },
  frenzied: {
    rule: 'M18.7',
    attackTimes: 1.5,
    defenceTimes: 1.5,
    suffers: { recoil: null, stun: null, 'knock-out': null },
  },
  tough: { rule: 'M18.8', suffers: { recoil: null, stun: 'recoil', 'knock-out': 'recoil' } },
  fanatic: { rule: 'M18.3', suffers: { recoil: null } },
};
