import type { ReactElement } from 'react';
import type { Setting } from '../../engine/rules/ruleset';
import type { Timeline } from '../../engine/replay/timeline';
import { address, goTo } from '../address';
import { notify, notifyOfFailure } from '../common/Notices';
import { Tool } from '../common/Tool';
import { keepScenario } from '../storage/scenarios';
import { t } from './words';

interface Moment {
  setting: Setting;
  timeline: Timeline;
  step: number;
}

async function edit({ setting, timeline, step }: Moment): Promise<void> {
  const { draftAt } = await import('./draft/starts');
  const { draft, earlier } = draftAt(setting, timeline, step);
  goTo(address('workshop', await keepScenario(draft)));
  notify({ topic: 'position', text: t(earlier ? 'position.earlier' : 'position.about') });
}

/** Starts a draft from a position in a replay. */
export function EditPosition(moment: Moment): ReactElement {
  return <Tool glyph="edit" label={t('position.edit')} onClick={() => void edit(moment).catch(notifyOfFailure)} />;
}
