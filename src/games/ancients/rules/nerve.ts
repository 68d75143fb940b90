import { because, SPECIAL_RULES, who, type Piece } from '../../../engine';
import { isFierce, type Note } from './dice';
import { groundAt } from './field';
import type { AncientsPosition, Blow } from './game';
import { isSheltered } from './hits';
import { isElephant, isHorse, leaderAt, neighboursOf, terrainName, typeOf } from './pieces';

/** A9.1: how many flags of one roll its target may ignore. */
export function flagsIgnorable(at: AncientsPosition, blow: Blow, note?: Note): number {
  const [roller, unit] = [at.piece(blow.roller), at.piece(blow.target)];
  let count = Number(unit.own?.ignoresFlags ?? 0);
  if (count > 0) note?.(because(SPECIAL_RULES.unit, 'nerve.special', { unit: who(unit), count }));
  if (isElephant(at, unit)) {
    // A10.3: neither a leader nor support steadies elephants.
    if (blow.how !== 'fire' && isHorse(at, roller)) {
      count++;
      note?.(because('A10.4', 'nerve.elephants', { unit: who(unit) }));
    }
  } else {
    const leader = leaderAt(at, unit.hex);
    if (leader) {
      count++;
      note?.(because('A9.1', 'nerve.leader', { leader: who(leader) }));
    }
    const friends = neighboursOf(at, unit.hex).filter((other) => other.side === unit.side);
    if (friends.length >= at.rules.support) {
      count++;
      note?.(because('A9.1', 'nerve.support', { hexes: friends.map(({ hex }) => ({ hex })) }));
    }
  }
  if (isFierce(at, unit)) {
    count++;
    note?.(because('A2.3', 'nerve.fierce', { unit: who(unit) }));
  }
  if (groundAt(at, unit.hex).footIgnoreFlag && isSheltered(at, blow)) {
    count++;
    note?.(because('A13.2', 'nerve.terrain', { terrain: terrainName(at, unit.hex), hex: { hex: unit.hex } }));
  }
  return count;
}

/** A2.6 */
export function scaresHorses(at: AncientsPosition, roller: Piece, unit: Piece): boolean {
  const { arm } = typeOf(at, roller);
  return (arm === 'elephant' || arm === 'camel') && isHorse(at, unit);
}

/** A9.2 */
export function retreatLength(at: AncientsPosition, blow: Blow, flags: number): number {
  const unit = at.piece(blow.target);
  return flags * (typeOf(at, unit).retreat + (scaresHorses(at, at.piece(blow.roller), unit) ? 1 : 0));
}
