import { act, decisionOf, listScenarios, loadScenario, seeded, startMatch } from '../../dist/lib/index.js';
import type { Choice, Decision, Match, Setting } from '../../src';

export interface Moment {
  match: Match;
  decision: Decision;
  /** What random play does here, and where that leads. */
  chosen: Choice;
  next: Match;
}

/** So many decisions of random play, in as many games as that takes. */
function* randomPlay(setting: Setting, decisions: number, hands: 'open' | 'hidden'): Generator<Moment> {
  const luck = seeded(1);
  const any = <T>(list: T[]): T => list[luck.below(list.length)];
  let match: Match;
  for (let count = 1; count <= decisions; count++) {
    if (count === 1 || match.state.board.outcome) match = startMatch(setting, { seed: count, hands });
    const decision = decisionOf(setting, match.state);
    // By kind of choice first, or the many moves would crowd out the rare orders.
    const kind = any([...new Set(decision.choices.map(({ label }) => label.key))]);
    const chosen = any(decision.choices.filter(({ label }) => label.key === kind));
    const next = act(match, chosen.action);
    yield { match, decision, chosen, next };
    match = next;
  }
}

export async function firstMoment(
  scenario: string | object,
  wanted: (moment: Moment) => unknown,
  hands: 'open' | 'hidden' = 'open',
): Promise<Moment> {
  for (const moment of randomPlay(await loadScenario(scenario), 5000, hands)) if (wanted(moment)) return moment;
  throw new Error('Random play never came to that.');
}

/** A choice that is shown before it is made: one with odds, if there is one. */
export function previewOf({ choices }: Decision): Choice | undefined {
  const previews = choices.filter(({ preview, picks }) => preview && picks.length > 0);
  return previews.find(({ combat }) => combat) ?? previews[0];
}

/** Roughly how much a decision has to show. */
function bulkOf({ decision }: Moment): number {
  const buttons = decision.choices.filter(({ picks }) => picks.length === 0);
  const words = [decision.prompt.text, ...buttons.map(({ label }) => label)];
  const previewed = previewOf(decision);
  const odds = [...buttons, previewed].filter((choice) => choice?.combat);
  return JSON.stringify(words).length + 200 * (odds.length + Number(previewed !== undefined));
}

/** Plays so many decisions of each of a ruleset's scenarios. For each kind that comes, it gives the bulkiest. */
export async function kindsOfDecision(ruleset: string, decisions: number): Promise<Map<string, Moment>> {
  const kinds = new Map<string, Moment & { bulk: number }>();
  for (const { id } of (await listScenarios()).filter((it) => it.ruleset === ruleset)) {
    for (const moment of randomPlay(await loadScenario(id), decisions, 'open')) {
      const [kind, bulk] = [moment.decision.prompt.text.key, bulkOf(moment)];
      if (bulk > (kinds.get(kind)?.bulk ?? 0)) kinds.set(kind, { ...moment, bulk });
    }
  }
  return kinds;
}
