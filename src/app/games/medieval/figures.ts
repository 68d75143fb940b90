import type { Board } from '../../../engine/board';
import type { Choice, Target } from '../../../engine/decision';
import { same } from '../../../engine/json';
import { text, type Value } from '../../../engine/text';
import type { HexId } from '../../../hex/grid';
import { choicesAfter, hexOf } from '../../play/picking';

/** What a pick on the board would cost in MP, or its odds. */
export interface Figure {
  hex: HexId;
  kind: 'cost' | 'odds';
  value: Value;
}

function figureOf({ label: { values = {} } }: Choice): Omit<Figure, 'hex'> | undefined {
  const { odds, hit, mp } = values;
  if (odds !== undefined) return { kind: 'odds', value: odds };
  if (hit !== undefined) return { kind: 'odds', value: text('panel.hit', { hit }) };
  return mp === undefined ? undefined : { kind: 'cost', value: mp };
}

/** A figure for each hex that can be picked next, unless the choices that it leads to differ. */
export function figuresFor(board: Board, choices: readonly Choice[], picks: readonly Target[]): Figure[] {
  const figures = new Map<HexId, Figure | undefined>();
  for (const choice of choicesAfter(choices, picks)) {
    const hex = hexOf(board, choice.picks[picks.length]);
    const figure = figureOf(choice);
    if (hex === undefined || !figure) continue;
    const differs = figures.has(hex) && !same(figures.get(hex)?.value, figure.value);
    figures.set(hex, differs ? undefined : { hex, ...figure });
  }
  return [...figures.values()].filter((figure) => figure !== undefined);
}
