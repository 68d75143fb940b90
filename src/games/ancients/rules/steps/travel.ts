import { because, enemyOf, text, who, type HexId, type Piece, type RuleId, type Text } from '../../../../engine';
import { tally } from '../../../../mechanics';
import { groundAt } from '../field';
import type { AncientsPosition, AncientsTurn, StepCalled } from '../game';
import { classFaceOnly, rowOf } from '../hits';
import { checkVictory, loseBlocks } from '../losses';
import { atFullStrength, has, inPlay, isElephant, isLeader, leaderAt, placed, typeOf, unitAt } from '../pieces';
import { DIE } from '../tables/dice';
import { riskLife } from './leader-risk';

function enemyUnitAt(at: AncientsPosition, piece: Piece, hex: HexId): Piece | undefined {
  const unit = unitAt(at, hex);
  return unit?.side === enemyOf(piece.side) ? unit : undefined;
}

/** A11.6: attack dice with A2.3, and nothing for terrain or cards. */
function escapeDice(at: AncientsPosition, captor: Piece): number {
  if (isElephant(at, captor)) return at.rules.elephantDiceAtLeader;
  return typeOf(at, captor).dice + (has(at, captor, 'fierce') && atFullStrength(at, captor) ? 1 : 0);
}

/** The dice that will be rolled at a piece for entering a hex. */
export function dangerOf(at: AncientsPosition, piece: Piece, hex: HexId): number {
  const captor = enemyUnitAt(at, piece, hex);
  return (groundAt(at, hex).boggy ? 1 : 0) + (captor ? escapeDice(at, captor) : 0);
}

function leaderInDanger(turn: AncientsTurn, leader: Piece): void {
  const risk = (dice: number, rule: RuleId, purpose: Text): boolean =>
    riskLife(turn, leader, { dice, deadly: 1 }, rule, purpose);
  if (groundAt(turn, leader.hex).boggy && !risk(1, 'A13.3', text('roll.marsh', placed(leader)))) return;
  const captor = enemyUnitAt(turn, leader, leader.hex);
  if (captor) risk(escapeDice(turn, captor), 'A11.6', text('roll.escape', { ...placed(captor), leader: who(leader) }));
}

/** A13.3 */
function unitInMarsh(turn: AncientsTurn, unit: Piece): void {
  const results = turn.roll({
    die: DIE,
    count: 1,
    meanings: classFaceOnly(turn.rules.fireTable[rowOf(turn, unit)]),
    side: unit.side,
    purpose: text('roll.marsh', placed(unit)),
    rule: 'A13.3',
    hex: unit.hex,
  });
  loseBlocks(turn, unit, tally(results, 'hit'), 'A13.3');
  checkVictory(turn);
}

/** Every kind of move: it pauses at each hex that calls for dice. A5.3, A9.2: a leader goes with his unit. */
export function travel(turn: AncientsTurn, step: StepCalled<'travel'>): void {
  const piece = turn.piece(step.piece);
  if (!inPlay(piece) || step.path.length === 0) return;
  const pause = step.path.findIndex((hex) => dangerOf(turn, piece, hex) > 0);
  const path = pause < 0 ? step.path : step.path.slice(0, pause + 1);
  const rest = step.path.slice(path.length);
  const escort = isLeader(piece) ? undefined : leaderAt(turn, piece.hex);
  turn.emit({ kind: 'move', pieces: escort ? [piece.id, escort.id] : [piece.id], path, manner: step.manner });

  if (turn.explain && rest.length === 0 && !escort) {
    const [unit, leader] = [unitAt(turn, piece.hex), leaderAt(turn, piece.hex)];
    if (unit && leader?.side === unit.side) {
      turn.explain(because(isLeader(piece) ? 'A5.4' : 'A5.2', 'joined', { ...placed(unit), leader: who(leader) }));
    }
  }
  if (pause < 0) return;
  if (isLeader(piece)) leaderInDanger(turn, piece);
  else unitInMarsh(turn, piece);
  turn.next({ ...step, path: rest });
}
