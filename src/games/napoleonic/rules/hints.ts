import {
  same,
  text,
  type Choice,
  type Group,
  type HexId,
  type Hints,
  type Picking,
  type Piece,
  type Pointing,
  type Threat,
} from '../../../engine';
import { canCharge, chargeable } from './charge-routes';
import { commanderOf, commandOf, costAt, costOf, isOffTable, pipsOf, postOf } from './command';
import { aspectOf, inArc } from './facing';
import type { Action, Napoleonic, NapoleonicPosition } from './game';
import { flightFrom } from './generals';
import { isStepBack, movesOf, ridesOf } from './marches';
import { generalsOf, isGeneral, targetAt, unitAt } from './pieces';
import { reckonFire, starsOf } from './reckoning';
import { factorAt, factorsOf, obstacles } from './shots';

type Regions = NonNullable<Hints['regions']>;
type Label = Regions[number]['label'];
type Choices = readonly Choice<Action>[];

function price(at: NapoleonicPosition, general: Piece, unit: Piece): Label {
  return { hex: unit.hex, text: text('pips', { count: costOf(at, general, unit) }) };
}

/** N5.1, N5.3: the hexes that a unit could aim at from where it stands. Cavalry has only its front (N1.3). */
function arcOf(at: NapoleonicPosition, unit: Piece): Regions {
  const { grid } = at.map;
  const range = factorsOf(at, unit).length;
  const covers = (hex: HexId): boolean =>
    inArc(grid, unit, hex) && (range === 0 || (factorAt(at, unit, hex) > 0 && obstacles(at, unit, hex).length === 0));
  return [{ side: unit.side, hexes: grid.within(unit.hex, Math.max(1, range)).filter(covers) }];
}

/** N4.3, N12.2: a ring for each price of an order, and on each of his units what its next order would cost. */
function costsAround(at: NapoleonicPosition, general: Piece): Regions {
  const { beyond } = at.rules.orderCost;
  const { side } = general;
  const near = at.map.grid.within(postOf(general), Math.max(0, ...beyond));
  return [
    ...beyond.map((_, index) => ({ side, hexes: near.filter((hex) => costAt(at, general, hex) <= index + 1) })),
    ...commandOf(at, general).map((unit) => ({ side, hexes: [], label: price(at, general, unit) })),
  ];
}

/** N9.3: on each general in a shot's zone, his chance of a star. */
function starsOver(at: NapoleonicPosition, firer: Piece, { preview }: Choice): Regions {
  return (preview?.pieces ?? []).flatMap((id) => {
    const { side, hex } = at.piece(id);
    const stars = starsOf(at, reckonFire(at, firer, targetAt(at, preview!.line!.to, side)!));
    return stars > 0 ? [{ side, hexes: [], label: { hex, text: text('zone.tag', { stars }) } }] : [];
  });
}

/** N11.3: where each general in a charge's path would run. */
function flights(at: NapoleonicPosition, { path, preview }: Choice): Hints['arrows'] {
  if (!path) return [];
  return preview?.pieces?.map((id) => {
    const general = at.piece(id);
    return { path: [...new Set([general.hex, flightFrom(at, general, path).end])], tone: 'retreat' };
  });
}

/** N6.2: each hex that a charge can go by next, with what it would strike from there. */
function chargeWays(at: NapoleonicPosition, open: Choices, { decision, picks }: Picking, pointed?: HexId): Hints {
  // One way for each hex that can be clicked next, and one for the facings.
  const ways = new Map<HexId | undefined, readonly HexId[]>();
  for (const choice of open) {
    const next = choice.picks[picks.length];
    const hex = next && 'hex' in next ? next.hex : undefined;
    if (!ways.has(hex)) ways.set(hex, choice.path!);
  }
  // Paths that share a start and an end tangle, so their hexes are named and one path is drawn at a time.
  const drawn = ways.get(pointed) ?? ways.get(undefined) ?? (ways.size === 1 ? open[0]!.path : undefined);
  const regions = [...ways].flatMap(([hex, path]) => {
    if (hex === undefined) return [];
    const target = unitAt(at, path.at(-1)!);
    const aspect = target && hex === path.at(-2) ? aspectOf(at.map.grid, target, hex) : 'via';
    return [{ side: decision.side, hexes: [], label: { hex, text: text(`strikeTag.${aspect}`) } }];
  });
  return { regions, arrows: drawn ? [{ path: drawn, tone: 'attack' }] : [] };
}

function aroundChosen(at: NapoleonicPosition, piece: Piece, open: Choices, pointed?: HexId): Regions {
  const reached = (kind: 'move' | 'ride'): HexId[] =>
    open.flatMap(({ action }) => (action.kind === kind ? [action.to] : []));
  // The rings follow the pointer, to show what his orders would cost from there.
  if (isGeneral(piece))
    return costsAround(at, { ...piece, hex: reached('ride').find((to) => to === pointed) ?? piece.hex });
  const general = commanderOf(at, piece);
  return [{ side: piece.side, hexes: reached('move'), label: general && price(at, general, piece) }];
}

function atRest(at: NapoleonicPosition, spot: Pointing['spot']): Regions {
  const named = at.board.pieces[spot?.piece ?? -1];
  const pointed = named && postOf(named) === spot?.hex ? named : spot && unitAt(at, spot.hex);
  if (pointed) return isGeneral(pointed) ? costsAround(at, pointed) : arcOf(at, pointed);
  const away = generalsOf(at, at.board.turn.side).find((general) => isOffTable(general) && pipsOf(general) > 0);
  return away ? costsAround(at, away) : [];
}

export function hints(at: NapoleonicPosition, { spot, deciding }: Pointing<Napoleonic>): Hints {
  if (!deciding) return { regions: atRest(at, spot) };
  const { decision, picks, armed } = deciding;
  const open = decision.choices.filter((choice) => picks.every((pick, index) => same(pick, choice.picks[index])));
  const chosen = picks[0] && 'piece' in picks[0] ? at.piece(picks[0].piece) : undefined;
  const arrows = armed && flights(at, armed);
  switch (decision.prompt.kind) {
    case 'fire': {
      if (!chosen) return { regions: atRest(at, spot) };
      const shot = armed ?? open.find(({ preview }) => preview?.line?.to === spot?.hex);
      return { regions: [...arcOf(at, chosen), ...(shot ? starsOver(at, chosen, shot) : [])] };
    }
    case 'orders':
    case 'ride':
    case 'noOrders':
      return { arrows, regions: chosen ? aroundChosen(at, chosen, open, spot?.hex) : atRest(at, spot) };
    case 'route':
    case 'routeFacing':
      return { ...chargeWays(at, open, deciding, spot?.hex), ...(armed && { arrows }) };
    case 'halt': {
      const path = decision.choices[0]!.path!;
      return { arrows: [{ path, tone: 'move' }], hexes: [{ hex: path.at(-1)!, tone: 'selected' }] };
    }
    default:
      return {};
  }
}

/** N4.5, N5.1, N6.1: a unit fires before it moves, and charges as far as it could advance. */
export function threatOf(at: NapoleonicPosition, piece: Piece): Threat {
  if (isGeneral(piece)) return { reach: ridesOf(at, piece).map(({ hex }) => hex), range: [] };
  const fresh = { ...piece, markers: piece.markers.filter((marker) => marker !== 'fired') };
  const moves = movesOf(at, fresh);
  const advances = canCharge(at, piece) ? moves.filter((way) => !isStepBack(at, piece, way)) : [];
  const charged = [...advances.map(({ hex }) => hex), ...chargeable(at, piece)];
  const shot = factorsOf(at, piece).length > 0 ? arcOf(at, piece)[0]!.hexes : [];
  return { reach: moves.map(({ hex }) => hex), range: [...new Set([...charged, ...shot])] };
}

/** N4.1: the units of one general's command. */
export function groupOf(at: NapoleonicPosition, piece: Piece): Group | undefined {
  const general = isGeneral(piece) ? undefined : commanderOf(at, piece);
  return general && { name: text('group.brigade'), pieces: commandOf(at, general).map(({ id }) => id) };
}
