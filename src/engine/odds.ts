import { NOWHERE } from '../hex/grid';
import type { Board, Piece, PieceId } from './board';
import { clashOf, countEndings, sampleEndings, type Ending, type Forecast } from './endings';
import type { Text } from './text';
import { BeyondCounting } from './throws';

/** What a combat may do to one piece. */
export interface PieceOdds {
  piece: PieceId;
  /** It is in neither the hex that strikes nor the one struck. */
  bystander: boolean;
  /** The chance of each final strength; 0 is destroyed. */
  strength: Record<number, number>;
  destroyed: number;
  /** It loses strength, whether or not it survives. */
  hurt: number;
  /** It survives, and has had to give ground. A charge or an advance does not count. */
  displaced: number;
  /** It survives, with a marker that it did not have. */
  marked: Record<string, number>;
}

export interface Odds {
  /** `dice`: too many ways to count, so sampled. `cards`: unseen cards decide, so guessed. */
  estimated: { because: 'dice' | 'cards'; samples: number } | null;
  assumes: Text[];
  /** Every piece that the combat can change or move: the target first, then the attacker, then the rest. */
  pieces: PieceOdds[];
  /** The chance that it leaves every piece with the strength it has on this board. */
  chanceOf(board: Board): number;
}

function oddsOfPiece(before: Piece, bystander: boolean, endings: readonly Ending[]): PieceOdds {
  const odds: PieceOdds = {
    piece: before.id,
    bystander,
    strength: {},
    destroyed: 0,
    hurt: 0,
    displaced: 0,
    marked: {},
  };
  for (const { board, forced, probability } of endings) {
    const { strength, hex, markers } = board.pieces[before.id]!;
    odds.strength[strength] = (odds.strength[strength] ?? 0) + probability;
    if (strength < before.strength) odds.hurt += probability;
    if (strength === 0) odds.destroyed += probability;
    if (strength === 0) continue;
    if (forced[before.id] ?? hex !== before.hex) odds.displaced += probability;
    for (const marker of markers) {
      if (!before.markers.includes(marker)) odds.marked[marker] = (odds.marked[marker] ?? 0) + probability;
    }
  }
  return odds;
}

function isTouched(before: Piece, endings: readonly Ending[]): boolean {
  return endings.some(({ board }) => {
    const { strength, hex, markers } = board.pieces[before.id]!;
    return strength !== before.strength || hex !== before.hex || (hex !== NOWHERE && markers !== before.markers);
  });
}

function endingsOf(forecast: Forecast, assumes: Set<Text>): Pick<Odds, 'estimated'> & { endings: Ending[] } {
  try {
    return { endings: countEndings(forecast, assumes), estimated: null };
  } catch (error) {
    if (!(error instanceof BeyondCounting)) throw error;
  }
  // Guessing cards costs far more a sample than rolling dice does.
  const cards = sampleEndings(forecast, assumes, 200);
  if (cards.guessed) return { endings: cards.endings, estimated: { because: 'cards', samples: 200 } };
  return { endings: sampleEndings(forecast, assumes, 2000).endings, estimated: { because: 'dice', samples: 2000 } };
}

/** The odds of the combat that an action opens or continues, found by running the rules themselves. */
export function oddsOf(forecast: Forecast): Odds {
  const assumes = new Set<Text>();
  const { endings, estimated } = endingsOf(forecast, assumes);
  const touched = forecast.state.board.pieces.filter((piece) => isTouched(piece, endings));
  const clash = clashOf(forecast);
  const rank = ({ hex }: Piece): number => (clash.includes(hex) ? clash.indexOf(hex) : clash.length);
  touched.sort((a, b) => rank(a) - rank(b));
  const alike = (a: Board, b: Board): boolean =>
    a.pieces.every(({ id, strength }) => b.pieces[id]?.strength === strength);
  return {
    estimated,
    assumes: [...new Map([...assumes].map((assumption) => [assumption.key, assumption])).values()],
    pieces: touched.map((piece) => oddsOfPiece(piece, clash.length > 0 && !clash.includes(piece.hex), endings)),
    chanceOf: (board) =>
      endings.reduce((sum, ending) => sum + (alike(ending.board, board) ? ending.probability : 0), 0),
  };
}
