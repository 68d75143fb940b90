import { useState, type ReactElement } from 'react';
import { Check } from '../common/Check';
import { notifyOfFailure } from '../common/Notices';
import { Refused } from '../common/refused';
import { ask } from './api';
import { useConnection, type Connection } from './connection';
import { t } from './words';

async function remind({ pass, server }: Connection, wanted: boolean): Promise<void> {
  if (wanted && (await Notification.requestPermission()) !== 'granted') throw new Refused(t('far.remindRefused'));
  const { pushManager } = await navigator.serviceWorker.ready;
  const held = await pushManager.getSubscription();
  // Other matches share the subscription, so only this seat's use of it ends.
  if (!wanted) return held ? ask(pass, 'devices', held.toJSON(), 'DELETE') : undefined;
  const subscribe = (): Promise<PushSubscription> =>
    pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: server.push });
  // One that was made for another key, as before a server's data was replaced, stands in the way.
  const subscription = await subscribe().catch(
    (error: unknown) => held?.unsubscribe().then(subscribe) ?? Promise.reject(error),
  );
  await ask(pass, 'devices', subscription.toJSON(), 'PUT');
}

export function Reminder(): ReactElement {
  const { connection } = useConnection();
  const [on, setOn] = useState(connection.seat?.reminded ?? false);
  if (!('serviceWorker' in navigator && 'PushManager' in window))
    return <p className="faint">{t('far.remindCannot')}</p>;
  const change = (reminded: boolean): void => {
    setOn(reminded);
    remind(connection, reminded).then(
      () => connection.note(() => ({ reminded })),
      (error: unknown) => {
        setOn(!reminded);
        notifyOfFailure(error);
      },
    );
  };
  return (
    <Check checked={on} onChange={change}>
      {t('far.remind')}
    </Check>
  );
}
