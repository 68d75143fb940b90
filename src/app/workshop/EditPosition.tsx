import type { ReactElement } from 'react';
import type { Board } from '../../engine/board';
import type { Setting } from '../../engine/ruleset';
import { address, goTo } from '../address';
import { notify, notifyOfFailure } from '../common/Notices';
import { Tool } from '../common/Tool';
import { keepScenario } from '../storage/scenarios';
import { t } from './words';

async function edit(setting: Setting, board: Board): Promise<void> {
  const { scenarioAt } = await import('./draft/starts');
  goTo(address('workshop', await keepScenario(scenarioAt(setting, board))));
  notify({ topic: 'position', text: t('position.about') });
}

/** Starts a draft from a position in a replay. */
export function EditPosition({ setting, board }: { setting: Setting; board: Board }): ReactElement {
  return (
    <Tool glyph="edit" label={t('position.edit')} onClick={() => void edit(setting, board).catch(notifyOfFailure)} />
  );
}
