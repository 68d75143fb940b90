import type { HexId } from '../../../engine';
import { obstaclesAmong } from '../rules/sight';
import { attack, huntGain, shot, type Blow } from './exchange';
import type { Lines } from './lines';
import type { Prospect } from './prospect';

/** A blow that is not struck now may be struck back at us, so an even exchange is taken. */
export const EVEN = 0.02;

/** A6.1, A7.1: the blows that a unit could strike under its card. */
function blowsOpenTo(lines: Lines, { post, card, moved }: Prospect): Blow[] {
  const { at } = lines;
  const { closeCombat, shots, extraDice } = card!;
  const range = post.foes > 0 ? Number(closeCombat) : shots > 0 ? post.kind.type.range : 0;
  const dice = at.rules.fireDice[moved ? 'moved' : 'standing'] + extraDice;
  const blows: Blow[] = [];
  for (const foe of range > 0 ? lines.armies[1 - post.unit.side]! : []) {
    const gap = at.map.grid.distance(post.hex, foe.hex);
    if (gap <= range) blows.push(gap === 1 ? attack(post, foe, extraDice) : shot(post, foe, dice, shots));
  }
  return blows;
}

/** What the units that are yet to fight should gain. Each takes the blow that adds most to those before it. */
export function strike(lines: Lines, all: readonly Prospect[]): number {
  const taken = (hex: HexId): boolean => lines.sideAt(hex) !== undefined;
  let due = 0;
  for (const unit of all) {
    if (!unit.card) continue;
    const { post } = unit;
    let most = -EVEN;
    let struck: Blow | undefined;
    for (const blow of blowsOpenTo(lines, unit)) {
      const target = all[blow.target.place]!;
      const joint = target.struck?.with(blow) ?? blow;
      const pays = blow.back * target.lives;
      const gain = joint.harm - (target.struck?.harm ?? 0) - pays;
      if (gain <= most) continue;
      if (post.foes === 0 && obstaclesAmong(lines.at, taken, post.hex, blow.target.hex).length > 0) continue;
      most = unit.strikes = gain;
      unit.pays = pays;
      struck = joint;
    }
    for (const chief of unit.card.closeCombat ? lines.chiefs : []) {
      if (chief.piece.side === post.unit.side || lines.postAt[chief.hex] || post.ways[chief.hex] !== 1) continue;
      if (huntGain(post, chief) > most) [unit.strikes, unit.pays, struck] = [huntGain(post, chief), 0, undefined];
    }
    if (struck) all[struck.target.place]!.struck = struck;
    due += unit.strikes;
  }
  return due;
}
