import type { ReactElement } from 'react';
import { version } from '../../../package.json';
import type { Setting } from '../../engine/rules/ruleset';
import { enemyOf } from '../../engine/state/board';
import { settingIn } from '../../formats/record-file';
import type { Battle, ServerFacts, Summary, Update } from '../../host/wire';
import { address, rewriteAddress, wholeNumberIn, type Address } from '../address';
import { notify } from '../common/Notices';
import { Refused } from '../common/refused';
import { rulesetAt } from '../common/ruleset-at';
import { readMatch } from '../storage/matches';
import { findSeat, seatId, type FarSeat } from '../storage/seats';
import { ask, call, Declined, siteUrl, Unreachable, type Pass } from './api';
import { Connection, ConnectionContext } from './connection';
import { fetchRecord, replayId } from './finish';
import { Invitation } from './Invitation';
import { Join } from './Join';
import { Offline } from './Offline';
import { join, keepSeat, player, seatFrom } from './seating';
import { t } from './words';

/** What a link carries. A chat program may have added a full stop or a bracket. */
function linkIn({ subject, query }: Address): Pass & { commitment?: string } {
  const key = /^[\w-]+/.exec(query.get('key') ?? '')?.[0];
  if (!key) throw new Refused(t('online.cutShort'));
  return { match: subject, key, commitment: /^[\da-f]{64}/.exec(query.get('dice') ?? '')?.[0] };
}

async function seatAt(id: string): Promise<FarSeat> {
  const seat = await findSeat(id);
  // A key is never shown to any server but its own.
  if (seat?.server !== siteUrl()) throw new Refused(t('online.noSeat'));
  return seat;
}

async function battleAt(pass: Pass): Promise<{ battle: Battle; setting: Setting }> {
  const battle = await ask<Battle>(pass, 'battle');
  return { battle, setting: settingIn(await rulesetAt(battle.scenario.ruleset), battle) };
}

/** With no connection, the screen says so and opens by itself once there is one. */
function patiently(open: (at: Address) => Promise<ReactElement>): (at: Address) => Promise<ReactElement> {
  return (at) =>
    open(at).catch((error: unknown) => {
      if (error instanceof Unreachable) return <Offline cause={error.message} />;
      throw error instanceof Declined && error.status === 401 ? new Refused(t('online.cutShort')) : error;
    });
}

/** A seat's key in a link is stored, and taken out of the address. */
async function takeLink(at: Address): Promise<{ pass: Pass; seat?: FarSeat; commitment: string }> {
  const pass = linkIn(at);
  const summary = await ask<Summary>(pass, 'summary');
  const { side, title } = summary;
  const commitment = pass.commitment ?? summary.commitment;
  if (side === null) return { pass, commitment };
  // An invitation has a side too, but may not look.
  await ask(pass, 'chat');
  const given = { match: pass.match, key: pass.key, side, title, commitment };
  rewriteAddress(await keepSeat(given));
  const stored = await findSeat(seatId(pass.match, side));
  if (!stored) notify({ topic: 'storage', text: t('online.notKept') });
  return { pass, commitment, seat: stored ?? seatFrom(given) };
}

async function matchScreen(at: Address): Promise<ReactElement> {
  const held = at.query.has('key') ? undefined : await seatAt(seatId(at.subject, wholeNumberIn(at.query, 'side') ?? 0));
  const { pass, seat, commitment } = held
    ? { pass: held, seat: held, commitment: held.commitment }
    : await takeLink(at);
  // Before the battle, which then has its first board if the match has begun.
  const [server, update] = await Promise.all([call<ServerFacts>(''), ask<Update>(pass, 'update')]);
  const { battle, setting } = await battleAt(pass);
  if (server.version !== version) notify({ topic: 'update', text: t('online.otherVersion') });
  const connection = new Connection(pass, seat, server, update);
  const screen = update.view ? (
    await (await import('./table')).tableScreen(connection, setting, battle, commitment)
  ) : (
    <Invitation setting={setting} battle={battle} />
  );
  return <ConnectionContext value={connection}>{screen}</ConnectionContext>;
}

/** `#/online/ID?side=0` for a seat that this browser holds, or `?key=KEY` for a watcher or a seat from elsewhere. */
export const openOnline = patiently(matchScreen);

/** `#/join/ID?key=KEY&dice=COMMITMENT`. */
export const openInvitation = patiently(async (at) => {
  const invitation = linkIn(at);
  const [summary, { setting }] = await Promise.all([ask<Summary>(invitation, 'summary'), battleAt(invitation)]);
  const { side, status, commitment } = summary;
  if (side === null) return matchScreen(at);
  if ((invitation.commitment ?? commitment) !== commitment) throw new Refused(t('join.otherDice'));
  const [joined, own] = await Promise.all([side, enemyOf(side)].map((each) => findSeat(seatId(at.subject, each))));
  if (status === 'playing' || status === 'over') {
    // It may be this browser that joined, and never heard the answer.
    const again = !joined && !own && player.use.getState().secret;
    if (again) await join(invitation, summary, '').catch(() => undefined);
    const seat = joined ?? own ?? (await findSeat(seatId(at.subject, side)));
    if (seat) {
      rewriteAddress(address('online', at.subject, { side: seat.side }));
      return matchScreen({ ...at, query: new URLSearchParams({ side: String(seat.side) }) });
    }
  }
  return <Join invitation={invitation} setting={setting} summary={summary} own={own !== undefined} />;
});

/** `#/seen/ID.SIDE`, or `ID.KEY` for a watcher: the match so far as a replay. Once it is over, that is the saved one. */
export const openSeen = patiently(async (at) => {
  const [match = '', key = ''] = at.subject.split('.');
  const pass = key.length > 1 ? { match, key } : await seatAt(at.subject);
  const { openReplay, replayScreen } = await import('../replay/open');
  if (await readMatch(replayId(pass))) return openReplay({ ...at, subject: replayId(pass) });
  return replayScreen(await fetchRecord(pass), at);
});
