import { enemyOf, NOBODY, objectivesOf, ownerOf, trackOf, type HexId, type Piece, type SideId } from '../../../engine';
import { Marching, Marks, oncePer } from '../../../mechanics';
import { BANNERS, type AncientsPosition } from '../rules/game';
import { inPlay, isLeader, unitAt } from '../rules/pieces';
import { postOf, type Post } from './exchange';
import { heldBy, type Held } from './hand';
import { tuningOf, type Tuning } from './tuning';

/** The armies and the objectives, as one side has them before it. */
export interface Front {
  at: AncientsPosition;
  tuning: Tuning;
  ways: Marching;
  friends: Post[];
  enemies: Post[];
  loneLeaders: Piece[];
  objectives: HexId[];
  hand: Held[];
  /** What a hex nearer the enemy is worth. It grows, so that two careful armies still come to blows. */
  urge: number;
  /** The enemy's best blows. */
  marks: Marks<Post>;
}

const waysOf = oncePer(
  (at: AncientsPosition) => at.survey,
  ({ map, rules }) => new Marching(map.grid, (hex) => rules.terrain[map.terrain[hex]!]?.entry !== 'impassable'),
);

export function objectivesFor(at: AncientsPosition, side: SideId): HexId[] {
  return objectivesOf(at)
    .filter((it) => it.side !== enemyOf(side) && ownerOf(at.board, it.hex) === NOBODY)
    .map(({ hex }) => hex);
}

export function frontOf(at: AncientsPosition, side: SideId): Front {
  const [friends, enemies, loneLeaders]: [Post[], Post[], Piece[]] = [[], [], []];
  for (const piece of at.board.pieces) {
    if (!inPlay(piece)) continue;
    if (!isLeader(piece)) (piece.side === side ? friends : enemies).push(postOf(at, piece));
    else if (piece.side !== side && !unitAt(at, piece.hex)) loneLeaders.push(piece);
  }
  const tuning = tuningOf(at);
  const lead = Math.sign(trackOf(at.board, BANNERS, side) - trackOf(at.board, BANNERS, enemyOf(side)));
  const urge = tuning.urge * Math.exp(-tuning.leading * lead) + tuning.lateUrge * at.board.turn.number;
  const [objectives, hand] = [objectivesFor(at, side), heldBy(at, side)];
  return {
    at,
    tuning,
    ways: waysOf(at),
    friends,
    enemies,
    loneLeaders,
    objectives,
    hand,
    urge,
    marks: new Marks(friends),
  };
}
