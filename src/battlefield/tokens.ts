import { Container } from 'pixi.js';
import type { HexId, Look, Piece, PieceId } from '../engine';
import { resized } from './art/pen';
import { type Detail, dressIn, type Pictures, pieceStamp, underlays, type PiecePainter } from './art/pieces';
import { toneStamp } from './art/tones';
import type { Overlay, Tone } from './contract';
import { Decal, type Press } from './decals';
import type { Act } from './figures/figure';
import { grown, holds, stepped, type Box, type Layout, type Point } from './geometry';
import { postOf, trailStamp } from './outside';
import { isLoneMan, lookOf, stacks } from './stack';

const DEPTHS = { fixture: -1, block: 0, disc: 1 };
/** Pieces of one shape lie in the order of their ids, as in a stack. Left level, the last to stir would come out on top. */
const DEPTH_PER_ID = 1e-9;
/** Figures reach into the next row. A lone man covers the feet of one behind, and a unit never covers another's strength. */
const DEPTH_PER_UNIT = 4e-5;

/** A point in the world and a share of full size. */
interface Pose extends Point {
  size: number;
}

/** A piece as it now appears, which lags behind the board while events are acted out. */
export class Token extends Container {
  /** Where it stands when nothing is moving it. */
  rest: Pose = { x: 0, y: 0, size: 1 };
  /** The keys of the stamps it shows. */
  worn = '';
  act: Act | undefined;

  constructor(public piece: Piece) {
    super();
  }

  pose({ x, y, size }: Pose): void {
    this.position.set(x, y);
    this.scale.set(size);
  }
}

/** A token whose place has changed. It has not been moved there yet. */
export interface Shift {
  token: Token;
  from: Pose;
}

/** The pieces on the stage. */
export class Tokens {
  readonly layer = new Container({ sortableChildren: true });
  private readonly tokens = new Map<PieceId, Token>();
  private tones = new Map<PieceId, Tone[]>();
  private pictures: Pictures | undefined;
  detail: Detail = 'symbols';
  private pointed: HexId | undefined;
  private fanned = new Set<HexId>();

  constructor(
    private readonly press: Press,
    private readonly look: Look,
    private readonly painter: PiecePainter | undefined,
    public layout: Layout,
  ) {}

  get(id: PieceId): Token | undefined {
    return this.tokens.get(id);
  }

  /** The tokens that stand in a hex. */
  in(hex: number): Token[] {
    return [...this.tokens.values()].filter(({ piece }) => piece.hex === hex);
  }

  /** The tokens that stand outside the map. */
  outside(): Token[] {
    return [...this.tokens.values()].filter(({ piece }) => postOf(this.look, piece, this.layout));
  }

  /** Shows exactly these pieces, at rest. */
  jumpTo(pieces: readonly Piece[]): void {
    for (const [id, token] of this.tokens) {
      if (id < pieces.length) continue;
      token.destroy({ children: true });
      this.tokens.delete(id);
    }
    for (const piece of pieces) this.adopt(piece);
    this.arrange([...this.tokens.values()]);
    for (const token of this.tokens.values()) this.settle(token);
    this.fanOut();
  }

  /** Changes some pieces, and says which tokens must move to suit. */
  change(pieces: readonly Piece[]): Shift[] {
    const hexes = new Set(pieces.flatMap(({ id, hex }) => [hex, this.get(id)?.piece.hex]));
    for (const piece of pieces) this.adopt(piece);
    return this.arrange([...this.tokens.values()].filter(({ piece }) => hexes.has(piece.hex)));
  }

  /** Puts a token at rest, or away if its piece is off the map. */
  settle(token: Token): void {
    token.pose(token.rest);
    token.rotation = 0;
    token.alpha = 1;
    this.perform(token, undefined);
    const { id, hex } = token.piece;
    const row = hex < 0 ? 0 : this.layout.centre(hex).y * DEPTH_PER_UNIT * (isLoneMan(this.look, token.piece) ? 1 : -1);
    token.zIndex =
      DEPTHS[lookOf(this.look, token.piece).shape] + row + id * (this.look.piled ? -DEPTH_PER_ID : DEPTH_PER_ID);
    if (!this.shows(token.piece)) token.removeFromParent();
  }

  /** Raises tokens above the rest until they settle. A fixture stays under whatever lies on it. */
  lift(tokens: readonly Token[]): void {
    for (const token of tokens) if (lookOf(this.look, token.piece).shape !== 'fixture') token.zIndex += 2;
  }

  setTones(marks: Overlay['pieces']): void {
    const before = this.tones;
    this.tones = new Map();
    for (const { piece, tone } of marks) this.tones.set(piece, [...(this.tones.get(piece) ?? []), tone]);
    for (const id of [...before.keys(), ...this.tones.keys()]) {
      const token = this.get(id);
      if (token) this.dress(token);
    }
    this.fanOut();
  }

  setPictures(pictures: Pictures): void {
    this.pictures = pictures;
    this.dressAll();
  }

  setDetail(detail: Detail): void {
    if (detail === this.detail) return;
    this.detail = detail;
    this.dressAll();
  }

  /** Has a token's figures do something, until it settles. */
  perform(token: Token, act: Act | undefined): void {
    if (token.act === act) return;
    token.act = act;
    if (this.shows(token.piece)) this.dress(token);
  }

  pointAt(hex: HexId | undefined): void {
    this.pointed = hex;
    this.fanOut();
  }

  isFanned(hex: HexId): boolean {
    return this.fanned.has(hex);
  }

  /** A pile fans out under the pointer, and while one of its pieces is picked or could join what is. */
  private fanOut(): void {
    if (!this.look.piled) return;
    const attended = [...this.tones].filter(([, tones]) => tones.some((tone) => tone !== 'select' && tone !== 'focus'));
    const before = this.fanned;
    this.fanned = new Set(
      [this.pointed, ...attended.map(([id]) => this.get(id)?.piece.hex)].flatMap((hex) => hex ?? []),
    );
    const changed = [...this.tokens.values()].filter(({ piece: { hex } }) => before.has(hex) !== this.fanned.has(hex));
    for (const { token } of this.arrange(changed)) token.pose(token.rest);
  }

  cull(view: Box): void {
    const near = grown(view, 60);
    for (const token of this.layer.children) token.visible = holds(near, token);
  }

  destroy(): void {
    this.jumpTo([]);
  }

  private dressAll(): void {
    for (const token of this.tokens.values()) if (this.shows(token.piece)) this.dress(token);
  }

  private shows(piece: Piece): boolean {
    return piece.hex >= 0 || postOf(this.look, piece, this.layout) !== undefined;
  }

  private adopt(piece: Piece): void {
    const token = this.get(piece.id) ?? new Token(piece);
    this.tokens.set(piece.id, token);
    token.piece = { ...piece };
    if (this.shows(piece) && !token.parent) this.layer.addChild(token);
  }

  private arrange(tokens: readonly Token[]): Shift[] {
    const shifts: Shift[] = [];
    const pieces = tokens.map(({ piece }) => piece);
    for (const [hex, slots] of stacks(this.look, pieces, (each) => this.isFanned(each))) {
      const centre = this.layout.centre(hex);
      for (const { piece, x, y, size } of slots) {
        const token = this.get(piece);
        if (!token) continue;
        const from = token.rest;
        token.rest = { x: centre.x + x, y: centre.y + y, size };
        if (from.x !== token.rest.x || from.y !== token.rest.y || from.size !== size) shifts.push({ token, from });
        this.dress(token);
      }
    }
    this.postOutside(tokens);
    return shifts;
  }

  /** Those who left by the same way stand side by side. */
  private postOutside(tokens: readonly Token[]): void {
    const taken: Point[] = [];
    for (const token of tokens) {
      const post = postOf(this.look, token.piece, this.layout);
      if (!post) continue;
      const before = taken.filter(({ x, y }) => x === post.x && y === post.y).length;
      taken.push(post);
      token.rest = { ...stepped(post, post.angle + Math.PI / 2, before * 44), size: 1 };
      this.dress(token);
    }
  }

  private dress(token: Token): void {
    const { piece } = token;
    const [{ size }, { detail }] = [token.rest, this];
    const alone = dressIn(this.look, piece, detail) && isLoneMan(this.look, piece) ? 'stand' : 'hex';
    const frame = size >= 1 && !this.look.piled ? alone : lookOf(this.look, piece).shape === 'disc' ? 'ring' : 'tile';
    const tones = this.tones.get(piece.id) ?? [];
    const post = postOf(this.look, piece, this.layout);
    const stamps = [
      ...(post ? [trailStamp(post)] : []),
      ...tones.filter((tone) => tone !== 'obstacle').map((tone) => toneStamp(tone, frame)),
      ...underlays(this.look, piece, this.layout, detail),
      pieceStamp(this.look, piece, this.layout, {
        painter: this.painter,
        pictures: this.pictures,
        detail,
        act: token.act,
      }),
      ...tones.filter((tone) => tone === 'obstacle').map((tone) => toneStamp(tone, frame)),
    ];
    const worn = `${size} ${stamps.map(({ key }) => key).join()}`;
    if (worn === token.worn) return;
    token.worn = worn;
    for (const decal of token.removeChildren()) decal.destroy();
    for (const stamp of stamps) {
      // Printed at the size shown: shrinking a texture would roughen the icon.
      token.addChild(new Decal(this.press, resized(stamp, size), true)).scale.set(1 / size);
    }
  }
}
