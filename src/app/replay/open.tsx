import type { ReactElement } from 'react';
import type { Piece } from '../../engine/state/board';
import { openLink } from '../../formats/link';
import { checkRecord } from '../../formats/record-file';
import { RULESETS } from '../../games';
import { wholeNumberIn, type Address } from '../address';
import { Refused } from '../common/refused';
import { rulesetAt } from '../common/ruleset-at';
import { exampleOf, loadKit } from '../../games/kits';
import { reopen } from '../storage/reopen';
import { tableOf } from '../table/table';
import { t } from './words';
import { ReplayScreen } from './ReplayScreen';
import { Studio, type Source } from './studio';
import { call } from '../online/api';

export async function replayScreen(found: Omit<Source, 'screen' | 'subject'>, at: Address): Promise<ReactElement> {
  const { screen, subject, query } = at;
  const event = query.get('event') === '-1' ? -1 : wholeNumberIn(query, 'event');
  const place = { line: wholeNumberIn(query, 'line'), move: wholeNumberIn(query, 'move'), event };
  const studio = new Studio({ ...found, screen, subject, review: query.has('review') }, place);
  // Lines may name pieces that come later in the timeline, so names are read from its end.
  const casts = new WeakMap<object, Piece[]>();
  const cast = (): Piece[] => {
    const { timeline } = studio.store.getState();
    if (!casts.has(timeline)) casts.set(timeline, timeline.boardAfter(timeline.events.length).pieces);
    return casts.get(timeline)!;
  };
  const table = tableOf(found.setting, await loadKit(found.setting.ruleset.id), cast, found.record);
  return <ReplayScreen studio={studio} table={table} />;
}

export async function openReplay(at: Address): Promise<ReactElement> {
  return replayScreen(await reopen(at.subject), at);
}

export async function openSharedLink(at: Address): Promise<ReactElement> {
  const { kind, setting, record } = await openLink(at.subject, RULESETS);
  return replayScreen({ setting, record, excerpt: kind === 'combat' }, at);
}

/** `#/watch/ID`: a replay that this site's server keeps. */
export async function openShortLink(at: Address): Promise<ReactElement> {
  const { replay } = await call<{ replay: string }>(`/replays/${encodeURIComponent(at.subject.replace(/\W+$/, ''))}`);
  return replayScreen(await openLink(replay, RULESETS), at);
}

export async function openExample(at: Address): Promise<ReactElement> {
  const ruleset = await rulesetAt(at.subject);
  const load = exampleOf(ruleset.id);
  if (!load) throw new Refused(t('trouble.noExample', { name: ruleset.id }));
  return replayScreen(checkRecord(ruleset, JSON.parse(await load())), at);
}
