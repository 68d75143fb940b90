import type { HexId, Piece } from '../../../engine';
import { cellsOf, columnFor } from '../../../mechanics';
import { reckon, resultOf } from '../rules/clash';
import { meaningsOf } from '../rules/dice';
import type { Harm, Result } from '../rules/effects/effect';
import type { MedievalPosition, Melee, Shot } from '../rules/game';
import { footingAt } from '../rules/ground';
import { OUTCOMES } from '../rules/harm';
import { has, is, isWounded, kitOf } from '../rules/men';
import { shotRoll } from '../rules/shots';
import { valueOf } from '../rules/values';

/** The shares of a man's worth that he loses with a wound, and while he lies stunned. */
export const WOUND = 0.45;
export const STUN = 0.3;
export const HORSE = 0.3;
const RECOIL = 0.04;

/** His points (M1.6) and his strength in a fight. */
export function worthOf(at: MedievalPosition, man: Piece): number {
  const { worth, att, def, missile } = kitOf(at, man);
  return 0.3 + 0.5 * worth + 0.02 * (att + def) + (missile ? 0.1 : 0);
}

/** What losing him would cost, special rules and all. */
export function stakeOf(at: MedievalPosition, man: Piece): number {
  return worthOf(at, man) + (at.aims?.stake(man) ?? 0);
}

/** M2.2, M6.6: what a result costs the man it falls on. */
function lossTo(at: MedievalPosition, man: Piece, result: Result): number {
  const { harm, horse } = OUTCOMES[result] ?? {};
  const [worth, stunned] = [stakeOf(at, man), is(man, 'stunned')];
  const death = worth * (1 - (isWounded(man) ? WOUND : 0) - (stunned ? STUN / 2 : 0));
  const frail = isWounded(man) || stunned;
  const losses: Record<Harm, number> = {
    kill: death,
    wound: frail ? death : worth * WOUND,
    stun: frail ? death : has(at, man, 'tough') ? RECOIL : worth * STUN,
    'knock-out': stunned ? 0 : death * 0.45,
    prone: stunned ? 0 : 0.1,
    recoil: stunned ? death : RECOIL,
  };
  return (harm ? losses[harm] : 0) + (horse ? HORSE : 0);
}

/** What a combat should gain, by the rules' own reckoning. */
export function meleeGain(at: MedievalPosition, melee: Melee, chargingTo?: HexId): number {
  const reckoning = reckon(at, melee, chargingTo);
  const { cells, attacker, defender } = reckoning;
  let gain = 0;
  for (const cell of new Set(cells)) {
    const { result } = resultOf(at, reckoning, cell);
    const worth = OUTCOMES[result]?.on === 'attackers' ? -lossTo(at, attacker, result) : lossTo(at, defender, result);
    gain += worth * cells.filter((other) => other === cell).length;
  }
  return gain / cells.length;
}

/** What a shot should gain. `ruin` is the worth of hitting a structure or a hex. */
export function shotGain(at: MedievalPosition, shot: Shot, ruin: () => number): number {
  const hits = meaningsOf(shotRoll(at, shot));
  let gain = 0;
  for (const hit of new Set(hits)) {
    if (hit === 'miss') continue;
    gain += (hit === 'hit' ? ruin() : lossTo(at, at.piece(shot.target!), hit)) * hits.filter((it) => it === hit).length;
  }
  return gain / hits.length;
}

/** A man's part in a combat, near enough for choosing where to stand. */
export class Fighter {
  readonly att: number;
  readonly def: number;
  private readonly byColumn: (number | undefined)[] = [];

  constructor(
    private readonly at: MedievalPosition,
    readonly man: Piece,
  ) {
    const pike = has(at, man, 'pike') && !is(man, 'stunned') ? 5 : 0;
    this.att = (valueOf(at, man, 'att') + pike) * (has(at, man, 'two-handed') ? 2 : 1);
    this.def = valueOf(at, man, 'def') + pike;
  }

  /** What an attack on him should gain, if it is worth making. `shift` is in columns. */
  suffers(att: number, attackers: number, shift: number, hex = this.man.hex): number {
    if (attackers === 0) return 0;
    const { at, man } = this;
    const table = at.rules.meleeTable[is(man, 'mounted') ? 'riders' : 'foot'];
    const odds = Math.max(0, columnFor(table, att / this.def));
    const shifted = odds + shift + Number(attackers > 1) - footingAt(at, hex).melee;
    const column = Math.max(0, Math.min(table.columns.length - 1, shifted));
    return (this.byColumn[column] ??= this.gainIn(cellsOf(table, column)));
  }

  private gainIn(cells: readonly Result[]): number {
    const { at, man } = this;
    const rolled = has(at, man, 'armour') ? [...cells.slice(1), cells.at(-1)!] : cells;
    const gain = rolled.reduce(
      (sum, cell) => sum + (cell === 'AW' ? -WOUND : cell === 'AR' ? 0 : lossTo(at, man, cell)),
      0,
    );
    return Math.max(0, gain / rolled.length);
  }
}
