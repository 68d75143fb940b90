import { because, enemyOf, text, who, type Piece } from '../../../../engine';
import { applying, moraleLookup, needed, PASS, reasonFor, testMorale, type MoraleTest } from '../../../../mechanics';
import { rowsFromBaseline } from '../field';
import type { AncientsPosition, AncientsTurn, StepCalled } from '../game';
import { inPlay, isElephant, isLeader, leaderNear, placed, typeOf } from '../pieces';
import { MORALE_DIE } from '../tables/dice';
import { startRampage } from './elephants';

function lossesNear(at: AncientsPosition, unit: Piece): AncientsPosition['vars']['fallen'] {
  return at.vars.fallen.filter(
    ({ side, hex }) => side === unit.side && at.map.grid.distance(hex, unit.hex) <= at.rules.morale.radius,
  );
}

/** A16.1: who must test. The attacked side comes first, and the rearmost first, so as to make way for the rest. */
export function shakenUnits(at: AncientsPosition): Piece[] {
  if (at.vars.fallen.length === 0) return [];
  const attacking = (unit: Piece): number => Number(unit.side === at.board.turn.side);
  const depth = (unit: Piece): number => rowsFromBaseline(at, unit.side, unit.hex);
  return at.board.pieces
    .filter((piece) => inPlay(piece) && !isLeader(piece) && lossesNear(at, piece).length > 0)
    .sort((a, b) => attacking(a) - attacking(b) || depth(a) - depth(b) || a.hex - b.hex);
}

function testOf(at: AncientsPosition, unit: Piece): MoraleTest<'flag'> {
  const { morale } = at.rules;
  const type = typeOf(at, unit);
  const count = type.blocks - unit.strength;
  const leader = leaderNear(at, unit);
  return {
    faces: MORALE_DIE.faces,
    morale: morale[type.class],
    modifiers: applying(
      { amount: -count * morale.perBlockLost, rule: 'A16.1', key: 'morale.losses', values: { count } },
      leader && { amount: morale.leader, rule: 'A16.1', key: 'morale.leader', values: { leader: who(leader) } },
    ),
    failures: [[1, 'flag']],
  };
}

function holds(turn: AncientsTurn, unit: Piece): boolean {
  const test = testOf(turn, unit);
  if (turn.explain) {
    const losses = [...new Set(lossesNear(turn, unit).map(({ hex }) => hex))].map((hex) => ({ hex }));
    turn.explain(because('A16.1', 'morale.shaken', { ...placed(unit), losses, morale: test.morale }));
    for (const modifier of test.modifiers) turn.explain(reasonFor(modifier));
  }
  const purpose = text('roll.morale', { ...placed(unit), most: needed(test) });
  const result = testMorale(turn, test, { die: MORALE_DIE.id, side: unit.side, purpose, rule: 'A16.1', hex: unit.hex });
  turn.explain?.(
    because('A16.1', result === PASS ? 'morale.held' : 'morale.failed', placed(unit)),
    moraleLookup(text('table.morale'), test, result),
  );
  return result === PASS;
}

/** A16.1: all test before any moves, so that no result depends on who went first. */
export function moraleTests(turn: AncientsTurn, { units }: StepCalled<'testMorale'>): void {
  for (const unit of units) if (!holds(turn, turn.piece(unit))) turn.next({ kind: 'giveWay', unit });
}

/** A16.1: one flag, which cannot be ignored. */
export function giveWay(turn: AncientsTurn, step: StepCalled<'giveWay'>): void {
  const unit = turn.piece(step.unit);
  if (!inPlay(unit)) return;
  const hexes = typeOf(turn, unit).retreat;
  turn.vars.checked = [];
  turn.explain?.(
    because('A16.1', 'flags.taken', { ...placed(unit), count: 1, hexes: text('hexes', { count: hexes }) }),
  );
  if (isElephant(turn, unit)) startRampage(turn, unit, enemyOf(unit.side));
  turn.next({ kind: 'retreat', unit: unit.id, hexes });
}
