import type { Piece } from '../../../engine';
import { cardOf, commandOf, leadsGroup, orderable } from '../rules/command';
import type { AncientsPosition, Command } from '../rules/game';
import { armyOf, isLeader } from '../rules/pieces';
import { orderGains, type Gains } from './orders';
import { Sketch } from './sketch';

/** A4.18: about how many of the units that a Surge could order best it will. */
const SURGE = 0.7;

/** A4.19: the foot that is linked to a unit. */
export function lineWith(at: AncientsPosition, unit: Piece, foot: readonly Piece[]): Piece[] {
  const line = [unit];
  for (const { hex } of line) {
    line.push(...foot.filter((other) => at.map.grid.distance(hex, other.hex) === 1 && !line.includes(other)));
  }
  return line;
}

/** What a card's orders would gain after some first ones, each going to whoever can do most with it. */
export function ordersGain(at: AncientsPosition, command: Command, first: readonly Piece[], gain: Gains): number {
  const ordered = [...first];
  for (;;) {
    const open = orderable(at, at.board.turn.side, command, ordered);
    if (open.length === 0) return ordered.reduce((sum, piece) => sum + gain(piece), 0);
    ordered.push(open.reduce((best, piece) => (gain(piece) > gain(best) ? piece : best)));
  }
}

function commandGain(at: AncientsPosition, command: Command, gain: Gains): number {
  const { side } = at.board.turn;
  const open = orderable(at, side, command, []);
  const total = (pieces: readonly Piece[]): number => pieces.reduce((sum, piece) => sum + gain(piece), 0);
  switch (cardOf(at, command).orders) {
    case 'every':
      return total(open);
    case 'line':
      return Math.max(0, ...open.map((unit) => total(lineWith(at, unit, open))));
    case 'lead': {
      const heads = open.filter((piece) => leadsGroup(at, command, piece));
      return Math.max(0, ...open.map(gain), ...heads.map((head) => ordersGain(at, command, [head], gain)));
    }
    case 'surge':
      return (
        SURGE * ordersGain(at, command, [], gain) * Math.min(1, at.scenario.sides[side]!.command / open.length || 0)
      );
    case 'regroup':
      return 0.15 * open.filter((piece) => !isLeader(piece)).length + 0.4 * total(open);
    default:
      return ordersGain(at, command, [], gain);
  }
}

/** What each card would gain now, less what it is worth kept. */
export function cardPromises(at: AncientsPosition, faces: readonly string[]): number[] {
  const { side } = at.board.turn;
  const [gains, sketch] = [orderGains(at), new Sketch(at, side, side, armyOf(at, side, () => true)[0]?.hex)];
  const whole = sketch.worth();
  return faces.map((face) => {
    const command = commandOf(at, side, face);
    sketch.spend(face);
    return (command ? commandGain(at, command, gains(cardOf(at, command))) : 0) + sketch.worth() - whole;
  });
}
