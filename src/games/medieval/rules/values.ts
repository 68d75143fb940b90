import type { Piece } from '../../../engine';
import { sumOf } from '../../../mechanics';
import { effectsOn, terms, type Named } from './effects';
import type { Value } from './effects/effect';
import type { MedievalPosition, MedievalSetting } from './game';
import { doneBy, has, is, kitOf } from './men';

type Ruled = Pick<MedievalSetting, 'survey' | 'rules'>;

/** What makes a man use his wounded value, if anything does. */
export function weakness(at: Ruled, man: Piece, value: Value): Named | undefined {
  return effectsOn(at, { me: man }, 'halves').find(({ halves }) => halves?.includes(value));
}

/** M2.1, M2.3, M2.5: a value as it stands now, before any weapon or circumstance. */
export function valueOf(at: Ruled, man: Piece, value: Value): number {
  const kit = kitOf(at, man);
  const saddle = is(man, 'mounted') ? kit.mounted : undefined;
  if (value === 'mvt' && saddle) return at.rules.horse[is(man, 'horse-wounded') ? 'wounded' : 'sound'];
  if (value === 'def' && is(man, 'stunned')) return has(at, man, 'armour') ? 2 : 1;
  const full = value === 'mvt' ? kit.mvt : (saddle ?? kit)[value];
  return weakness(at, man, value) ? Math.ceil(full / 2) : full;
}

export function mvtOf(at: MedievalPosition, man: Piece): number {
  return Math.max(1, valueOf(at, man, 'mvt') + sumOf(terms(at, { me: man }, 'movement', {})));
}

export function mpLeft(at: MedievalPosition, man: Piece): number {
  return Math.max(0, mvtOf(at, man) - (doneBy(at, man).spent ?? 0));
}

/** His ATT outside a combat: against a structure, or to demand surrender. */
export function mightOf(at: MedievalPosition, man: Piece): number {
  const times = terms(at, { me: man }, 'attackTimes', {});
  return Math.floor(times.reduce((value, { amount }) => value * amount, valueOf(at, man, 'att')));
}

/** M11.3, M4.1: standing up never takes more than a whole move. */
export function standingCost(at: MedievalPosition, man: Piece): number {
  return Math.min(mvtOf(at, man), has(at, man, 'armour') ? 4 : 3);
}
