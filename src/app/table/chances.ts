import { text, type Board } from '../../engine';
import type { PieceOdds } from '../../engine/odds/odds';
import { t } from '../words';
import type { Table } from './table';

/** What may befall a piece, in words. For the `target` of an attack, what cannot happen is worth saying too. */
export function chancesOf({ say, look }: Table, odds: PieceOdds, board: Board, target: boolean): [string, number][] {
  const { strength = 0, type = '' } = board.pieces[odds.piece] ?? {};
  const frail = strength <= 1;
  const harm = look.pieces[type]?.harm;
  const chances: [string, number][] = [
    [harm ? say(harm.hurt) : t('odds.hurt'), frail ? 0 : odds.hurt],
    [harm ? say(harm.destroyed) : t(frail ? 'odds.killed' : 'odds.destroyed'), odds.destroyed],
    [t('odds.displaced'), odds.displaced],
    ...Object.entries(odds.marked)
      .filter(([, chance]) => chance + odds.destroyed < 1 - 1e-9)
      .map(([marker, chance]): [string, number] => [say(text(`marker.${marker}`)), chance]),
  ];
  return chances.filter(([, chance]) => chance > 0 || (target && !frail));
}
