import {
  because,
  enemyOf,
  text,
  who,
  type HexId,
  type Piece,
  type Preview,
  type Reason,
  type Ruleset,
} from '../../../../engine';
import { cellsOf } from '../../../../mechanics';
import type { Ask, Napoleonic, NapoleonicPosition, NapoleonicTurn } from '../game';
import { loseGeneral } from '../generals';
import { loseStrength, routSpent } from '../losses';
import { armOf, is, isGeneral, isUnit, mark, onMap, opposed, ownPieces, placed, targetAt, unitAt } from '../pieces';
import { reckonFire, resultOf, rollFor, showWorkings, starsOf, workings, type Reckoning } from '../reckoning';
import { refuseFire } from '../refusals';
import { aimHexes, generalsAtRisk, targetGroup, zoneOf } from '../shots';

/** Who else is in danger from a shot: a unit in the second hex, and any general. */
function bystanders(at: NapoleonicPosition, shot: Reckoning, zone: readonly HexId[]): Reason[] {
  if (shot.column < 0) return [];
  const { unit: firer, target } = shot;
  const stars = starsOf(at, shot);
  const others = targetGroup(at, firer, zone).filter((unit) => unit !== target);
  const atRisk = (general: Piece): Reason => {
    const rule = isGeneral(target) ? 'N9.4' : unitAt(at, general.hex) ? 'N9.2' : 'N9.3';
    return because(rule, stars > 0 ? 'zone.general' : 'zone.generalSafe', { ...placed(general), stars });
  };
  return [
    ...others.map((unit) => because('N5.4', 'zone.unit', { ...placed(unit), least: at.rules.fireLoss.spills })),
    ...generalsAtRisk(at, firer, zone).map(atRisk),
  ];
}

/** N5.8, N9.2–N9.4. It returns each unit hit, with its loss. */
export function shoot(turn: NapoleonicTurn, firer: Piece, target: Piece, zone: readonly HexId[]): [Piece, number][] {
  const shot = reckonFire(turn, firer, target);
  showWorkings(turn, shot);
  if (turn.explain) for (const reason of bystanders(turn, shot, zone)) turn.explain(reason);
  const style = armOf(turn, firer) === 'artillery' ? 'cannon' : 'volley';
  turn.emit({ kind: 'strike', style, from: firer.hex, to: target.hex });
  if (shot.column < 0) return [];

  const { loss, star } = rollFor(turn, shot);
  const group = targetGroup(turn, firer, zone);
  const struck = loss >= turn.rules.fireLoss.spills ? group : group.slice(0, 1);
  const hits = struck.map((unit): [Piece, number] => [unit, unit === target ? loss : 1]);
  for (const [unit, lost] of hits) loseStrength(turn, unit, lost, 'N5.8');
  for (const general of generalsAtRisk(turn, firer, zone)) {
    if (star) loseGeneral(turn, general, isGeneral(target) ? 'N9.4' : 'N9.3', 'general.shot');
    else turn.explain?.(because(isGeneral(target) ? 'N9.4' : 'N9.3', 'general.unhurt', placed(general)));
  }
  routSpent(turn, struck);
  return hits;
}

export function previewShot(at: NapoleonicPosition, firer: Piece, target: Piece, zone: HexId[]): Preview {
  const shot = reckonFire(at, firer, target);
  return {
    reasons: [...workings(shot), ...bystanders(at, shot, zone)],
    hexes: zone,
    pieces: generalsAtRisk(at, firer, zone).map(({ id }) => id),
    line: { from: firer.hex, to: target.hex },
    ...(shot.column >= 0 && { dice: { die: 'd6', count: 1 } }),
  };
}

/** N5.9: the test that the target is due, or that this shot could bring on. */
function testAhead(at: NapoleonicPosition, firer: Piece, target: Piece): Reason[] {
  if (isGeneral(target)) return [];
  const count = at.rules.fireLoss.tests - (at.vars.fireLosses[target.id] ?? 0);
  if (count <= 0) return [because('N5.9', 'zone.testDue', { unit: who(target) })];
  const { column } = reckonFire(at, firer, target);
  const possible = column >= 0 && cellsOf(at.rules.fireTable, column).some((cell) => resultOf(cell).loss >= count);
  return possible ? [because('N5.9', 'zone.test', { unit: who(target), count })] : [];
}

/** N5.1: each unit once, one shot at a time. */
export const fire: Ask<'fire', 'fire' | 'finish'> = {
  side: (at) => at.board.turn.side,
  choices: (at) => [...ownPieces(at, (piece) => isUnit(piece) && !is(piece, 'fired')), { kind: 'finish' }],
  actors: {
    choices: (at, _, piece) => aimHexes(at, at.piece(piece)).map((to) => ({ kind: 'fire', piece, to })),
    of: (action) => (action.kind === 'finish' ? undefined : action.piece),
  },
  answer(turn, step, action) {
    if (action.kind === 'finish') return;
    const firer = turn.piece(action.piece);
    const target = targetAt(turn, action.to, enemyOf(firer.side))!;
    const { fireLosses } = turn.vars;
    mark(turn, firer, 'fired');
    turn.emit({ kind: 'combat', side: firer.side, from: firer.hex, to: target.hex });
    turn.explain?.(because('N5.2', 'declare.fire', opposed(firer, target)));
    for (const [{ id }, loss] of shoot(turn, firer, target, zoneOf(turn, firer, action.to))) {
      fireLosses[id] = (fireLosses[id] ?? 0) + loss;
    }
    turn.next({ kind: 'closeCombat' }, step);
  },
  prompt: () => because('N5.1', 'ask.fire'),
  offer(at, _, action) {
    if (action.kind === 'finish') return { label: text('do.ceaseFire'), picks: [], main: true };
    const firer = at.piece(action.piece);
    const target = targetAt(at, action.to, enemyOf(firer.side))!;
    const preview = previewShot(at, firer, target, zoneOf(at, firer, action.to));
    return {
      label: text('do.fire', opposed(firer, target)),
      picks: [who(firer), who(target)],
      tone: 'attack',
      combat: true,
      shot: true,
      preview: { ...preview, reasons: [...preview.reasons, ...testAhead(at, firer, target)] },
    };
  },
  refuse: (at, _, picks) => refuseFire(at, picks),
};

function owesTest(at: NapoleonicPosition, unit: Piece): boolean {
  return onMap(unit) && (at.vars.fireLosses[unit.id] ?? 0) >= at.rules.fireLoss.tests;
}

/** N5.9: the odds of a shot go on to the tests of the units in its zone. */
export const sequel: Ruleset<Napoleonic>['sequel'] = (turn, action) => {
  if (action.kind !== 'fire') return undefined;
  const firer = turn.piece(action.piece);
  const unit = targetGroup(turn, firer, zoneOf(turn, firer, action.to)).find((each) => owesTest(turn, each));
  if (!unit) return undefined;
  delete turn.vars.fireLosses[unit.id];
  return { step: { kind: 'test', unit: unit.id, cause: 'fire' }, assumes: text('assume.lastShot') };
};

/** N5.9, in the order of N1.5; then the tests of N8.6. */
export function afterFire(turn: NapoleonicTurn): void {
  for (const unit of turn.board.pieces) {
    if (owesTest(turn, unit)) turn.next({ kind: 'test', unit: unit.id, cause: 'fire' });
  }
  turn.next({ kind: 'alarm', apart: true }, { kind: 'checkVictory' });
}
