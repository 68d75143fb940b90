import { CAMPAIGN_VERSION, type Battle, type Branch, type Campaign } from '../../../campaign/campaign';
import type { Ruleset, Scenario } from '../../../engine';
import { t } from '../words';

/** Changes the draft in place. Changes with the same `field`, one after another, are undone together. */
export type Edit = (change: (draft: Campaign) => unknown, field?: string) => void;

/** A battle on the first shipped scenario that the campaign does not yet use. */
export function newBattle(ruleset: Ruleset, battles: readonly Battle[]): Battle {
  const shipped = Object.keys(ruleset.scenarios);
  let number = battles.length + 1;
  while (battles.some(({ id }) => id === `battle-${number}`)) number++;
  return {
    id: `battle-${number}`,
    scenario: shipped.find((id) => battles.every((it) => it.scenario !== id)) ?? shipped[0],
  };
}

export function blankCampaign(ruleset: Ruleset): Campaign {
  const { sides } = Object.values(ruleset.scenarios)[0] as Scenario;
  return {
    format: 'hexfield-campaign',
    version: CAMPAIGN_VERSION,
    ruleset: ruleset.id,
    title: t('editor.untitled'),
    sides: sides.map(({ id, name }) => ({ id, name })),
    carry: { losses: true, leaders: true, score: true },
    battles: [newBattle(ruleset, [])],
  };
}

export function branchesTo({ battles }: Campaign, at: number): Branch[] {
  return battles.flatMap(({ after = [] }) => after).filter(({ next }) => next === battles[at]!.id);
}

/** Branches that led to it end the campaign instead. */
export function removeBattle(campaign: Campaign, at: number): void {
  for (const branch of branchesTo(campaign, at)) delete branch.next;
  campaign.battles.splice(at, 1);
}

/** The first two are for one side's victory and for any other result. Later ones go before that, which would hide them. */
export function addBranch({ sides, battles }: Campaign, at: number): void {
  const [after, next] = [(battles[at]!.after ??= []), battles[at + 1]?.id];
  const rest = after.findIndex(({ winner, margin }) => !winner && !margin);
  const winner = after.length > 0 && rest < 0 ? undefined : sides[after[0]?.winner === sides[0]!.id ? 1 : 0]!.id;
  after.splice(rest < 0 ? after.length : rest, 0, { ...(winner && { winner }), ...(next && { next }) });
}

/** Sets an optional field, or leaves it out if it is blank. */
export function set<Owner extends object, Key extends keyof Owner>(owner: Owner, key: Key, value: Owner[Key]): void {
  if (value) owner[key] = value;
  else delete owner[key];
}
