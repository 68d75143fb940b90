import type { Board, Card, HexState, Livery, Look, SideId } from '../../engine';
import type { HexId } from '../../hex/grid';
import { corners, ORIGIN } from '../geometry';
import { shade } from './colour';
import { circle, polygon, stamp, type Pen, type Stamp } from './pen';

interface Placed {
  hex: HexId;
  stamp: Stamp;
}

const UNOWNED: Livery = { colour: '#7d766a' };
const TOKEN = 12.5;
/** Where the top of a pile lies: in the hex's upper right, clear of its label and of most of a stack. */
const PILE = { x: 24, y: -29 };

function factionOn(look: Look, { props }: HexState): Livery | undefined {
  return typeof props?.faction === 'string' ? look.factions?.[props.faction] : undefined;
}

/** A side's colour and emblem: those of the faction that it has taken on this board, if it picks one. */
export function liveryOf(look: Look, board: Board, side: SideId): Livery {
  const worn = Object.values(board.hexes).map((state) => state.owner === side && factionOn(look, state));
  return worn.find(Boolean) || (look.sides[side] ?? UNOWNED);
}

function emblemStamp({ colour, emblem = '' }: Livery): Stamp {
  return stamp(`emblem ${colour} ${emblem}`, 56, (pen) => {
    const rim = polygon(corners(pen.centre, 0.93));
    pen.fill(rim, pen.radiant(50, `${colour}90`, `${colour}40`, `${colour}20`));
    pen.shadowed(colour, 6, 0, () => pen.stroke(rim, shade(colour, 0.25), 2.2));
    pen.shadowed(colour, 8, 0, () => pen.drawIcon(emblem, ORIGIN, 36, shade(colour, 0.7)));
  });
}

/** Each faction's emblem, on the hex that names it. */
export function emblemStamps(look: Look, board: Board): Placed[] {
  return Object.entries(board.hexes).flatMap(([hex, state]) => {
    const livery = factionOn(look, state);
    return livery ? [{ hex: Number(hex), stamp: emblemStamp(livery) }] : [];
  });
}

/** As with pieces, one side's tokens are light and the other's dark. The map is everyone's, so it shows only backs. */
function paintToken(pen: Pen, owner: SideId, { colour, emblem = '' }: Livery): void {
  const disc = circle(0, 0, TOKEN);
  pen.shadowed('#000c', 3, 1.5, () => pen.fill(disc, colour));
  pen.fill(circle(0, 0, TOKEN - 2.6), shade(colour, owner === 1 ? -0.55 : 0.82));
  pen.stroke(disc, shade(colour, -0.6), 1.2);
  pen.drawIcon(emblem, ORIGIN, 14.5, shade(colour, owner === 1 ? 0.8 : -0.45));
}

/** Older tokens fan out down the hex's side, so that their owners can be told. */
function pileStamp(look: Look, board: Board, pile: readonly Card[]): Stamp {
  const liveries = pile.map(({ owner }) => liveryOf(look, board, owner));
  const key = pile.map(({ owner }, index) => `${owner} ${liveries[index]?.colour}`).join();
  const pitch = Math.min(13, 52 / Math.max(1, pile.length - 1));
  return stamp(`pile ${key}`, 60, (pen) => {
    pile.forEach(({ owner }, index) => {
      const depth = (pile.length - 1 - index) * pitch;
      const place = { x: PILE.x + Math.min(9, depth * 0.6), y: PILE.y + depth };
      pen.at(place, () => paintToken(pen, owner, liveries[index] ?? UNOWNED));
    });
    if (pile.length < 2) return;
    const tally = { x: PILE.x + 11, y: PILE.y - 9 };
    pen.fill(circle(tally.x, tally.y, 6), '#10131c');
    pen.write(String(pile.length), tally, 9, '#fff');
  });
}

export function pileStamps(look: Look, board: Board): Placed[] {
  const prefix = look.hexPiles;
  if (prefix === undefined) return [];
  return Object.entries(board.zones)
    .filter(([zone, pile]) => zone.startsWith(prefix) && pile.length > 0)
    .map(([zone, pile]) => ({ hex: Number(zone.slice(prefix.length)), stamp: pileStamp(look, board, pile) }));
}
