import type { Cue, GameEvent, RuleId } from '../../../engine';
import type { Battle } from '../rules/battle';
import type { Showing } from '../../../app/panels';

/** What is on show while a battle lies on the table. */
export interface Fighting extends Showing {
  battle: Battle;
}

export const PHASES = ['start', 'pair', 'support', 'cards', 'fight', 'splash', 'retreat'] as const;
type Phase = (typeof PHASES)[number];

const PHASE_RULES: Record<Phase, RegExp> = {
  start: /^S(3\.2|5\.[12])$/,
  pair: /^S5\.[34]$/,
  support: /^S5\.5$/,
  cards: /^S5\.[67]$/,
  fight: /^S(6\.|7\.1)/,
  splash: /^S7\.[2-4]$/,
  retreat: /^S8\.[1-4]$/,
};

/** Where the latest battle begins among some events. */
export function openingOf(events: readonly GameEvent[]): number {
  return events.findLastIndex(({ kind }) => kind === 'combat');
}

function cuesOf({ events }: Fighting): Cue[] {
  const since = events.slice(openingOf(events));
  const end = since.findIndex(({ kind }) => kind === 'combatEnd');
  return since.slice(0, end < 0 ? undefined : end).filter((event) => event.kind === 'cue');
}

/** The furthest phase whose rule has been cited, by a cue or by the question being asked. */
export function phaseOf(fighting: Fighting): Phase | undefined {
  if (fighting.battle.over) return undefined;
  const rules: RuleId[] = [...cuesOf(fighting).map(({ rule }) => rule), fighting.deciding?.decision.prompt.rule ?? ''];
  return PHASES.findLast((phase) => rules.some((rule) => PHASE_RULES[phase].test(rule)));
}

/** Withdrawals, splash, retreats and who holds the hex, as they were told. */
export function aftermathOf(fighting: Fighting): Cue[] {
  const told = /^(withdrew|stranded|splashed|splash\.(rebounds|lapsed)|repulsed|assistsOnly|retreated|battle\.)/;
  return cuesOf(fighting).filter(({ text }) => told.test(text.key));
}

/** S5.6: the type of the front-line unit whose combat card is being asked for. */
export function unitToLayFor({ board, deciding }: Showing): string | undefined {
  if (deciding?.decision.prompt.rule !== 'S5.6') return undefined;
  const { prompt, side } = deciding.decision;
  return prompt.pieces?.map((id) => board.pieces[id]).find((unit) => unit?.side === side)?.type;
}
