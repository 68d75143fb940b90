import { useStore } from 'zustand';
import type { Overlay, Tone } from '../../../battlefield/contract';
import type { Offer, PieceId } from '../../../engine';
import { layered, pointingAt } from '../../table/hints';
import { useStudio } from '../studio';
import { reviewStore } from './use-review';

function showing({ picks, path, preview }: Offer, tone: Tone, arrow: Tone): Overlay {
  const line = path ?? (preview?.line && [preview.line.from, preview.line.to]);
  const pieces = picks.flatMap((pick) => ('piece' in pick ? pick.piece : []));
  const hexes = picks.flatMap((pick) => ('hex' in pick ? pick.hex : []));
  return layered(pointingAt({ pieces, hexes }, tone), { arrows: line ? [{ path: line, tone: arrow }] : [] });
}

/** The decision that is being reviewed: the move that was made in grey, the better one in gold, and the piece that the reason names. */
export function useReviewOverlay(): Overlay | undefined {
  const { studio, step } = useStudio();
  const shown = useStore(reviewStore(studio), (state) => (state.shown?.step === step ? state.shown : undefined));
  const offers = shown?.judged.shown;
  if (!offers) return undefined;
  const named = offers.reason.values?.unit as { piece: PieceId } | undefined;
  return layered(
    pointingAt(named && { pieces: [named.piece] }),
    showing(offers.made, 'spent', 'spent'),
    showing(offers.better, 'selected', 'move'),
  );
}
