import type { ReactElement } from 'react';
import { withoutBranch } from '../../engine/record/branches';
import { seeded, type Chance } from '../../engine/chance/chance';
import { resume, type Match } from '../../engine/record/match';
import { moveAt, type MatchRecord, type MoveId } from '../../engine/record/record';
import { setDice } from '../../engine/chance/set-dice';
import { text } from '../../engine/text/text';
import { luckLineAt, sameLuck, spareLuck, tryAction } from '../../engine/record/what-if';
import type { Umpire } from '../../host/umpire';
import { address, rewriteAddress, wholeNumberIn, type Address } from '../address';
import { notify } from '../common/Notices';
import { Refused } from '../common/refused';
import { TWO_PEOPLE } from '../computer/seats';
import { playScreen } from '../play/open';
import { randomNumber } from '../storage/database';
import type { MatchStore } from '../storage/match-store';
import { reopen } from '../storage/reopen';
import { t } from './words';
import { whyNoWhatIf } from './why-no-what-if';

const DICE = ['same', 'new', 'chosen'] as const;
export type WhatIfDice = (typeof DICE)[number];

/** Plays beside a match: its moves join the tree, and the match itself stays where it was. */
function beside(
  matchStore: MatchStore,
  played: MatchRecord,
  line: MoveId,
  dice: WhatIfDice,
): Parameters<typeof playScreen>[2] {
  const whole = (record: MatchRecord): MatchRecord => ({ ...record, head: played.head, hands: played.hands });
  const chanceFor = ({ record }: Match, faces: readonly (readonly number[])[]): Chance => {
    if (dice === 'new') return seeded(randomNumber());
    const same = sameLuck(record, line, spareLuck(record));
    return dice === 'same' ? same : setDice(faces, same);
  };
  const umpire: Umpire = {
    act: (match, action, faces) =>
      tryAction(match, action, chanceFor(match, faces), { luck: dice, luckOf: dice === 'new' ? undefined : line }),
    undoLock: ({ record }) => (record.head === 0 ? text('undo.start') : undefined),
    undo({ setting, record }) {
      const { head, moves } = record;
      // Only what this visit added is taken out of the tree.
      const mine = head === moves.length - 1 && head >= played.moves.length;
      const rest = mine ? { ...record, moves: withoutBranch(whole(record), head).moves } : record;
      return resume(setting, rest, moveAt(record, head).parent ?? 0).match;
    },
  };
  return {
    umpire,
    whatIf: t(`whatIf.with.${dice}`),
    // The player tries both sides' moves.
    computers: TWO_PEOPLE,
    follow: undefined,
    keep({ record }) {
      void matchStore.keep(whole(record));
      rewriteAddress(address('whatif', matchStore.id, { from: record.head, line, dice }));
    },
  };
}

/** `#/whatif/ID?from=MOVE&line=LEAF&dice=same` */
export async function openWhatIf({ subject, query }: Address): Promise<ReactElement> {
  const { setting, record, matchStore } = await reopen(subject);
  const refusal = whyNoWhatIf(record);
  if (refusal) throw new Refused(refusal);
  const moveIn = (key: string, usual: MoveId): MoveId =>
    Math.min(wholeNumberIn(query, key) ?? usual, record.moves.length - 1);
  const from = moveIn('from', record.head);
  const dice = DICE.find((kind) => kind === query.get('dice')) ?? 'new';
  const { match, difference } = resume(setting, { ...record, hands: 'open' }, from);
  if (difference) notify({ topic: 'resumed', text: t('resumedEarlier', { reason: difference.reason }) });
  return playScreen(match, matchStore, beside(matchStore, record, moveIn('line', luckLineAt(record, from)), dice));
}
