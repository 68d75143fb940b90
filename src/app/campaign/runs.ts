import type { Campaign, Plan } from '../../campaign/campaign';
import { carriedInto, resultOf } from '../../campaign/carry';
import { courseOf } from '../../campaign/course';
import { readCampaign } from '../../campaign/file';
import { newProgress, type Progress } from '../../campaign/progress';
import { twoLegsOf } from '../../campaign/two-legs';
import { enemyOf, SIDES, type Setting } from '../../engine';
import { startMatch } from '../../engine/record/match';
import { checkRecord } from '../../formats/record-file';
import { RULESETS } from '../../games';
import { address, goTo } from '../address';
import { lonePerson, seatingOf } from '../computer/seats';
import { keepAsNew } from '../storage/begin';
import { runs } from '../storage/campaigns';
import { newId, type Run } from '../storage/database';
import { deleteMatch, readMatch } from '../storage/matches';
import { wins } from '../storage/wins';
import { t } from './words';

export type Seats = Pick<Progress, 'players' | 'computers' | 'hands'>;

export function planOf(campaign: unknown): Promise<Plan> {
  return readCampaign({ value: campaign }, RULESETS);
}

let busy = false;

/** A second press while the first is still being saved does nothing. */
async function once(work: () => Promise<void>): Promise<void> {
  if (busy) return;
  busy = true;
  await work().finally(() => (busy = false));
}

async function newRun(campaign: Campaign, seats: Seats): Promise<Run> {
  const run = { id: newId(), savedAt: Date.now(), progress: newProgress(campaign, seats) };
  await runs.put(run);
  return run;
}

async function fight(run: Run, plan: Plan): Promise<void> {
  const { campaign, fought, players, computers, hands, current } = run.progress;
  const field = plan.fields[courseOf(campaign, fought).next!]!;
  const seated = <Value>(bySide: Value[]): Value[] => field.seats.map((side) => bySide[side]!);
  const seating = seatingOf(seated(computers), seated(players), hands);
  const { record } = startMatch(carriedInto(campaign, field, fought).setting, seating);
  const match = await keepAsNew(record);
  const begun = await runs.change(run.id, ({ progress, ...stored } = run) => {
    if (progress.fought.length !== fought.length || progress.current?.dice !== current?.dice) return undefined;
    return { ...stored, savedAt: Date.now(), progress: { ...progress, current: { match, dice: record.key! } } };
  });
  if (begun) return goTo(address('match', match));
  // Another tab got there first, and the screen will show what it did.
  await deleteMatch(match);
}

export function beginCampaign(campaign: Campaign, seats: Seats): Promise<void> {
  return once(async () => goTo(address('campaign', (await newRun(campaign, seats)).id)));
}

export function beginBattle(run: Run, plan: Plan): Promise<void> {
  return once(() => fight(run, plan));
}

export function beginTwoLegs({ scenario }: Setting, { players, computers, hands }: Seats): Promise<void> {
  const alone = lonePerson(computers) !== undefined;
  const names = SIDES.map((side) => {
    if (alone) return computers[side] ? t('legs.computer') : players[side] || t('legs.you');
    return (!computers[side] && players[side]) || t('player', { number: side + 1 });
  });
  return once(async () => {
    const plan = await planOf(twoLegsOf(scenario, t('legs.subtitle'), names));
    await fight(await newRun(plan.campaign, { players: alone ? players : names, computers, hands }), plan);
  });
}

async function noteVictory({ id, savedAt, progress: { campaign, fought, computers } }: Run): Promise<void> {
  const victor = courseOf(campaign, fought).end?.victor;
  if (victor === undefined || victor !== lonePerson(computers)) return;
  const [{ ruleset, title, sides }, level] = [campaign, computers[enemyOf(victor)]!];
  await wins.put({ id, kind: 'campaign', ruleset, title, side: sides[victor]!.name, level, savedAt });
}

/** Enters the result of the battle in hand, if it is over. However many tabs do so, it is entered once. */
export async function settle(run: Run, match = run.progress.current?.match): Promise<Run> {
  const { campaign, fought, current } = run.progress;
  const saved = match === undefined ? undefined : await readMatch(match);
  const dice = saved?.record.key;
  if (!saved?.entry.outcome || !current || dice !== current.dice) return run;
  const { ruleset, fields } = await planOf(campaign);
  const { setting, record } = checkRecord(ruleset, saved.record);
  const result = resultOf(campaign, { ...fields[courseOf(campaign, fought).next!]!, setting }, record);
  if (!result) return run;
  const settled = await runs.change(run.id, (stored) => {
    if (stored?.progress.current?.dice !== current.dice) return undefined;
    const { current: _, ...progress } = stored.progress;
    return { ...stored, savedAt: Date.now(), progress: { ...progress, fought: [...fought, { match, ...result }] } };
  });
  if (settled) await noteVictory(settled);
  return settled ?? (await runs.find(run.id)) ?? run;
}

/** The campaign that a match belongs to, if any, with its result entered. */
export async function runOf(match: string): Promise<Run | undefined> {
  const all = await runs.list();
  if (all.length === 0) return undefined;
  const dice = (await readMatch(match))?.record.key;
  const run =
    all.find(({ progress }) => progress.current?.match === match || progress.fought.some((it) => it.match === match)) ??
    all.find(({ progress }) => dice !== undefined && progress.current?.dice === dice);
  return run && settle(run, match);
}
