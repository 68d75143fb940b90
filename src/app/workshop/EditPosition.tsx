import type { ReactElement } from 'react';
import { NOWHERE, type Board, type Piece, type Setting } from '../../engine';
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
  const reader = readerOf(record);
  const known = knownTo(reader, setting, boardAfter(record));
  const isUnseen = ({ hidden, hex, side }: Piece): boolean =>
    Boolean(hidden) && hex !== NOWHERE && reader !== 'all' && reader !== side;
  const boardAt = (at: number): Board => {
    const board = timeline.boardAt(at);
    return {
      ...board,
      pieces: board.pieces.map((piece) => (isUnseen(piece) ? { ...piece, hex: NOWHERE } : piece)),
    };
  };
  const { draft, earlier } = draftAt(known, { boardAt }, step);
  goTo(address('workshop', await keepScenario(draft)));
  const kept = known.scenario.triggers?.some(isBlankTrigger) || timeline.boardAt(step).pieces.some(isUnseen);
  const secrets = kept ? ` ${t('position.secrets')}` : '';
  notify({ topic: 'position', text: t(earlier ? 'position.earlier' : 'position.about') + secrets });
}

/** Starts a draft from a position in a replay. */
export function EditPosition(moment: Moment): ReactElement {
  return <Tool glyph="edit" label={t('position.edit')} onClick={() => void edit(moment).catch(notifyOfFailure)} />;
}
