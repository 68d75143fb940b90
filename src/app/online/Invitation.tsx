import { useEffect, useState, type ReactElement } from 'react';
import type { Setting } from '../../engine/rules/ruleset';
import { enemyOf } from '../../engine/state/board';
import type { Battle } from '../../host/wire';
import { address, goTo, reopenScreen } from '../address';
import { ConfirmDelete } from '../common/ConfirmDelete';
import { Link } from '../common/Link';
import { notifyOfFailure } from '../common/Notices';
import { whenOf } from '../storage/when';
import { useConnection } from './connection';
import { Links, ReachNote } from './Links';
import { Lobby } from './Lobby';
import { QrCode } from './QrCode';
import { reachOf } from './reach';
import { Reminder } from './Reminder';
import { addressWith, withdraw } from './seating';
import { t } from './words';

function InvitationLink({ invite }: { invite: string }): ReactElement {
  const { connection, summary } = useConnection();
  const { site, reach } = reachOf(connection.server);
  const hash = addressWith({ ...connection.pass, key: invite }, connection.seat!.commitment, 'join');
  // It rejects when the player thinks better of it.
  const share = (): void => void navigator.share({ title: summary.title, url: site + hash }).catch(() => undefined);
  return (
    <>
      <p>{t('invite.send', { side: summary.sides[enemyOf(summary.side!)]! })}</p>
      <Link label={t('invite.link')} site={site} hash={hash} />
      {'share' in navigator && <button onClick={share}>{t('invite.share')}</button>}
      <ReachNote reach={reach} />
      <QrCode url={site + hash} label={t('invite.code')} />
    </>
  );
}

/** What the inviter, or an early watcher, sees until the other player joins. */
export function Invitation({ setting, battle }: { setting: Setting; battle: Battle }): ReactElement {
  const { connection, summary, view, online } = useConnection();
  const { seat } = connection;
  const { status, due } = summary;
  const [withdrawing, setWithdrawing] = useState(false);
  useEffect(() => connection.follow(), [connection]);
  useEffect(() => view && reopenScreen(), [view]);

  const giveUp = (): void => {
    setWithdrawing(false);
    withdraw(seat!).then(() => goTo(address()), notifyOfFailure);
  };
  const heading = t(
    battle.invite || (seat && status !== 'waiting') ? 'invite.title' : seat ? 'invite.rematch' : 'join.title',
  );
  const closed = status === 'lapsed' || status === 'withdrawn';
  return (
    <Lobby heading={heading} setting={setting} summary={summary}>
      {battle.invite && !closed && <InvitationLink invite={battle.invite} />}
      <p role="status">
        {closed
          ? t(`invite.${status}`)
          : !online
            ? t('far.offline')
            : !seat
              ? t('invite.notBegun')
              : t(battle.invite ? 'invite.waiting' : 'invite.waitingRematch')}
      </p>
      {seat && status === 'waiting' && (
        <>
          <Reminder />
          <details>
            <summary>{t('far.links')}</summary>
            <Links watch={battle.watch!} />
          </details>
          <button className="quiet" onClick={() => setWithdrawing(true)}>
            {t('invite.withdraw')}
          </button>
          <p className="faint">{t('invite.lapses', { when: whenOf(due!) })}</p>
        </>
      )}
      {withdrawing && (
        <ConfirmDelete title={summary.title} onDelete={giveUp} onClose={() => setWithdrawing(false)}>
          <p>{t('invite.withdrawAsk')}</p>
        </ConfirmDelete>
      )}
    </Lobby>
  );
}
