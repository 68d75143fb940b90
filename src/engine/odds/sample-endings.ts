import { seeded, type Generator } from '../chance/chance';
import { CombatLine, type Ending, type Inquiry } from './combat-line';
import { copyState } from '../rules/runner';
import type { State } from '../rules/ruleset';

/** How far a sampling may go: so many samples, or fewer if hidden cards come into it, and so much work. */
export interface Allowance {
  samples: number;
  guesses: number;
  work: number;
}

/** Plays the combat many times with fixed seeds, dealing the hidden cards afresh each time. One is always played. */
export function sampleEndings(
  inquiry: Inquiry,
  deal: (generator: Generator) => State,
  { samples, guesses, work }: Allowance,
): { endings: Ending[]; guessed: boolean } {
  const generator = seeded(0);
  const lines: Omit<Ending, 'probability'>[] = [];
  const cards = Object.values(inquiry.state.board.zones).reduce((count, zone) => count + zone.length, 0);
  let guessed = false;
  do {
    const line = new CombatLine(inquiry, copyState(deal(generator)), generator, (spent) => (work -= spent));
    for (line.open(); !line.closed;) line.step();
    work -= 10 * cards;
    guessed ||= line.guessed;
    lines.push({ board: line.state.board, forced: line.forced });
  } while (work > 0 && lines.length < (guessed ? guesses : samples));
  return { endings: lines.map((line) => ({ ...line, probability: 1 / lines.length })), guessed };
}
