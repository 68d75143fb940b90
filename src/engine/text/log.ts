import type { HexId } from '../../hex/grid';
import { NOBODY, type PieceId } from '../state/board';
import type { GameEvent, Meaning, RollEvent } from '../state/events';
import { text, type RuleId, type Text } from './text';

/** One line of the battle log. */
export interface LogLine {
  /** The index of its event in the list it was made from. */
  at: number;
  event: GameEvent;
  text: Text;
  rule?: RuleId;
  pieces?: readonly PieceId[];
  hexes?: readonly HexId[];
}

export function meaningText(meaning: Meaning): Text {
  return text(`meaning.${meaning}`);
}

/** A face that stands for its own number needs no gloss. */
export function meansItself(face: number, meaning: Meaning | undefined): boolean {
  return meaning === face + 1;
}

function rollText({ purpose, die, faces, meanings }: RollEvent): Text {
  const dice = faces.map((face) => {
    const shown = text(`die-${die}.${face + 1}`);
    return meansItself(face, meanings[face])
      ? shown
      : text('log.die', { face: shown, meaning: meaningText(meanings[face] ?? '') });
  });
  return text('log.roll', { purpose, dice });
}

function isDrawBy(event: GameEvent | undefined, side: number): event is Extract<GameEvent, { kind: 'card' }> {
  return event?.kind === 'card' && event.drawn === true && event.card.owner === side;
}

/** A run of draws by one side makes one line, at its first. */
function drawText(events: readonly GameEvent[], at: number, side: number): Text | undefined {
  if (isDrawBy(events[at - 1], side)) return undefined;
  const faces: (string | null)[] = [];
  for (let event = events[at]; isDrawBy(event, side); event = events[++at]) faces.push(event.card.face);
  if (faces.includes(null)) return text('log.drawsUnseen', { side: { side }, count: faces.length });
  return text('log.draws', { side: { side }, cards: faces.map((face) => text(`card.${face}`)) });
}

/** The lines that some events make. Give it a side's view of them, and it tells only what that side knows. */
export function logLines(events: readonly GameEvent[]): LogLine[] {
  return events.flatMap((event, at): LogLine[] => {
    switch (event.kind) {
      case 'cue':
        return [{ at, event, text: event.text, rule: event.rule, pieces: event.pieces, hexes: event.hexes }];
      case 'roll':
        return [
          { at, event, text: rollText(event), rule: event.rule, hexes: event.hex === undefined ? [] : [event.hex] },
        ];
      case 'turn': {
        const values = { number: event.number, side: { side: event.side } };
        return [{ at, event, text: text(event.side === NOBODY ? 'log.round' : 'log.turn', values) }];
      }
      case 'card': {
        const drawn = event.drawn && event.card.owner !== NOBODY && drawText(events, at, event.card.owner);
        return drawn ? [{ at, event, text: drawn }] : [];
      }
      case 'end': {
        const key = event.winner === NOBODY ? 'log.drawn' : 'log.wins';
        return [{ at, event, text: text(key, { side: { side: event.winner } }) }];
      }
      default:
        return [];
    }
  });
}
