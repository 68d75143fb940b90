import type { Campaign } from '../../campaign/campaign';
import { same } from '../../engine/state/json';
import { compareEditions, identityOf, type Pack } from '../../publish/pack';
import { t } from '../words';
import { Collection } from './collection';
import { newId, type Shelved } from './database';

export const packs = new Collection('packs', ({ pack }) => t('storage.pack', { title: pack.title }));

/** How a pack stands to the edition of it that is here. It is `changed` if it has the same number and other contents. */
export type Arrival = 'new' | 'newer' | 'same' | 'changed' | 'older';

export async function arrivalOf(pack: Pack): Promise<{ arrival: Arrival; here?: Shelved }> {
  const here = (await packs.list()).find((it) => identityOf(it.pack) === identityOf(pack));
  if (!here) return { arrival: 'new' };
  const lead = compareEditions(pack.edition, here.pack.edition);
  const alike = same(...([here.pack, pack].map((it) => JSON.parse(JSON.stringify(it))) as [unknown, unknown]));
  return { here, arrival: lead > 0 ? 'newer' : lead < 0 ? 'older' : alike ? 'same' : 'changed' };
}

/** Matches, campaigns under way and drafts each have their own copy of a battle, so this touches none of them. */
export async function shelve(pack: Pack, over?: Shelved): Promise<string> {
  const id = over?.id ?? newId();
  await packs.put({ id, savedAt: Date.now(), pack });
  return id;
}

/** The id that an address knows a pack's campaign by. */
export function campaignId({ id }: Shelved, index: number): string {
  return `${id}.${index + 1}`;
}

export async function findPackedCampaign(typed: string): Promise<Campaign | undefined> {
  const [id = '', number] = typed.split('.');
  return (await packs.find(id))?.pack.campaigns[Number(number) - 1];
}
