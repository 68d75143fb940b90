import type { Piece } from 'hexfield/game';
import { columnFor } from '../rules/columns';
import type { At } from '../rules/game';
import { shifted, type Cover } from '../rules/reckoning';
import type { Fate } from '../rules/tables';
import { attackOf, defenceOf } from '../rules/units';
import { likely, resultsIn, scaleOf, worthOf } from './worth';

/** One side of a combat, in round figures. */
export interface Party {
  /** The factors that it fights with, and those printed on it. */
  force: number;
  printed: number;
  steps: number;
  worth: number;
  /** The chance that a retreat destroys it, and what the ground that it would give up is worth. */
  trapped: number;
  ground: number;
}

export function partyOf(
  at: At,
  units: readonly Piece[],
  role: 'attack' | 'defence',
  trapped = 0,
  ground = 0.08,
): Party {
  const party = { force: 0, printed: 0, steps: 0, worth: 0, trapped, ground };
  for (const unit of units) {
    const factors = likely(at, unit);
    party.force += (role === 'attack' ? attackOf : defenceOf)(at, unit, factors);
    party.printed += factors[role];
    party.steps += unit.strength;
    party.worth += worthOf(at, unit) * (1 + scaleOf(at).bounty) + (at.aims?.stake(unit) ?? 0);
  }
  return party;
}

function harmTo(party: Party, steps: number, { retreat, disrupted }: Fate): number {
  if (party.steps === 0) return 0;
  const lost = Math.min(1, steps / party.steps);
  const left = (1 - lost) * party.worth;
  const gone = lost === 1 || retreat ? party.ground : 0;
  return lost * party.worth + gone + (retreat ? party.trapped * left : 0) + (disrupted ? 0.2 * left : 0);
}

/** What an attack should gain, by the results table. Undefined below its first column, unless it is `compelled`. */
export function gainOf(
  at: At,
  attacker: Party,
  defender: Party,
  cover: Omit<Cover, 'features'>,
  compelled: boolean,
): number | undefined {
  const reached = columnFor(at.survey.columns, attacker.force, defender.force * cover.multiplier);
  if (reached < 0 && !compelled) return undefined;
  let gain = 0;
  for (const [{ defender: theirs = {}, attacker: ours = {} }, chance] of resultsIn(
    at,
    shifted(at, reached, cover.shift),
    cover.modifier,
  )) {
    const taken = Math.min(defender.steps, theirs.lose === 'all' ? Infinity : (theirs.lose ?? 0));
    const matched = Math.ceil(
      ((taken / (defender.steps || 1)) * defender.printed * attacker.steps) / (attacker.printed || 1),
    );
    const given = ours.lose === 'all' ? Infinity : ours.lose === 'match' ? matched : (ours.lose ?? 0);
    gain += chance * (harmTo(defender, taken, theirs) - harmTo(attacker, given, ours));
  }
  return gain;
}
