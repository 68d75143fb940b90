import { filled, NOWHERE, type HexId, type Piece, type SideId } from '../../../engine';
import { Marching, oncePer } from '../../../mechanics';
import { groundAt, rowsFromBaseline } from '../rules/field';
import type { AncientsPosition } from '../rules/game';
import { inPlay, isLeader } from '../rules/pieces';
import type { Terrain } from '../rules/tables/terrain';
import { kindOf, type Kind } from './kinds';

const waysOf = oncePer(
  (at: AncientsPosition) => at.survey,
  ({ map, rules }) => new Marching(map.grid, (hex) => rules.terrain[map.terrain[hex]!]?.entry !== 'impassable'),
);

/** A leader where he stands, or might. */
export interface Chief {
  piece: Piece;
  hex: HexId;
  /** What special rules add to the cost of losing him. */
  stake: number;
}

/** A unit where it stands, or might. */
export class Post {
  readonly kind: Kind;
  readonly stake: number;
  hex: HexId;
  ground: Terrain;
  /** The way to it from every hex. */
  ways: Int32Array;
  /** The leader who is with it; whether one is with it or beside it; and the units beside it. */
  chief: Chief | undefined = undefined;
  led = false;
  friends = 0;
  foes = 0;
  /** It may ignore a flag. */
  steady = false;
  /** How many hexes it could retreat. */
  room = 0;
  /** It has moved, or something beside it has. */
  stale = true;

  constructor(
    at: AncientsPosition,
    ways: Marching,
    readonly unit: Piece,
    /** Its place among the posts of its lines. */
    readonly place: number,
  ) {
    this.kind = kindOf(at, unit);
    this.stake = at.aims?.stake(unit) ?? 0;
    this.hex = unit.hex;
    this.ground = groundAt(at, unit.hex);
    this.ways = ways.to(unit.hex);
  }
}

/** In a larger battle, only so many pieces are thought of at once. */
const MOST_PIECES = 70;

/** Whether one `Lines` can hold every piece. */
export function isSmall({ board }: AncientsPosition): boolean {
  return board.pieces.length <= MOST_PIECES;
}

function piecesAbout(at: AncientsPosition, focus: HexId, besides = focus): Piece[] {
  const { grid } = at.map;
  const near = grid.within(focus, 6).sort((a, b) => grid.distance(focus, a) - grid.distance(focus, b));
  return [...new Set([besides, ...near])].flatMap((hex) => at.piecesAt(hex)).slice(0, MOST_PIECES / 2);
}

/** Both armies, with pieces that can be moved in thought. */
export class Lines {
  readonly ways: Marching;
  readonly posts: Post[] = [];
  readonly chiefs: Chief[] = [];
  readonly armies: [Post[], Post[]] = [[], []];
  /** By hex. */
  readonly postAt: (Post | undefined)[];
  readonly chiefAt: (Chief | undefined)[];

  /** A large battle is cut down to the pieces about a `focus`, if one is given, and those in one hex `besides`. */
  constructor(
    readonly at: AncientsPosition,
    focus?: HexId,
    besides?: HexId,
  ) {
    this.ways = waysOf(at);
    this.postAt = filled(at.map.grid.size, undefined);
    this.chiefAt = this.postAt.slice() as undefined[];
    for (const piece of focus === undefined || isSmall(at) ? at.board.pieces : piecesAbout(at, focus, besides)) {
      if (!inPlay(piece)) continue;
      if (isLeader(piece)) {
        this.chiefs.push((this.chiefAt[piece.hex] = { piece, hex: piece.hex, stake: at.aims?.stake(piece) ?? 0 }));
        continue;
      }
      const post = (this.postAt[piece.hex] = new Post(at, this.ways, piece, this.posts.length));
      this.posts.push(post);
      this.armies[piece.side]!.push(post);
    }
    this.settle();
  }

  postOf(unit: Piece): Post {
    return this.posts.find((post) => post.unit === unit)!;
  }

  /** The side of whoever stands in a hex. */
  sideAt(hex: HexId): SideId | undefined {
    return (this.postAt[hex]?.unit ?? this.chiefAt[hex]?.piece)?.side;
  }

  /** A5.3: a leader goes along with his unit. */
  shift(piece: Piece, hex: HexId): void {
    const post = isLeader(piece) ? undefined : this.postOf(piece);
    const chief = this.chiefs.find((it) => it.piece.hex === piece.hex && (post || it.piece === piece));
    const from = (post ?? chief)!.hex;
    if (from === hex) return;
    this.stir(from);
    if (post) {
      if (this.postAt[from] === post) this.postAt[from] = undefined;
      this.postAt[hex] ??= post;
      [post.hex, post.ground, post.ways, post.stale] = [hex, groundAt(this.at, hex), this.ways.to(hex), true];
    }
    if (chief) {
      if (this.chiefAt[from] === chief) this.chiefAt[from] = undefined;
      this.chiefAt[(chief.hex = hex)] ??= chief;
    }
    this.stir(hex);
  }

  /** Brings the stale posts up to date. They stay marked, for whoever else has to. */
  settle(): void {
    for (const post of this.posts) if (post.stale) this.lookAbout(post);
  }

  private stir(hex: HexId): void {
    const { postAt } = this;
    if (postAt[hex]) postAt[hex].stale = true;
    for (const next of this.at.map.grid.around(hex)) if (postAt[next]) postAt[next].stale = true;
  }

  private lookAbout(post: Post): void {
    const { at } = this;
    const { hex, kind, ground } = post;
    const { side } = post.unit;
    post.chief = this.chiefAt[hex];
    post.led = post.chief !== undefined;
    post.friends = post.foes = post.room = 0;
    for (const next of at.map.grid.around(hex)) {
      const theirs = this.sideAt(next);
      if (theirs === side) {
        post.friends++;
        post.led ||= this.chiefAt[next] !== undefined;
      } else if (this.postAt[next]) post.foes++;
    }
    post.room = this.roomBehind(side, hex, Math.min(rowsFromBaseline(at, side, hex), Math.max(2, kind.type.retreat)));
    const supported = post.chief !== undefined || post.friends >= at.rules.support;
    post.steady = !kind.elephant && (supported || (kind.foot && ground.footIgnoreFlag));
  }

  /** A9.4: how many of so many hexes a unit could fall back. Only its first step is thought to be blocked by pieces. */
  private roomBehind(side: SideId, hex: HexId, most: number): number {
    const { at } = this;
    for (const direction of at.survey.rear[side]!) {
      const rear = at.map.grid.neighbour(hex, direction);
      if (rear !== NOWHERE && this.sideAt(rear) === undefined && groundAt(at, rear).entry !== 'impassable') return most;
    }
    return 0;
  }
}
