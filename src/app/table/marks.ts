import type { Mark } from '../../battlefield/art/marks';
import { hexesOf, inForce, specialMarks, type Board, type HexId, type Setting, type SpecialMark } from '../../engine';
import { bearsOn } from '../../engine/special/upkeep';
import { t } from '../words';

function labelOf({ scenario }: Pick<Setting, 'scenario'>, { kind, trigger, points = 0, active }: SpecialMark): string {
  const { when = {}, secret } = scenario.triggers![trigger]!;
  const { round, side: _, ...more } = when;
  if (kind === 'objective') return String(points);
  if (kind === 'exit') return t(points > 0 ? 'mark.exit.for' : 'mark.exit', { points });
  if (kind !== 'enter') return '';
  if (!active && round !== undefined && Object.keys(more).length === 0) return t('round', { number: round });
  return t(secret === undefined || active ? 'mark.enter' : 'mark.secret');
}

/** What the map shows of the special rules in `known`. A stance binds no person, so only its designer sees it. */
export function marksOn(
  known: Pick<Setting, 'scenario' | 'map'>,
  board: Board,
  stances = false,
): (Mark & SpecialMark)[] {
  if (!known.scenario.triggers) return [];
  return specialMarks(known, board)
    .filter(({ kind }) => stances || kind !== 'stance')
    .map((mark) => ({ ...mark, label: labelOf(known, mark) }));
}

export function marksAt(known: Setting, board: Board, hex: HexId): SpecialMark[] {
  return marksOn(known, board).filter(({ hexes }) => hexes.includes(hex));
}

/** The rules, by their places, that mark a hex, have changed its terrain, or bear on a piece in it. */
export function rulesAbout(known: Setting, board: Board, hex: HexId): number[] {
  const { triggers = [] } = known.scenario;
  const marked = marksAt(known, board, hex).map(({ trigger }) => trigger);
  const here = board.pieces.filter((piece) => piece.hex === hex && piece.own);
  const borne = inForce({ ...known, board }).flatMap(([effect, { trigger }]) =>
    effect.unit && here.some(bearsOn({ ...known, board }, effect)) ? trigger : [],
  );
  const changed = (index: number): boolean =>
    Boolean(board.special?.fired[index]) &&
    triggers[index]!.then.some(({ terrain, at }) => terrain && hexesOf(known.map.grid, at).includes(hex));
  return [...triggers.keys()].filter((index) => marked.includes(index) || borne.includes(index) || changed(index));
}
