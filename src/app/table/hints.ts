import type { Overlay, Tone } from '../../battlefield/contract';
import { positionOf, type Pointing, type Reason } from '../../engine';
import type { Showing } from './kit';
import { useLayers } from './layers';
import type { Table } from './table';

export type Concern = Pick<Reason, 'pieces' | 'hexes'>;

/** Lights up what a statement is about. */
export function pointingAt(concern: Concern | undefined, tone: Tone = 'focus'): Partial<Overlay> {
  return {
    pieces: concern?.pieces?.map((piece) => ({ piece, tone })),
    hexes: concern?.hexes?.map((hex) => ({ hex, tone })),
  };
}

/** Where layers give a hex or a piece different tones, the last wins. A washed area lies under any other. */
export function layered(...layers: (Partial<Overlay> | undefined)[]): Overlay {
  const hexes = layers.flatMap((layer) => layer?.hexes ?? []);
  const pieces = layers.flatMap((layer) => layer?.pieces ?? []);
  return {
    hexes: [...new Map(hexes.map((hint) => [`${hint.hex} ${hint.tone === 'area'}`, hint])).values()],
    pieces: [...new Map(pieces.map((hint) => [hint.piece, hint])).values()],
    arrows: layers.flatMap((layer) => layer?.arrows ?? []),
    regions: layers.flatMap((layer) => layer?.regions ?? []),
    danger: layers.flatMap((layer) => layer?.danger ?? []),
    traces: layers.flatMap((layer) => layer?.traces ?? []),
    sight: layers.findLast((layer) => layer?.sight)?.sight,
  };
}

/** What the game itself draws for whatever is pointed at or picked. */
export function useGameHints({ setting, say }: Table, { board, spot, deciding }: Showing): Partial<Overlay> {
  const layers = useLayers();
  const { regions, ...hints } =
    setting.ruleset.hints?.(positionOf(setting, board), { spot, deciding, layers } as Pointing) ?? {};
  const said = regions?.map(({ label, ...region }) => ({
    ...region,
    label: label && { ...label, text: say(label.text) },
  }));
  return { ...hints, regions: said };
}
