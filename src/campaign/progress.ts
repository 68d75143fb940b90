import * as z from 'zod';
import { LEVELS } from '../engine/record/seating';
import { isObject } from '../engine';
import { FileError } from '../formats/file-error';
import { checkVersion } from '../formats/limits';
import type { Rulesets } from '../formats/record-game';
import { listed } from '../formats/scenario-file';
import { schemaProblems } from '../formats/schema-problems';
import type { Campaign } from './campaign';
import { courseOf } from './course';
import { readCampaign } from './file';

const VERSION = 1;

function bySide<Item extends z.ZodType>(item: Item): z.ZodArray<Item> {
  return z.array(item).length(2);
}

/** How one battle ended. Its sides are the campaign's. */
const foughtSchema = z.object({
  match: z.string().optional(),
  winner: z.int().min(-1).max(1),
  score: bySide(z.number()),
  /** The strength lost, by type of piece. */
  losses: bySide(z.record(z.string(), z.int().min(0))),
  /** The names of those destroyed. */
  fallen: bySide(z.array(z.string())),
});

const progressSchema = z.object({
  format: z.literal('hexfield-campaign-progress'),
  version: z.literal(VERSION),
  players: bySide(z.string()),
  computers: bySide(z.enum(LEVELS).nullable()),
  hands: z.enum(['hidden', 'open']),
  fought: z.array(foughtSchema),
  /** The match being fought, and the key of its dice. Any copy of it has that too, so whichever ends first counts. */
  current: z.object({ match: z.string(), dice: z.string() }).optional(),
});

export type Fought = z.infer<typeof foughtSchema>;

/** A campaign being played. It has its own copy of the campaign, which no later edit can upset. */
export type Progress = z.infer<typeof progressSchema> & { campaign: Campaign };

export function newProgress(campaign: Campaign, seats: Pick<Progress, 'players' | 'computers' | 'hands'>): Progress {
  return { format: 'hexfield-campaign-progress', version: VERSION, ...seats, fought: [], campaign };
}

/** Throws a `FileError`. */
export async function readProgress(file: unknown, rulesets: Rulesets): Promise<Progress> {
  if (!isObject(file)) throw new FileError('This is not a campaign in progress.');
  checkVersion('campaign in progress', file.version, VERSION);
  const { data, error } = progressSchema.safeParse(file);
  if (!data) throw new FileError(listed(schemaProblems(error.issues, file), undefined));
  const { campaign } = await readCampaign({ value: file.campaign }, rulesets);
  if (courseOf(campaign, data.fought).steps.length < data.fought.length) {
    throw new FileError([{ path: 'fought', message: 'It lists battles after the campaign’s end.' }]);
  }
  return { ...data, campaign };
}
