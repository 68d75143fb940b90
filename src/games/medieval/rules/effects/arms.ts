import type { Piece } from '../../../../engine';
import type { MedievalPosition } from '../game';
import { groundIs, levelAt } from '../ground';
import { has, is, isDown } from '../men';
import type { Clash, Effects } from './effect';

/** M13.7 */
function pikeBonus({ melee, attacker, defender, charge }: Clash, me: Piece): number {
  if (isDown(me) || melee.supporters.includes(me.id)) return 0;
  const defending = melee.defenders.includes(me.id);
  if (!is(defending ? attacker : defender, 'mounted')) return 5;
  return defending && charge ? 15 : 10;
}

function levelsDiffer(at: MedievalPosition, { attacker, defender }: Clash): boolean {
  return levelAt(at, attacker.hex) !== levelAt(at, defender.hex);
}

/** Weapons, equipment and skills. */
export const arms: Effects = {
  armour: { rule: 'M2.4', jumpLoad: 1, climb: 1 },
  'two-handed': { rule: 'M13.1', attackTimes: 2, defenceColumns: -1, shotAt: -1 },
  polearm: {
    rule: 'M13.2',
    attackColumns: ({ defender, melee }, _, at) =>
      Number(groundIs(at, defender.hex, 'water')) + Number(melee.special === 'unhorse'),
  },
  'other-level': {
    rule: 'M13.2',
    attackColumns: (clash, _, at) => levelsDiffer(at, clash) && -1,
    inflicts: (clash, _, at) => levelsDiffer(at, clash) && { AR: '–', AW: '–', AP: '–' },
  },
  lance: {
    rule: 'M13.4',
    attackRoll: ({ charge }, me) => charge && is(me, 'mounted') && !is(me, 'lance-broken') && -1,
  },
  mace: { rule: 'M13.6', armour: 0 },
  pike: { rule: 'M13.7', attack: pikeBonus, defence: pikeBonus },
  piercing: { rule: 'M8.2', armourShotAt: 0, shooting: ({ band }) => band },
  marksman: { rule: 'M8.4', shooting: ({ shot }) => shot.when !== 'extra' && -1 },
  engine: { rule: 'M19.3', armourShotAt: 0 },
  horseman: {
    rule: 'M9.5',
    attackColumns: ({ melee }) => melee.special === 'unhorse' && 1,
    defenceColumns: ({ melee }) => melee.special === 'unhorse' && 1,
  },
  athletics: { rule: 'M12.1', jump: -2 },
  climber: { rule: 'M12.3', climb: -2 },
  rope: { rule: 'M12.3', climb: -2 },
  torch: { rule: 'M14.1', ignition: ({ projected }) => !projected && -5 },
  incendiaries: { rule: 'M14.1', ignition: ({ projected }, me, at) => (projected ? -4 : !has(at, me, 'torch') && -5) },
  engineer: { rule: 'M14.1', ignition: -2 },
  sapper: { rule: 'M14.1', ignition: -1 },
};
