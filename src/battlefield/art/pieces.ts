import type { Dress, Icon, Look, Piece, PieceLook, Props, SideId } from '../../engine';
import type { Direction } from '../../hex/directions';
import type { Act } from '../figures/figure';
import { paintUnit, standOutline } from '../figures/ranks';
import { HEX, ORIGIN, type Layout } from '../geometry';
import { BLOCK, DISC, lookOf } from '../stack';
import { mix, shade } from './colour';
import { circle, GOLD, INK, IVORY, slab, stamp, type Pen, type Stamp } from './pen';

/** All that shows on a piece. */
export interface PieceFace extends Omit<PieceLook, 'dress'> {
  /** Present if it is to be drawn as figures. */
  dress?: Dress | undefined;
  act?: Act | undefined;
  /** With figures: the angle that it faces on screen, if it has a facing. */
  heading?: number | undefined;
  /** It is seen from so far that what must be read is enlarged. */
  small?: boolean;
  side: SideId;
  colour: string;
  strength: number;
  dim: boolean;
  signs: readonly Icon[];
  /** For a piece with steps: its name, and the figures of the step that shows. */
  name?: string;
  print?: string;
  picture?: CanvasImageSource;
  /** Its markers that are left to the theme. */
  states: readonly string[];
  /** For a figure: the angle it faces on screen, its markers, and the props it shows. */
  pose?: { angle: number; markers: readonly string[]; props: Props };
}

/** Paints a piece at full size about the origin, within 46 units of it, or 84 as figures. */
export type PiecePainter = (pen: Pen, face: PieceFace) => void;

const MOST_PIPS = 6;

/** The sign of a piece that is under a special rule. */
export const SPECIAL = import.meta.icon('upgrade');

export function sideColour(look: Look, side: SideId): string {
  return look.sides[side]?.colour ?? '#7d766a';
}

/** One side has a light face and the other a dark one, so that they differ without colour. */
function inksOf({ side, colour }: PieceFace): { ground: [string, string]; icon: string } {
  return side === 1
    ? { ground: [shade(colour, -0.28), shade(colour, -0.58)], icon: IVORY }
    : { ground: ['#fff9e6', '#e6d3a3'], icon: shade(colour, -0.5) };
}

function paintStrength(pen: Pen, { strength, fullStrength, colour }: PieceFace): void {
  const pips = Math.max(strength, fullStrength);
  const y = 22.6;
  if (pips > MOST_PIPS) {
    pen.fill(slab(-15, y - 9, 30, 16, 7), shade(colour, -0.7));
    pen.write(String(strength), { x: 0, y: y - 1 }, 16, IVORY);
    return;
  }
  const pitch = Math.min(12.5, 53 / pips);
  for (let pip = 0; pip < pips; pip++) {
    const x = (pip - (pips - 1) / 2) * pitch;
    pen.fill(circle(x, y, pitch * 0.4), shade(colour, -0.62));
    if (pip < strength) pen.fill(circle(x, y, pitch * 0.335), '#fff0b3');
  }
}

function paintBlock(pen: Pen, face: PieceFace): void {
  const { colour } = face;
  const inks = inksOf(face);
  const side = 2 * BLOCK;
  const base = slab(-BLOCK, -BLOCK, side, side + 4, 7);
  const top = slab(-BLOCK, -BLOCK, side, side, 7);
  const panel = slab(-25.5, -25.5, 51, 41.5, 3.5);
  pen.shadowed('#0d0904b0', 6, 3.5, () => pen.fill(base, shade(colour, -0.55)));
  pen.fill(top, pen.lit(BLOCK, shade(colour, 0.16), colour, shade(colour, -0.16)));
  pen.stroke(slab(-29, -29, 58, 58, 6), pen.lit(BLOCK, '#ffffff80', '#ffffff14', '#ffffff14'), 1.2);
  pen.stroke(base, shade(colour, -0.72), 0.9);
  pen.rimmed(panel, pen.lit(24, ...inks.ground), face.side === 1 ? shade(colour, 0.4) : shade(colour, -0.45), 0.9);
  pen.drawIcon(face.icon, { x: 0, y: -4.7 }, 39, inks.icon);
  paintStrength(pen, face);
  if (face.badge) pen.drawBadge(face.badge, { x: 25, y: -25 }, 7.6);
}

function paintDisc(pen: Pen, face: PieceFace): void {
  const inks = inksOf(face);
  pen.shadowed('#0d0904c0', 6, 3, () => pen.fill(circle(0, 2.5, DISC), '#5d3f0e'));
  pen.rimmed(circle(0, 0, DISC), pen.lit(DISC, '#fff3b8', '#e3b441', '#9a6a17'), '#3c2806', 1.2);
  pen.fill(circle(0, 0, DISC - 3.6), face.colour);
  pen.fill(circle(0, 0, DISC - 6.6), pen.lit(DISC, ...inks.ground));
  pen.drawIcon(face.icon, ORIGIN, 29, inks.icon);
  if (face.badge) pen.drawBadge(face.badge, { x: 19, y: -19 }, 7);
}

function paintPiece(pen: Pen, face: PieceFace): void {
  const disc = face.shape === 'disc';
  if (face.dress) paintUnit(pen, face);
  else (disc ? paintDisc : paintBlock)(pen, face.dim ? { ...face, colour: mix(face.colour, '#666', 0.4) } : face);
  if (face.dim && !face.dress)
    pen.fill(disc ? circle(0, 0, DISC) : slab(-BLOCK, -BLOCK, 2 * BLOCK, 2 * BLOCK, 7), '#33302c61');
  face.signs.forEach((icon, index) => {
    const centre = { x: disc ? 22 : 30, y: 10 - index * 15 };
    pen.rimmed(circle(centre.x, centre.y, 10), INK, GOLD, 1.3);
    pen.drawIcon(icon, centre, 14.5, IVORY);
  });
}

/** The angle on screen of a facing. */
export function facingAngle(look: Look, layout: Layout, facing: Direction): number {
  return layout.angle(facing) + (look.facesCorners ? Math.PI / 6 : 0);
}

function poseOf(look: Look, piece: Piece, layout: Layout): PieceFace['pose'] {
  const shown = lookOf(look, piece).figure?.props.map((name) => [name, piece.props[name] ?? null]);
  const angle = facingAngle(look, layout, piece.facing ?? 0);
  return shown && { angle, markers: piece.markers.toSorted(), props: Object.fromEntries(shown) };
}

function printOn(look: Look, { type, name, strength, props }: Piece): Partial<PieceFace> | undefined {
  const steps = Array.isArray(props.steps) ? props.steps.map(String) : look.pieces[type]?.steps;
  return steps && { name: name ?? undefined, print: steps.at(-Math.max(1, strength)), fullStrength: steps.length };
}

/** The look's pictures, once they are decoded. */
export type Pictures = ReadonlyMap<string, CanvasImageSource>;

/** Whether pieces are drawn as `figures`, as figures with `large` print, or as symbols. */
export type Detail = 'figures' | 'large' | 'symbols';

/** In CSS pixels of a hex's width: below the first no figure can be made out, and below the second no small print. */
const [FIGURES_FROM, SMALL_PRINT_FROM] = [27, 52];

export function detailAt(zoom: number): Detail {
  const width = zoom * HEX.width;
  return width < FIGURES_FROM ? 'symbols' : width < SMALL_PRINT_FROM ? 'large' : 'figures';
}

/** How pieces are being drawn. */
export interface Manner {
  painter?: PiecePainter | undefined;
  pictures?: Pictures | undefined;
  detail: Detail;
  act?: Act | undefined;
}

export function dressIn(look: Look, piece: Piece, detail: Detail): Dress | undefined {
  return detail === 'symbols' ? undefined : lookOf(look, piece).dress?.[piece.side];
}

export function pieceStamp(look: Look, piece: Piece, layout: Layout, manner: Manner): Stamp {
  const { painter = paintPiece, pictures, detail } = manner;
  const dress = dressIn(look, piece, detail);
  const act = dress && manner.act;
  const heading = dress && piece.facing !== null ? facingAngle(look, layout, piece.facing) : undefined;
  const { side, type, strength } = piece;
  const dim = piece.markers.some((marker) => look.markers[marker]?.style === 'dim');
  const signed = piece.markers.filter((marker) => look.markers[marker]?.style === 'sign');
  const states = piece.markers.filter((marker) => look.markers[marker]?.style === 'figure').sort();
  const pose = poseOf(look, piece, layout);
  const print = printOn(look, piece);
  const pictured = [piece.props.picture as string, type].find((name) => pictures?.has(name));
  return stamp(
    `piece ${side} ${type} ${strength} ${dim} ${!piece.own} ${[...signed, ...states].join()} ${JSON.stringify([pose, print, pictured, dress && detail, act, heading])}`,
    dress ? 84 : 46,
    (pen) => {
      const { colour = sideColour(look, side), signs: own = [], ...rest } = lookOf(look, piece);
      const signs = [...own, ...signed.map((marker) => look.markers[marker]?.icon ?? '')];
      painter(pen, {
        ...rest,
        side,
        colour,
        strength,
        dim,
        signs,
        states,
        pose,
        dress,
        act,
        heading,
        small: detail === 'large',
        ...print,
        picture: pictures?.get(pictured!),
      });
      if (!piece.own) return;
      pen.rimmed(circle(-28, 25, 10.5), GOLD, INK, 1.6);
      pen.drawIcon(SPECIAL, { x: -28, y: 25 }, 14, INK);
    },
  );
}

function glowStamp(shape: PieceLook['shape'], figures: boolean): Stamp {
  return stamp(`glow ${shape} ${figures}`, 62, (pen) => {
    const block = figures ? standOutline(pen, 0.95) : slab(-35, -35, 70, 73.5, 11);
    const outline = shape === 'disc' ? circle(0, 1, DISC + 4.5) : block;
    for (const blur of [16, 9]) pen.shadowed('#fff3a0', blur, 0, () => pen.fill(outline, GOLD));
    pen.stroke(outline, '#7a4d00', 3.4);
    pen.stroke(outline, '#fffbe0', 1.6);
  });
}

function facingStamp(angle: number, colour: string): Stamp {
  return stamp(`facing ${angle} ${colour}`, 56, (pen) => {
    pen.context.rotate(angle);
    // A chevron, since a triangle would be taken for a badge.
    const chevron = new Path2D('M37-17L49 0L37 17');
    pen.edged(chevron, IVORY, 7);
    pen.stroke(chevron, colour, 3.4);
  });
}

/** What lies under a piece: its glow, and a chevron at the angle it faces. */
export function underlays(look: Look, piece: Piece, layout: Layout, detail: Detail): Stamp[] {
  const glows = piece.markers.some((marker) => look.markers[marker]?.style === 'glow');
  const facing = lookOf(look, piece).figure ? null : piece.facing;
  return [
    ...(glows ? [glowStamp(lookOf(look, piece).shape, dressIn(look, piece, detail) !== undefined)] : []),
    ...(facing === null ? [] : [facingStamp(facingAngle(look, layout, facing), sideColour(look, piece.side))]),
  ];
}
