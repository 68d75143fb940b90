import type { Piece } from '../../../engine/board';
import type { HexId } from '../../../hex/grid';
import { cellsOf, columnFor } from '../../../mechanics/result-table';
import { reckon } from '../clash';
import { meaningsOf } from '../dice';
import type { MedievalPosition, Melee, Shot } from '../game';
import { footingAt } from '../ground';
import { has, is, isWounded, kitOf } from '../men';
import { shotRoll } from '../shots';
import { valueOf } from '../values';

/** The shares of a man's worth that he loses with a wound, and while he lies stunned. */
export const WOUND = 0.45;
export const STUN = 0.3;

/** His points (M1.6) and his strength in a fight. */
export function worthOf(at: MedievalPosition, man: Piece): number {
  const { worth, att, def, missile } = kitOf(at, man);
  return 0.3 + 0.5 * worth + 0.02 * (att + def) + (missile ? 0.1 : 0);
}

/** M2.2, M6.6: what each result costs a man. */
function lossesOf(at: MedievalPosition, man: Piece): Record<string, number | undefined> {
  const worth = worthOf(at, man);
  const death = worth * (1 - (isWounded(man) ? WOUND : 0) - (is(man, 'stunned') ? STUN / 2 : 0));
  const frail = isWounded(man) || is(man, 'stunned');
  const [DW, DS] = frail ? [death, death] : [worth * WOUND, has(at, man, 'tough') ? 0.04 : worth * STUN];
  return { DK: death, DW, DS, HW: DW + 0.3, HS: DS + 0.3, DR: is(man, 'stunned') ? death : 0.04 };
}

function gainOf(at: MedievalPosition, cells: readonly string[], man: Piece, target: Piece): number {
  const [dealt, risked] = [lossesOf(at, target), lossesOf(at, man).DW!];
  let gain = 0;
  for (const cell of cells) gain += cell === 'AW' ? -risked : cell === 'AR' ? -0.03 : (dealt[cell] ?? 0);
  return gain / cells.length;
}

/** What a combat should gain, by the rules' own reckoning. */
export function meleeGain(at: MedievalPosition, melee: Melee, chargingTo?: HexId): number {
  const { cells, attacker, defender } = reckon(at, melee, chargingTo);
  return gainOf(at, cells, attacker, defender);
}

export function shotGain(at: MedievalPosition, shot: Shot, target: Piece): number {
  return gainOf(at, meaningsOf(shotRoll(at, shot)), target, target);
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

  private gainIn(cells: readonly string[]): number {
    const { at, man } = this;
    const rolled = has(at, man, 'armour') ? [...cells.slice(1), cells.at(-1)!] : cells;
    const losses = lossesOf(at, man);
    const gain = rolled.reduce((sum, cell) => sum + (cell === 'AW' ? -WOUND : (losses[cell] ?? 0)), 0);
    return Math.max(0, gain / rolled.length);
  }
}
