import type { ReactElement } from 'react';
import type { Setting } from '../../engine/rules/ruleset';
import type { Timeline } from '../../engine/replay/timeline';
import { boardAfter, type MatchRecord } from '../../engine/record/record';
import { readerOf } from '../../engine/record/record-view';
import { isBlankTrigger } from '../../engine/special/vocabulary';
import { address, goTo } from '../address';
import { notify, notifyOfFailure } from '../common/Notices';
import { Tool } from '../common/Tool';
import { keepScenario } from '../storage/scenarios';
import { knownTo } from '../table/table';
import { t } from './words';

interface Moment {
  setting: Setting;
  record: MatchRecord;
  timeline: Timeline;
  step: number;
}

async function edit({ setting, record, timeline, step }: Moment): Promise<void> {
  const { draftAt } = await import('./draft/starts');
  // X6.1: a secret that is not out stays out of the draft while the match goes on.
  const known = knownTo(readerOf(record), setting, boardAfter(record));
  const { draft, earlier } = draftAt(known, timeline, step);
  goTo(address('workshop', await keepScenario(draft)));
  const secrets = known.scenario.triggers?.some(isBlankTrigger) ? ` ${t('position.secrets')}` : '';
  notify({ topic: 'position', text: t(earlier ? 'position.earlier' : 'position.about') + secrets });
}

/** Starts a draft from a position in a replay. */
export function EditPosition(moment: Moment): ReactElement {
  return <Tool glyph="edit" label={t('position.edit')} onClick={() => void edit(moment).catch(notifyOfFailure)} />;
}
