import { choicesAfter, hexOf, type Deciding, type Overlay, type Showing } from '../../../app/panels';
import { NO_CHANCE, Play, translator, type Choice, type HexId, type Piece, type Setting } from '../../../engine';
import { commanderOf, costAt, costOf, isOffTable, pipsOf, postOf } from '../rules/command';
import { aspectOf, inArc } from '../rules/facing';
import { freshVars, type Action, type Napoleonic, type NapoleonicPosition } from '../rules/game';
import { messages } from '../words';
import { generalsOf, isGeneral, onMap, unitAt } from '../rules/pieces';
import { factorAt, factorsOf, obstacles } from '../rules/shots';

type Hints = Partial<Overlay>;

const translate = translator(messages);

function kindOf(choice: Choice): Action['kind'] {
  return (choice.action as Action).kind;
}

function priceTag(hex: HexId, count: number): { hex: HexId; text: string } {
  return { hex, text: translate('pips', { count }) };
}

/** N5.1, N5.3: the hexes that a unit could aim at from where it stands. Cavalry has only its front (N1.3). */
function arcOf(at: NapoleonicPosition, unit: Piece): Hints {
  const { grid } = at.map;
  if (factorsOf(at, unit).length === 0) {
    const front = grid.around(unit.hex).filter((hex) => aspectOf(grid, unit, hex) === 'front');
    return { regions: [{ hexes: front, side: unit.side }] };
  }
  const covers = (hex: HexId): boolean =>
    inArc(grid, unit, hex) && factorAt(at, unit, hex) > 0 && obstacles(at, unit, hex).length === 0;
  return { regions: [{ hexes: grid.within(unit.hex, factorsOf(at, unit).length).filter(covers), side: unit.side }] };
}

/** N4.3, N12.2: a ring for each price of an order, and on each of his units what its next order would cost. */
function costsAround(at: NapoleonicPosition, general: Piece): Hints {
  const { beyond } = at.rules.orderCost;
  const { side } = general;
  const near = at.map.grid.within(postOf(general), Math.max(0, ...beyond));
  const rings = beyond.map((_, index) => ({
    side,
    hexes: near.filter((hex) => costAt(at, general, hex) <= index + 1),
  }));
  const command = at.board.pieces.filter((unit) => onMap(unit) && commanderOf(at, unit)?.id === general.id);
  const tags = command.map((unit) => ({ side, hexes: [], label: priceTag(unit.hex, costOf(at, general, unit)) }));
  return { regions: [...rings, ...tags] };
}

/** N6.2: what a charge would strike from a hex, or that it would only ride through it. */
function strikeTag(at: NapoleonicPosition, { path = [] }: Choice, hex: HexId): { hex: HexId; text: string } {
  const target = unitAt(at, path.at(-1)!);
  const aspect = target && hex === path.at(-2) ? aspectOf(at.map.grid, target, hex) : undefined;
  return { hex, text: translate(`strikeTag.${aspect ?? 'via'}`) };
}

/** The ways still open to a move or a charge whose last click is to come, and where a general would run. */
function waysOf(at: NapoleonicPosition, { decision, picks, armed }: Deciding, pointed: HexId | undefined): Hints {
  if (armed) {
    const fleeing = armed.preview?.reasons.filter(({ text }) => text.key.startsWith('fate.')) ?? [];
    return { arrows: fleeing.map(({ hexes = [] }) => ({ path: [...new Set(hexes)], tone: 'retreat' })) };
  }
  const open = choicesAfter(decision.choices, picks).filter(
    (choice) => ['face', 'route'].includes(kindOf(choice)) && choice.path,
  );
  // One way for each hex that can be clicked next, and one for the facings.
  const nextOf = (choice: Choice): HexId | undefined => hexOf(at.board, choice.picks[picks.length]);
  const firsts = open.filter((choice) => open.find((other) => nextOf(other) === nextOf(choice)) === choice);
  // Paths that share a start and an end tangle, so their hexes are named and one path is drawn at a time.
  const drawn =
    firsts.find((choice) => nextOf(choice) === pointed) ??
    firsts.find((choice) => nextOf(choice) === undefined) ??
    (firsts.length === 1 ? firsts[0] : undefined);
  return {
    arrows: drawn ? [{ path: drawn.path ?? [], tone: drawn.tone ?? 'move' }] : [],
    regions: firsts.flatMap((choice) => {
      const hex = nextOf(choice);
      return hex === undefined ? [] : [{ side: decision.side, hexes: [], label: strikeTag(at, choice, hex) }];
    }),
    hexes: firsts
      .filter((choice) => kindOf(choice) === 'face')
      .map(({ facing }) => ({ hex: facing!.hex, tone: 'selected' })),
  };
}

/** N9.3: on each general in a shot's zone, his chance of a star. */
function starsOver(at: NapoleonicPosition, shot: Choice | undefined): NonNullable<Hints['regions']> {
  const warnings = shot?.preview?.reasons.filter(({ text }) => text.key === 'zone.general') ?? [];
  return warnings.map(({ text, pieces = [] }) => {
    const { side, hex } = at.piece(pieces[0]!);
    return { side, hexes: [], label: { hex, text: translate('zone.tag', { stars: Number(text.values?.stars) }) } };
  });
}

function hintsForChosen(at: NapoleonicPosition, piece: Piece, deciding: Deciding, pointed: HexId | undefined): Hints {
  const open = choicesAfter(deciding.decision.choices, deciding.picks);
  if (isGeneral(piece)) {
    // The rings follow the pointer, to show what his orders would cost from there.
    const rides = open.some(({ path }) => path?.at(-1) === pointed);
    return costsAround(at, rides && pointed !== undefined ? { ...piece, hex: pointed } : piece);
  }
  if (open.some((choice) => kindOf(choice) === 'fire')) {
    const shot = deciding.armed ?? open.find(({ preview }) => preview?.line?.to === pointed);
    return { regions: [...(arcOf(at, piece).regions ?? []), ...starsOver(at, shot)] };
  }
  const general = commanderOf(at, piece);
  const label = general && priceTag(piece.hex, costOf(at, general, piece));
  const hexes = open.filter((choice) => kindOf(choice) === 'move').flatMap(({ path }) => path?.at(-1) ?? []);
  return { regions: [{ side: piece.side, hexes, label }] };
}

function hintsAtRest(at: NapoleonicPosition, { spot }: Showing): Hints {
  const named = at.board.pieces[spot?.piece ?? -1];
  const pointed = named && postOf(named) === spot?.hex ? named : spot && unitAt(at, spot.hex);
  if (pointed) return isGeneral(pointed) ? costsAround(at, pointed) : arcOf(at, pointed);
  const away = generalsOf(at, at.board.turn.side).find((general) => isOffTable(general) && pipsOf(general) > 0);
  return away ? costsAround(at, away) : {};
}

export function overlay(showing: Showing, setting: Setting): Hints {
  const { board, deciding, spot } = showing;
  const at = new Play(setting as unknown as Setting<Napoleonic>, { board, vars: freshVars(), stack: [] }, NO_CHANCE);
  if (!deciding) return hintsAtRest(at, showing);
  const [first] = deciding.picks;
  const ways = waysOf(at, deciding, spot?.hex);
  if (first && 'piece' in first) return { ...ways, ...hintsForChosen(at, at.piece(first.piece), deciding, spot?.hex) };
  const atLeisure = deciding.decision.choices.some((choice) => kindOf(choice) === 'finish');
  return atLeisure ? hintsAtRest(at, showing) : ways;
}
