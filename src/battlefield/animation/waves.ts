import type { GameEvent } from '../../engine';

/** Events to act out one after another, and the pieces and hexes that they have to themselves. */
interface Lane {
  events: GameEvent[];
  touches: Set<string>;
}

function touchedBy(event: GameEvent): string[] {
  const hexes = (...all: (number | undefined)[]): string[] =>
    all.flatMap((hex) => (hex === undefined ? [] : `hex ${hex}`));
  if (event.kind === 'combat' || event.kind === 'strike') return hexes(event.from, event.to);
  if (event.kind === 'roll') return hexes(event.hex);
  if (event.kind === 'move') return [...event.pieces.map(String), ...hexes(event.path.at(-1))];
  if (!('piece' in event)) return [];
  return typeof event.piece === 'number' ? [String(event.piece)] : [String(event.piece.id), ...hexes(event.piece.hex)];
}

/** A combat is kept whole, and so is whatever follows a strike or a roll outside one. */
function threadsOf(events: readonly GameEvent[]): GameEvent[][] {
  const threads: GameEvent[][] = [];
  // The first events may finish a combat that began earlier.
  const first = events.find(({ kind }) => kind === 'combat' || kind === 'combatEnd');
  let open = first?.kind === 'combatEnd';
  for (const event of events) {
    if (open && threads.length > 0 && event.kind !== 'combat') threads.at(-1)!.push(event);
    else threads.push([event]);
    if (event.kind === 'combatEnd') open = false;
    else if (['combat', 'strike', 'roll'].includes(event.kind)) open = true;
  }
  return threads;
}

/** Parts some events into waves, which come one after another. A wave's lanes do not touch, and go abreast. */
export function wavesOf(events: readonly GameEvent[]): GameEvent[][][] {
  const waves: Lane[][] = [[]];
  for (const thread of threadsOf(events)) {
    const touches = thread.flatMap(touchedBy);
    if (touches.length === 0) continue;
    const met = waves.at(-1)!.filter((lane) => touches.some((each) => lane.touches.has(each)));
    if (met.length > 1) waves.push([]);
    const lane = met.length === 1 ? met[0]! : { events: [], touches: new Set<string>() };
    if (lane.events.length === 0) waves.at(-1)!.push(lane);
    for (const event of thread) lane.events.push(event);
    for (const each of touches) lane.touches.add(each);
  }
  return waves.map((lanes) => lanes.map((lane) => lane.events));
}
