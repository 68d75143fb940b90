import { NOWHERE, type HexId } from '../../hex/grid';
import type { Board, Piece, PieceId } from '../state/board';
import { Budget, OverBudget } from './budget';
import { seeded, type Generator } from '../chance/chance';
import { CombatLine, type Ending, type Forecast, type Inquiry } from './combat-line';
import { countEndings } from './enumerate';
import { copyState } from '../rules/runner';
import type { State } from '../rules/ruleset';
import { sampleEndings } from './sample-endings';
import { hiddenSampler } from '../view/sample-hidden';
import { settingFor } from '../special/setting-now';
import type { Text } from '../text/text';
import { stateFor } from '../view/view';

/** What counting may spend, and then sampling: together, about half a second on a slow machine. */
const COUNTING = 2_000_000;
const SAMPLING = { samples: 2000, guesses: 200, work: 1_500_000 };

/** What a combat may do to one piece. */
export interface PieceOdds {
  piece: PieceId;
  /** It is in neither the hex that strikes nor the one struck or, with no blow to come, in the two with most at stake. */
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
  /** For a combat that is over: the chance that it left every piece with just the strength that it did. */
  chanceOfEnding?: number;
}

function oddsOfPiece(before: Piece, endings: readonly Ending[]): PieceOdds {
  const odds: PieceOdds = {
    piece: before.id,
    bystander: false,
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

/** The hex that is struck at first, and then the one that strikes. */
function clashOf(inquiry: Inquiry, world: State): HexId[] | undefined {
  const line = new CombatLine({ ...inquiry, assumes: new Set() }, copyState(world), seeded(0), () => undefined);
  for (line.open(); !line.closed && !line.clash;) line.step();
  return line.clash && [line.clash.to, line.clash.from];
}

/** In a combat under way there may be no blow left to show who is in it. The two with most at stake are. */
function mostAtStake(board: Board, pieces: readonly PieceOdds[]): HexId[] {
  const stake = ({ hurt, displaced, marked }: PieceOdds): number => Math.max(hurt, displaced, ...Object.values(marked));
  const hexes = pieces.toSorted((a, b) => stake(b) - stake(a)).map(({ piece }) => board.pieces[piece]!.hex);
  return [...new Set(hexes)].slice(0, 2);
}

function endingsOf(
  inquiry: Inquiry,
  deal: (generator: Generator) => State,
): Pick<Odds, 'estimated'> & { endings: Ending[] } {
  try {
    return { endings: countEndings(inquiry, deal(seeded(0)), new Budget(COUNTING)), estimated: null };
  } catch (error) {
    if (!(error instanceof OverBudget)) throw error;
  }
  const { endings, guessed } = sampleEndings(inquiry, deal, SAMPLING);
  return { endings, estimated: { because: guessed ? 'cards' : 'dice', samples: endings.length } };
}

function chanceOf(ended: Board, endings: readonly Ending[]): number {
  const alike = ({ pieces }: Board): boolean =>
    pieces.every(({ id, strength }) => ended.pieces[id]?.strength === strength);
  return endings.reduce((sum, { board, probability }) => sum + (alike(board) ? probability : 0), 0);
}

/** The odds of the combat that an action opens or continues, found by running the rules on the viewer's view. */
export function oddsOf(forecast: Forecast): Odds {
  const view = stateFor(forecast.viewer, forecast.state);
  const setting = settingFor(forecast.viewer, forecast.setting);
  const deal = hiddenSampler(setting, view);
  const inquiry: Inquiry = { ...forecast, setting, state: view, assumes: new Set(forecast.given) };
  const { endings, estimated } = endingsOf(inquiry, deal);
  const { board } = view;
  const touched = board.pieces.filter((piece) => isTouched(piece, endings)).map((piece) => oddsOfPiece(piece, endings));
  const clash = clashOf(inquiry, deal(seeded(0))) ?? mostAtStake(board, touched);
  const rank = ({ piece }: PieceOdds): number => {
    const place = clash.indexOf(board.pieces[piece]!.hex);
    return place < 0 ? clash.length : place;
  };
  touched.sort((a, b) => rank(a) - rank(b));
  return {
    estimated,
    assumes: [...new Map([...inquiry.assumes].map((assumption) => [assumption.key, assumption])).values()],
    pieces: touched.map((piece) => ({ ...piece, bystander: rank(piece) === clash.length })),
    ...(forecast.ended && { chanceOfEnding: chanceOf(forecast.ended, endings) }),
  };
}
