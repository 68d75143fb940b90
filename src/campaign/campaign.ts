import * as z from 'zod';
import { idName, type Ruleset, type Setting, type SideId } from '../engine';

export const CAMPAIGN_VERSION = 1;
export const MOST_BATTLES = 50;
export const MOST_BRANCHES = 20;
export const LONGEST_TITLE = 200;
export const LONGEST_STORY = 10_000;

/** In place of a side, as the result of a battle or of a campaign. */
export const DRAW = 'draw';

/** The share of its losses that an army makes good between two battles, unless the campaign says. */
export const USUAL_RECOVERY = 50;

const title = z.string().max(LONGEST_TITLE);
const story = z.string().max(LONGEST_STORY).optional();

const branchSchema = z.looseObject({
  /** A side or `draw`. Left out, any result fits. */
  winner: idName.optional(),
  /** The least by which the winner must lead on the battle's score. */
  margin: z.int().min(1).max(1000).optional(),
  story,
  /** A later battle. Left out, the campaign ends. */
  next: idName.optional(),
  /** Who has won a campaign that ends here. Left out, the tally decides. */
  victor: idName.optional(),
});

const battleSchema = z.looseObject({
  id: idName,
  story,
  /** The scenario's sides that the campaign's first and second sides play. */
  sides: z.array(idName).length(2).optional(),
  after: z.array(branchSchema).max(MOST_BRANCHES).optional(),
  /** A shipped scenario's id, or a whole scenario. */
  scenario: z.unknown().optional(),
});

/** A draft fits this too. What else a campaign needs is in check.ts. */
export const campaignSchema = z.looseObject({
  format: z.literal('hexfield-campaign'),
  version: z.literal(CAMPAIGN_VERSION),
  ruleset: idName,
  title,
  subtitle: title.optional(),
  story,
  sides: z.array(z.looseObject({ id: idName, name: title })).length(2),
  carry: z
    .looseObject({
      losses: z.boolean().optional(),
      recovery: z.int().min(0).max(100).optional(),
      leaders: z.boolean().optional(),
      score: z.boolean().optional(),
    })
    .optional(),
  battles: z.array(battleSchema).max(MOST_BATTLES),
});

export type Campaign = z.infer<typeof campaignSchema>;
export type Battle = z.infer<typeof battleSchema>;
export type Branch = z.infer<typeof branchSchema>;

/** A battle's scenario, before anything is carried into it. */
export interface Field {
  setting: Setting;
  /** The scenario's side for each of the campaign's. Being a swap or none, it reads the other way too. */
  seats: readonly SideId[];
}

/** A checked campaign, with a field for each battle. */
export interface Plan {
  campaign: Campaign;
  ruleset: Ruleset;
  fields: readonly Field[];
}
