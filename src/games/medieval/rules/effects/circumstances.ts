import { footingAt, levelAt, structureAt } from '../ground';
import { has, kitOf } from '../men';
import { coverAt } from '../sight';
import type { Effects } from './effect';

/** M17.4: the least number of shooters for each point of bonus. */
const VOLLEY_SIZES = [3, 6, 10];

/** What bears on everyone. */
export const circumstances: Effects = {
  outnumbering: {
    rule: 'M6.2',
    attackColumns: ({ melee }) => melee.attackers.length > melee.defenders.length && 1,
    defenceColumns: ({ melee }) => melee.defenders.length > melee.attackers.length && 1,
  },
  ground: {
    rule: 'M6.4',
    attackColumns: (_, me, at) => footingAt(at, me.hex).melee,
    defenceColumns: (_, me, at) => footingAt(at, me.hex).melee,
  },
  height: {
    rule: 'M6.4',
    attackColumns: ({ defender, melee }, me, at) =>
      melee.special !== 'leap' && !has(at, me, 'polearm') && Math.sign(levelAt(at, me.hex) - levelAt(at, defender.hex)),
  },
  range: { rule: 'M5.5', shooting: ({ band }) => band },
  night: { rule: 'M5.5', shooting: (_, __, at) => (at.rules.night ?? at.scenario.night) && 1 },
  cover: {
    rule: 'M5.4',
    cover: ({ shooter, shot }, _, at) => coverAt(at, shooter.hex, shot.hex, shot.indirect ?? false),
    parry: ({ cover }) => -cover,
  },
  volley: { rule: 'M17.4', shooting: ({ shot }) => -VOLLEY_SIZES.filter((size) => size <= (shot.volley ?? 0)).length },
  indirect: { rule: 'M17.4', shooting: ({ shot }) => shot.volley !== undefined && shot.indirect && 2 },
  accurate: { rule: 'M19.3', shooting: (_, me, at) => at.survey.works[me.id]?.engine?.accurate && -1 },
  'swift-missile': {
    rule: 'M13.5',
    parry: ({ shooter }, _, at) => ['bow', 'crossbow'].includes(kitOf(at, shooter).missile?.kind ?? '') && 1,
  },
  width: { rule: 'M12.1', jumpLoad: ({ width }) => width > 1 && width },
  drop: { rule: 'M12.1', jump: ({ drop }) => 2 * drop },
  masonry: {
    rule: 'M12.3',
    climb: ({ to }, me, at) =>
      footingAt(at, levelAt(at, to) > levelAt(at, me.hex) ? to : me.hex).is.includes('masonry') && 2,
  },
  'bare-hands': {
    rule: 'M14.1',
    ignition: ({ projected }, me, at) => !projected && !has(at, me, 'torch') && !has(at, me, 'incendiaries') && -3,
  },
  canvas: { rule: 'M14.1', ignition: ({ hex }, _, at) => structureAt(at, hex)?.type === 'tent' && -1 },
};
