import { because, sidesEntered, text, who, type Piece, type Reason, type RuleId, type Text } from '../../../engine';
import type { Note } from './dice';
import { groundAt } from './field';
import type { AncientsPosition, Blow } from './game';
import { has, isElephant, isFoot, isHorse, isLeader, leaderNear, terrainName, typeOf } from './pieces';
import type { Cell, Row } from './tables/dice';

/** A hit keeps the name of its face only where a rule could cancel it or roll it again. */
export type Result = 'hit' | 'sword' | 'class' | 'flag' | 'miss';

/** One hit of a kind that the target shrugs off, and why. */
export interface Cancellation {
  result: 'sword' | 'class';
  rule: RuleId;
  cause: Text;
}

export function rowOf(at: AncientsPosition, target: Piece): Row {
  if (isLeader(target)) return 'leader';
  return isElephant(at, target) ? 'elephants' : typeOf(at, target).class;
}

/** A13.2, A13.4: whether a unit's terrain protects it from a blow, as far as that terrain protects at all. */
export function isSheltered(at: AncientsPosition, { roller, target, how }: Blow): boolean {
  const unit = at.piece(target);
  if (!isFoot(at, unit)) return false;
  if (!groundAt(at, unit.hex).walled) return true;
  if (how === 'battleBack') return false;
  const crossed = sidesEntered(at.map.grid, at.piece(roller).hex, unit.hex);
  return at.map.hexsides.get(unit.hex)?.some((wall) => crossed.includes(wall.direction)) ?? false;
}

export function cancellations(at: AncientsPosition, blow: Blow): Cancellation[] {
  const [roller, target] = [at.piece(blow.roller), at.piece(blow.target)];
  if (blow.how === 'fire' || isLeader(target)) return [];
  const found: Cancellation[] = [];
  if (has(at, target, 'armoured')) found.push({ result: 'sword', rule: 'A2.5', cause: text('cancel.armour') });
  if (groundAt(at, target.hex).footCancelSword && isSheltered(at, blow)) {
    found.push({
      result: 'sword',
      rule: 'A13.2',
      cause: text('cancel.terrain', { terrain: terrainName(at, target.hex) }),
    });
  }
  if (isHorse(at, roller)) {
    const { arm } = typeOf(at, target);
    if (arm === 'camel') found.push({ result: 'class', rule: 'A2.5', cause: text('cancel.camels') });
    // A14.5: the hit that elephants ignore is one of their class, and whoever rolls is the attacker.
    if (arm === 'elephant') found.push({ result: 'class', rule: 'A10.4', cause: text('cancel.elephants') });
  }
  return found;
}

/** A7.2, A14.4 */
function swordsHit(at: AncientsPosition, roller: Piece, note: Note): boolean {
  const { swordsHit: byTable, arm } = typeOf(at, roller);
  const byOption = !byTable && arm === 'chariot' && at.options.lightChariotSwords;
  if (byOption) note?.(because('A14.4', 'read.swordsByOption', { unit: who(roller) }));
  else if (!byTable) note?.(because('A7.2', 'read.noSwords', { unit: who(roller) }));
  return byTable || byOption;
}

/** A7.2, A14.3 */
function helmetsHit(at: AncientsPosition, roller: Piece, note: Note): boolean {
  const leader = leaderNear(at, roller);
  if (!leader) return false;
  if (at.options.elephantNoHelmets && isElephant(at, roller)) {
    note?.(because('A14.3', 'read.noHelmets', { unit: who(roller) }));
    return false;
  }
  note?.(because('A7.2', 'read.helmets', { leader: who(leader) }));
  return true;
}

export function tableFor(at: AncientsPosition, blow: Blow): AncientsPosition['rules']['fireTable'] {
  return blow.how === 'fire' ? at.rules.fireTable : at.rules.meleeTable;
}

/** A8.2, A10.5: against an evader and in a rampage, only the class face counts. */
export function classFaceOnly(cells: readonly Cell[]): Result[] {
  return cells.map((cell) => (cell === 'hit' ? 'hit' : 'miss'));
}

/** What each face of the die means in a blow. */
export function readFaces(at: AncientsPosition, blow: Blow, cancels: readonly Cancellation[], note?: Note): Result[] {
  const [roller, target] = [at.piece(blow.roller), at.piece(blow.target)];
  const row = rowOf(at, target);
  const named = (result: Cancellation['result']): Result =>
    cancels.some((cancel) => cancel.result === result) || (result === 'sword' && isElephant(at, roller))
      ? result
      : 'hit';
  if (row === 'elephants' && blow.how !== 'fire') note?.(because('A10.3', 'read.hide', { unit: who(target) }));

  return tableFor(at, blow)[row].map((cell): Result => {
    switch (cell) {
      case 'hit':
        return named('class');
      case 'sword':
        return swordsHit(at, roller, note) ? named('sword') : 'miss';
      case 'led':
        return helmetsHit(at, roller, note) ? 'hit' : 'miss';
      case 'flag':
        if (row !== 'leader' || !at.options.loneLeaderIgnoresFlags) return 'flag';
        note?.(because('A14.2', 'read.noFlags', { leader: who(target) }));
        return 'miss';
      default:
        return 'miss';
    }
  });
}

/** The rule that says what the faces of a blow do. */
export function readingRule(at: AncientsPosition, blow: Blow): Reason['rule'] {
  if (isLeader(at.piece(blow.target))) return 'A11.4';
  return blow.how === 'fire' ? 'A6.3' : 'A7.2';
}
