import type { ReactElement } from 'react';
import { resume, startMatch, type Match } from '../../engine/match';
import { checkScenario } from '../../formats/scenario-file';
import { findScenario } from '../../rulesets';
import { address, rewriteAddress, wholeNumberIn, type Address } from '../address';
import { notify } from '../common/Notices';
import { Refused } from '../common/refused';
import { computersIn, seatingOf } from '../computer/seats';
import { loadKit } from '../games';
import { randomNumber } from '../storage/database';
import { Keeper } from '../storage/keeper';
import { reopen } from '../storage/reopen';
import { tableOf } from '../table/table';
import { t } from '../words';
import { PlayScreen } from './PlayScreen';
import { Session } from './session';
import { matchUmpire, type Umpire } from './umpire';

export async function playScreen(match: Match, umpire: Umpire): Promise<ReactElement> {
  const kit = await loadKit(match.setting.ruleset.id);
  const session = new Session(match, umpire);
  const table = tableOf(match.setting, kit, () => session.store.getState().match.state.board.pieces, match.record);
  return <PlayScreen session={session} table={table} />;
}

/** `#/play/ID?seed=7&hands=open&players=person,easy`. It becomes a saved match's address, so that reloading resumes. */
export async function openNewMatch({ subject, query }: Address): Promise<ReactElement> {
  const shipped = await findScenario(subject.trim().toLowerCase());
  if (!shipped) throw new Refused(t('trouble.noScenario', { name: subject }));
  const [seed, hands] = [wholeNumberIn(query, 'seed'), query.get('hands')?.toLowerCase() ?? 'hidden'];
  if (query.has('seed') && seed === undefined) throw new Refused(t('trouble.seed', { typed: query.get('seed')! }));
  if (hands !== 'open' && hands !== 'hidden') throw new Refused(t('trouble.hands', { typed: hands }));

  const { setting } = checkScenario(shipped.ruleset, shipped.file);
  const match = startMatch(setting, { seed: seed ?? randomNumber(), ...seatingOf(computersIn(query), [], hands) });
  const keeper = new Keeper();
  const asked = location.hash;
  await keeper.keep(match.record);
  if (location.hash === asked) rewriteAddress(address('match', keeper.id));
  return playScreen(match, matchUmpire(keeper));
}

export async function openSavedMatch({ subject }: Address): Promise<ReactElement> {
  const { setting, record, keeper } = await reopen(subject);
  const { match, difference } = resume(setting, record);
  if (difference) notify({ topic: 'resumed', text: t('resumedEarlier', { reason: difference.reason }) });
  return playScreen(match, matchUmpire(keeper));
}
