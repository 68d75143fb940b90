import { isObject, SIDES, type Problem, type Ruleset, type Scenario, type Setting, type SideId } from '../engine';
import { settingOf } from '../engine/scenario/setting';
import { lookUp, quote, spelt, unknownName } from '../formats/names';
import type { Path } from '../formats/places';
import { examine } from '../formats/scenario-check';
import { MISSING } from '../formats/schema-problems';
import { DRAW, type Battle, type Campaign, type Field } from './campaign';
import { waysOn } from './course';

export interface Findings {
  problems: Problem[];
  warnings: Problem[];
}

function under(path: Path, problems: readonly Problem[]): Problem[] {
  return problems.map((problem) => ({ ...problem, path: [...path, ...problem.path] }));
}

/** The workshop checks a campaign at every keystroke, and its scenarios seldom change. */
const examined = new WeakMap<object, Findings & { setting?: Setting }>();

function examineOnce(ruleset: Ruleset, file: Record<string, unknown>): Findings & { setting?: Setting } {
  if (!examined.has(file)) {
    const heading = Object.entries({ format: 'hexfield-scenario', version: 1, ruleset: ruleset.id });
    const implied = heading.filter(([key]) => lookUp(file, key) === undefined);
    const { scenario, ...found } = examine(ruleset, { ...Object.fromEntries(implied), ...file });
    examined.set(file, { ...found, setting: scenario && settingOf(ruleset, scenario) });
  }
  return examined.get(file)!;
}

/** A battle's scenario, tidied. One inside a campaign need not repeat the format, the version or the ruleset. */
export function scenarioIn(ruleset: Ruleset, given: unknown, path: Path, found: Findings): Setting | undefined {
  const shipped = Object.keys(ruleset.scenarios);
  const id = typeof given === 'string' ? spelt(given, shipped) : undefined;
  const file = id === undefined ? given : ruleset.scenarios[id];
  if (!isObject(file)) {
    const wanted = 'Give a shipped scenario’s id, or a whole scenario in { }.';
    const fault = typeof given === 'string' ? unknownName('scenario', given, shipped) : `${quote(given)} does not fit.`;
    found.problems.push({ path, message: `${given === undefined ? MISSING : fault} ${wanted}` });
    return undefined;
  }
  const { setting, problems, warnings } = examineOnce(ruleset, file);
  found.problems.push(...under(path, problems.slice(0, 500)));
  if (id === undefined) found.warnings.push(...under(path, warnings.slice(0, 500)));
  if (!setting || setting.scenario.ruleset === ruleset.id) return setting;
  const message = `Expected ${quote(ruleset.id)}, as for the whole campaign, not ${quote(setting.scenario.ruleset)}.`;
  found.problems.push({ path: [...path, 'ruleset'], message });
  return undefined;
}

/** Unless the battle says, sides go by their ids, or failing that in order. */
function seatsOf(campaign: Campaign, battle: Battle, scenario: Scenario, path: Path, found: Findings): SideId[] {
  const ids = scenario.sides.map(({ id }) => id);
  const wanted = battle.sides ?? campaign.sides.map(({ id }) => id);
  for (const [index, id] of (battle.sides ?? []).entries()) {
    const at = [...path, 'sides', index];
    if (!ids.includes(id)) found.problems.push({ path: at, message: unknownName('side', id, ids) });
    else if (wanted.indexOf(id) < index) found.problems.push({ path: at, message: 'Name each side once.' });
  }
  return wanted[0] === ids[1] || wanted[1] === ids[0] ? SIDES.toReversed() : [...SIDES];
}

function* headingProblems({ title, sides, battles }: Campaign): Iterable<Problem> {
  const empty = 'This cannot be empty.';
  if (title.trim() === '') yield { path: ['title'], message: empty };
  if (battles.length === 0) yield { path: ['battles'], message: 'A campaign needs at least one battle.' };
  for (const [index, { id, name }] of sides.entries()) {
    if (name.trim() === '') yield { path: ['sides', index, 'name'], message: empty };
    if (id === DRAW) yield { path: ['sides', index, 'id'], message: 'This name is reserved. Choose another.' };
  }
  for (const [key, list] of Object.entries({ sides, battles })) {
    const ids = list.map(({ id }) => id);
    for (const [index, id] of ids.entries()) {
      if (ids.indexOf(id) < index) yield { path: [key, index, 'id'], message: `The id ${quote(id)} is used twice.` };
    }
  }
}

function* branchProblems({ sides, battles }: Campaign, at: number): Iterable<Problem> {
  const [results, ids] = [[...sides.map(({ id }) => id), DRAW], battles.map(({ id }) => id)];
  for (const [index, branch] of (battles[at]!.after ?? []).entries()) {
    const fault = (key: string, message: string): Problem => ({ path: ['battles', at, 'after', index, key], message });
    for (const key of ['winner', 'victor'] as const) {
      const id = branch[key];
      if (id !== undefined && !results.includes(id)) yield fault(key, unknownName('side', id, results));
    }
    if (branch.margin && branch.winner === DRAW) yield fault('margin', 'A draw has no margin.');
    if (branch.next === undefined) continue;
    if (branch.victor) yield fault('victor', 'A branch either has a "next" battle or ends with a "victor". Keep one.');
    if (!ids.includes(branch.next)) yield fault('next', unknownName('battle', branch.next, ids));
    else if (ids.indexOf(branch.next) <= at) {
      yield fault('next', 'A branch must lead to a battle later in the list, so that the campaign ends.');
    }
  }
}

/** What can never happen, and results that no branch provides for. */
function* courseWarnings(campaign: Campaign): Iterable<Problem> {
  const results = [...campaign.sides.map(({ id }) => id), DRAW];
  const reached = new Set([0]);
  for (const [at, { after = [] }] of campaign.battles.entries()) {
    if (!reached.has(at)) yield { path: ['battles', at], message: 'No branch leads to this battle.' };
    const ways = waysOn(campaign, at);
    for (const { next } of reached.has(at) ? ways : []) if (next !== undefined) reached.add(next);
    for (const [index, branch] of after.entries()) {
      if (ways.some((way) => way.branch === branch)) continue;
      const message = 'This branch is never taken: those before it fit every result that it does.';
      yield { path: ['battles', at, 'after', index], message };
    }
    const open = results.filter((id) => !after.some(({ winner = id, margin }) => winner === id && !margin));
    if (after.length === 0 || open.length === 0) continue;
    const then = at + 1 < campaign.battles.length ? 'the next battle in the list follows' : 'the campaign ends';
    const named = open
      .map((id) => campaign.sides.find((side) => side.id === id))
      .map((side) => (side ? `a win for ${side.name}` : 'a draw'));
    const message = `There is no branch for ${named.join(' or ')}. Without one, ${then}.`;
    yield { path: ['battles', at, 'after'], message };
  }
}

/** All that is wrong with a well-formed campaign, and the field of each battle that has one. */
export function examineCampaign(ruleset: Ruleset, campaign: Campaign): Findings & { fields: (Field | undefined)[] } {
  const found: Findings = { problems: [...headingProblems(campaign)], warnings: [] };
  const fields = campaign.battles.map((battle, at) => {
    found.problems.push(...branchProblems(campaign, at));
    const setting = scenarioIn(ruleset, battle.scenario, ['battles', at, 'scenario'], found);
    return setting && { setting, seats: seatsOf(campaign, battle, setting.scenario, ['battles', at], found) };
  });
  if (found.problems.length === 0) found.warnings.push(...courseWarnings(campaign));
  return { ...found, fields };
}
