import type { SideId, Board, GameEvent, HexMap, Hints, Look, Spot, Tone } from '../engine';
import type { Direction } from '../hex/directions';
import type { HexId } from '../hex/grid';
import type { Mark } from './art/marks';
import type { Box, Point } from './geometry';
import type { Themes } from './ground/studio';

export type { Spot, Tone };

/** What the board keeps of something that has happened. A path starts at the hex that it leaves. */
export type Trace =
  { kind: 'trail' | 'attack'; side: SideId; path: readonly HexId[] } | { kind: 'loss'; hex: HexId; loss: number };

/** Hints with their words said. The battlefield is told what to show, and knows no rule. */
export type Overlay = Hints<string> &
  Required<Pick<Hints, 'hexes' | 'pieces' | 'arrows'>> & { traces?: readonly Trace[] };

/** A spot as an editor needs it: a hole in the map counts as a hex. */
export interface Touch extends Spot {
  /** The side of the hex that is nearest. */
  side: Direction;
}

/** Takes over taps and hovering, and any drag that it grabs. Other drags move the view, as two fingers do. */
export interface Editor {
  tap(at: Touch | undefined): void;
  hover(at: Touch | undefined): void;
  grab(at: Touch): boolean;
  /** What the pointer has crossed since the last call, in order. */
  drag(through: Touch[]): void;
  /** Not `kept` when a second finger or the system broke the drag off. */
  drop(kept: boolean): void;
}

/** Says which pieces may be dragged, and hears where they are let go. Any other drag moves the view. */
export interface Carrier {
  grab(from: Spot): boolean;
  /** `over` holds the hexes that it was seen in on its way, in order. */
  drop(to: Spot, over: readonly HexId[]): void;
}

export interface BattlefieldOptions {
  map: HexMap;
  look: Look;
  board: Board;
  themes: Themes;
  blocks?: boolean;
  /** Left out, the canvas renderer is chosen wherever WebGL is missing or runs in software. */
  renderer?: 'canvas' | 'webgl';
  /** A click or a tap, never the end of a drag or a pinch. Undefined beside the map. */
  onTap?(spot: Spot | undefined): void;
  onHover?(spot: Spot | undefined): void;
  carrier?: Carrier;
  editor?: Editor;
}

export interface Battlefield {
  /** Acts the events out, and ends on the board. With no events it jumps there. It never holds up input. */
  show(board: Board, events?: readonly GameEvent[]): void;
  /** Jumps to an edited map, and repaints what differs. Its size, theme and pieces' looks must be the same. */
  revise(scene: Pick<BattlefieldOptions, 'map' | 'look' | 'board'>): void;
  setOverlay(overlay: Overlay): void;
  /** What special rules put on the map. */
  setMarks(marks: readonly Mark[]): void;
  /** Turns the board half a circle to face the other player. Pieces and labels stay upright. */
  setTurned(turned: boolean): void;
  setLabels(shown: boolean): void;
  /** Draws pieces as their symbols, where they would be figures. */
  setBlocks(blocks: boolean): void;
  /** 1 is the usual pace, 2 twice as fast; 0 is no animation. */
  setSpeed(speed: number): void;
  /** `about` is the point that stays still, in the host's pixels. */
  zoomBy(factor: number, about?: Point): void;
  /** Shows the whole map. */
  fit(): void;
  /** The part of the map in view, in shares of the map's width and height as it appears. */
  view(): Box;
  /** Looks at a point given in such shares. */
  centreOn(share: Point): void;
  /** Paints the whole map in little on a canvas, keeping its width. */
  sketch(canvas: HTMLCanvasElement): void;
  /** Pans, if need be, to bring these hexes into view. */
  reveal(hexes: readonly HexId[]): void;
  /** Where a hex, or a piece in it, is on the page, in client pixels. */
  locate(spot: Spot): { x: number; y: number };
  /** What lies at a point of the page. */
  spotUnder(at: Point): Spot | undefined;
  /** How far apart neighbouring hexes are, in client pixels. */
  hexWidth(): number;
  /** The middle of a hex's side, in the host's pixels, with the angle that points out through it. */
  locateSide(hex: HexId, direction: Direction): { x: number; y: number; angle: number };
  /** Calls back after each frame drawn. It returns the way to stop. */
  onFrame(listener: () => void): () => void;
  /** Resolves once the events are acted out. If `whole`, the ground in view is painted too, and the smoke has cleared. */
  settled(whole?: boolean): Promise<void>;
  /** The whole board as a PNG. */
  picture(): Promise<Blob>;
  destroy(): void;
}
