import type { Trace } from '../../battlefield/contract';
import { NOBODY, NOWHERE, sideNamed, type Setting, type SideId } from '../../engine';
import type { SeenMove } from '../../host/seat';

/** The moves, attacks and losses since a side last moved or fought in a turn of its own. */
export function tracesFor({ scenario, map }: Setting, moves: readonly SeenMove[], viewer: SideId): Trace[] {
  const pieces = scenario.pieces.map(({ hex, side }) => ({
    hex: map.grid.parse(hex),
    side: sideNamed(scenario, side),
  }));
  let traces: Trace[] = [];
  let turnOf = NOBODY;
  for (const { side, events } of moves) {
    const own = side === viewer && (turnOf === viewer || turnOf === NOBODY);
    for (const event of events) {
      if (event.kind === 'turn') turnOf = event.side;
      else if (event.kind === 'add' || event.kind === 'hide') pieces[event.piece.id] = { ...event.piece };
      else if (event.kind === 'combat') traces.push({ kind: 'attack', side: event.side, path: [event.from, event.to] });
      else if (event.kind === 'strength' && event.strength < event.was) {
        const [hex = NOWHERE, loss] = [pieces[event.piece]?.hex, event.was - event.strength];
        const earlier = traces.find((trace) => trace.kind === 'loss' && trace.hex === hex);
        if (earlier?.kind === 'loss') earlier.loss += loss;
        else traces.push({ kind: 'loss', hex, loss });
      } else if (event.kind === 'move' && event.path.length > 0) {
        const first = pieces[event.pieces[0]!];
        if (first && event.manner !== 'place')
          traces.push({ kind: 'trail', side: first.side, path: [first.hex, ...event.path] });
        for (const id of event.pieces) if (pieces[id]) pieces[id].hex = event.path.at(-1)!;
      }
    }
    if (side === NOBODY || (own && events.some(({ kind }) => kind === 'move' || kind === 'combat' || kind === 'turn')))
      traces = [];
  }
  return traces;
}
