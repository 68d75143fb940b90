import { because, enemyOf, text, type Piece, type RuleId, type Text } from '../../../../engine';
import { survives, type Fate, type Risk } from '../../../../mechanics';
import type { AncientsTurn, StepCalled } from '../game';
import { checkVictory, killLeader } from '../losses';
import { inPlay, placed } from '../pieces';
import { DIE, FACES } from '../tables/dice';

const FATES = FACES.map((face): Fate => (face === 'helmet' ? 'kill' : 'safe'));

/** Rolls at a leader, to whom helmets are deadly, and tells whether he lives. */
export function riskLife(turn: AncientsTurn, leader: Piece, risk: Risk, rule: RuleId, purpose: Text): boolean {
  const roll = { die: DIE, meanings: FATES, side: enemyOf(leader.side), hex: leader.hex, rule, purpose };
  if (survives(turn, risk, roll)) {
    turn.explain?.(because(rule, 'leader.survived', placed(leader)));
    return true;
  }
  killLeader(turn, leader, rule);
  checkVictory(turn);
  return false;
}

/** A11.1, A11.2: a leader is safer while his unit stands. A11.3: he checks once a roll. */
export function leaderCheck(turn: AncientsTurn, { leader: id, unitDestroyed }: StepCalled<'leaderCheck'>): void {
  const leader = turn.piece(id);
  if (!inPlay(leader)) return;
  if (turn.vars.checked.includes(id)) {
    turn.explain?.(because('A11.3', 'leader.checkedAlready', placed(leader)));
  } else {
    turn.vars.checked.push(id);
    const risk = unitDestroyed ? turn.rules.leaderRisk.exposed : turn.rules.leaderRisk.attached;
    const purpose = text('roll.leader', { ...placed(leader), count: risk.deadly });
    if (!riskLife(turn, leader, risk, unitDestroyed ? 'A11.2' : 'A11.1', purpose)) return;
  }
  if (unitDestroyed) turn.next({ kind: 'leaderEvades', leader: id, flagged: false });
}
