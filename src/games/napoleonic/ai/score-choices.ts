import { NEVER, type HexId, type Piece } from '../../../engine';
import { oncePerPiece } from '../../../mechanics';
import { commanderOf, commandOf, costAt } from '../rules/command';
import type { Action, NapoleonicPosition, Step } from '../rules/game';
import { isUnit, nearestOf, unitAt } from '../rules/pieces';
import { askew, bearing, chargeGain, contactFrom, postOf, shotGain, type Post } from './exchange';
import { footing, frontOf, generalStanding, standing, strikingHexes, type Front } from './standing';
import { tuningOf } from './tuning';

type Choices = readonly Action[];

const FACINGS = [0, 1, 2, 3, 4, 5];

/** Of some facings, the one nearest to the unit's way if it has one, or else to the nearest enemy. */
function bestFacing({ at, enemies }: Front, unit: Piece, hex: HexId, facings: readonly number[]): number {
  const { grid } = at.map;
  const towards = bearing(grid, hex, at.aims?.heading(unit, hex) ?? nearestOf(grid, enemies, hex)?.hex ?? hex);
  return facings.reduce((best, facing) => (askew(facing, towards) < askew(best, towards) ? facing : best));
}

/** N4.5: a step back keeps the facing, and an advance ends within a pivot of its heading. */
function afterMove(front: Front, post: Post, to: HexId): Post {
  const { grid } = front.at.map;
  const heading = bearing(grid, post.hex, to);
  const moved = postOf(front.at, post.unit, to);
  if (askew(post.facing, heading) > 2 && grid.distance(post.hex, to) === 1) return moved;
  const facings = FACINGS.filter((facing) => askew(facing, heading) < 1.51 && askew(facing, post.facing + 0.5) < 2.5);
  moved.facing = bestFacing(front, post.unit, to, facings.length > 0 ? facings : [post.facing]);
  return moved;
}

function chargePromise(front: Front, post: Post, to: HexId, from?: HexId): number {
  const { at } = front;
  const { grid } = at.map;
  const target = front.enemies.find(({ hex }) => hex === to);
  const there = postOf(at, post.unit, to);
  if (!target) {
    const stake = at.aims ? at.piecesAt(to).reduce((sum, general) => sum + at.aims!.stake(general), 0) : 0;
    return standing(front, there) - standing(front, post) + 0.02 + 0.2 * stake;
  }
  const gap = grid.distance(post.hex, to);
  const hexes = from === undefined ? strikingHexes(at, post, target) : [from];
  const nearest = nearestOf(
    grid,
    grid.around(to).map((hex) => ({ hex })),
    post.hex,
  )!.hex;
  const gains = (hexes.length > 0 ? hexes : [nearest]).map((hex) =>
    chargeGain(at, post, target, contactFrom(at, post, target, hex), gap),
  );
  // Win or lose, the charger ends up about where its target stood, with that target less of a threat.
  const others = { ...front, enemies: front.enemies.filter((enemy) => enemy !== target) };
  there.facing = Math.floor(bearing(grid, post.hex, to));
  const prize = footing(front, there) - footing(front, post);
  const place = standing(others, there) - standing(front, post) - prize;
  const tuning = tuningOf(at);
  const dash = post.type.arm === 'cavalry' ? tuning.horseCharge : tuning.footCharge;
  return Math.max(...gains) + tuning.chargePlace * place + tuning.chargePrize * prize + dash;
}

function orderGain(front: Front, post: Post, now: number, order: Action): number {
  const tuning = tuningOf(front.at);
  switch (order.kind) {
    case 'move':
      return standing(front, afterMove(front, post, order.to)) - now;
    case 'charge':
      return chargePromise(front, post, order.to);
    case 'reform': {
      const formation = order.formation ?? undefined;
      const facings = FACINGS.filter((facing) => formation !== post.formation || facing !== post.facing);
      const facing = formation === 'square' ? post.facing : bestFacing(front, post.unit, post.hex, facings);
      return standing(front, { ...post, formation, facing }) - now;
    }
    default:
      return standing(front, { ...post, shaken: false }) - now - tuning.pip + tuning.rally;
  }
}

function orderPromises(at: NapoleonicPosition, choices: Choices): number[] {
  const front = frontOf(at, at.board.turn.side);
  const gainsFor = oncePerPiece((piece): ((order: Action) => number) => {
    if (!isUnit(piece)) {
      const command = commandOf(at, piece);
      const now = generalStanding(front, piece, command, piece.hex);
      return (ride) => ('to' in ride ? generalStanding(front, piece, command, ride.to) - now - 0.0006 : NEVER);
    }
    const post = postOf(at, piece);
    const [now, cost] = [standing(front, post), costAt(at, commanderOf(at, piece)!, piece.hex)];
    const { dear, pip } = tuningOf(at);
    return (order) => orderGain(front, post, now, order) / (0.7 + dear * cost) - pip;
  });
  return choices.map((choice) => ('piece' in choice ? gainsFor(at.piece(choice.piece))(choice) : 0));
}

/** Fire costs nothing (N3.2), so the first unit that can shoot does, at its best target. */
function firePromises(at: NapoleonicPosition, choices: Choices): number[] {
  const first = choices.find((choice) => choice.kind === 'fire');
  return choices.map((choice) => {
    if (choice.kind !== 'fire' || choice.piece !== first?.piece) return first ? NEVER : 0;
    const [firer, target] = [postOf(at, at.piece(choice.piece)), unitAt(at, choice.to)];
    return target ? shotGain(at, firer, postOf(at, target), at.map.grid.distance(firer.hex, choice.to)) : 0.03;
  });
}

function facingPromises(at: NapoleonicPosition, post: Post, choices: Choices): number[] {
  const front = frontOf(at, post.unit.side);
  return choices.map((choice) =>
    choice.kind === 'face' ? standing(front, { ...post, facing: choice.facing }) : NEVER,
  );
}

function placePromises(at: NapoleonicPosition, piece: Piece, choices: Choices): number[] {
  const front = frontOf(at, piece.side);
  const command = commandOf(at, piece);
  const placed = { ...piece, zone: null };
  return choices.map((choice) => ('to' in choice ? generalStanding(front, placed, command, choice.to) : NEVER));
}

export function scoreChoices(at: NapoleonicPosition, step: Step, choices: Choices): number[] | undefined {
  switch (step.kind) {
    case 'fire':
      return firePromises(at, choices);
    case 'orders':
      return orderPromises(at, choices);
    case 'halt':
      return facingPromises(at, postOf(at, at.piece(step.unit), step.to), choices);
    case 'reform':
      return facingPromises(
        at,
        { ...postOf(at, at.piece(step.unit)), formation: step.formation ?? undefined },
        choices,
      );
    case 'route': {
      const post = postOf(at, at.piece(step.unit));
      const front = frontOf(at, post.unit.side);
      return choices.map((choice) =>
        choice.kind === 'route' ? chargePromise(front, post, step.to, choice.path.at(-2) ?? post.hex) : NEVER,
      );
    }
    case 'replace':
    case 'return':
      return placePromises(at, at.piece(step.general), choices);
    default:
      return undefined;
  }
}
