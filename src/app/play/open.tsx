import type { ReactElement } from 'react';
import { pendingIn, resume, startMatch, type Match } from '../../engine/record/match';
import { holdsSecrets } from '../../engine/record/record-view';
import { checkScenario } from '../../formats/scenario-file';
import { Host, type HostOptions } from '../../host/host';
import { findScenario } from '../../games';
import { address, rewriteAddress, wholeNumberIn, type Address } from '../address';
import { Export } from '../common/Export';
import { notify } from '../common/Notices';
import { Refused } from '../common/refused';
import { computersIn, seatingOf, TWO_PEOPLE } from '../computer/seats';
import { loadKit } from '../../games/kits';
import { MatchStore } from '../storage/match-store';
import { reopen } from '../storage/reopen';
import { tableOf } from '../table/table';
import { t } from '../words';
import { PlayScreen } from './PlayScreen';
import { Session } from './session';
import type { Venue } from './venue';

/** Puts a match on a host in this page, which `matchStore` saves. A "what if" brings an umpire and a venue of its own. */
export async function playScreen(
  match: Match,
  matchStore: MatchStore,
  { umpire, keep, ...whatIf }: Pick<HostOptions, 'umpire' | 'keep'> & Partial<Venue> = {},
): Promise<ReactElement> {
  const { setting, record } = match;
  const { hands, players } = record;
  const computers = whatIf.computers ?? record.computers ?? TWO_PEOPLE;
  const host = new Host(match, {
    computers,
    umpire,
    standing: matchStore.standing,
    keep(latest, standing) {
      matchStore.standing = standing;
      if (keep) keep(latest, standing);
      else void matchStore.keep(latest.record);
    },
  });
  // A "what if" begins at the decision that was picked, unless there is nothing to decide.
  if (!umpire || pendingIn(match)?.choices.length === 1) host.start();
  const session = await Session.at({
    setting,
    hands,
    players,
    computers,
    seed: record.seed,
    seat: (side) => host.seat(side),
    replayAddress: (from) => address('replay', matchStore.id, from),
    Export: ({ viewer }) => <Export record={host.match.record} viewer={viewer} />,
    follow: (onTakenOver) =>
      matchStore.follow((saved) => {
        onTakenOver();
        host.adopt(resume(setting, saved).match, matchStore.standing);
      }),
    ...whatIf,
  });
  const kit = await loadKit(setting.ruleset.id);
  const table = tableOf(setting, kit, () => session.store.getState().view.state.board.pieces, record);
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
  const match = startMatch(setting, { seed, ...seatingOf(computersIn(query), [], hands) });
  const matchStore = new MatchStore();
  const asked = location.hash;
  await matchStore.keep(match.record);
  if (location.hash === asked) rewriteAddress(address('match', matchStore.id));
  return playScreen(match, matchStore);
}

export async function openSavedMatch({ subject, query }: Address): Promise<ReactElement> {
  const { setting, record, matchStore } = await reopen(subject);
  const { match, difference } = resume(setting, record);
  // The reason may quote an action, and with it a card.
  const reason = difference && (holdsSecrets(record) ? t('resumedEarlier.secret') : difference.reason);
  if (reason) notify({ topic: 'resumed', text: t('resumedEarlier', { reason }) });
  // It holds for one decision alone, so a reload later on must not bring it back.
  const better = record.head === wholeNumberIn(query, 'at') ? (query.get('better') ?? undefined) : undefined;
  return playScreen(match, matchStore, { better });
}
