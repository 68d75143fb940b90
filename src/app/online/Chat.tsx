import { useEffect, useState, type FormEvent, type ReactElement } from 'react';
import { enemyOf, type SideId } from '../../engine/state/board';
import { MOST_CHAT_CHARACTERS } from '../../host/wire';
import { notify } from '../common/Notices';
import { Tool } from '../common/Tool';
import { whenOf } from '../storage/when';
import { inColourOf, useTable } from '../table/table';
import { useConnection } from './connection';
import { nameOf, t } from './words';
import styles from './Chat.module.css';

/** In milliseconds: how long a new line stays on show while the chat is shut. */
const GLIMPSE = 7000;

function Lines({ side }: { side: SideId }): ReactElement {
  const { chat, outbox, summary } = useConnection();
  const table = useTable();
  const said = chat.map((line) => ({ ...line, note: `${nameOf(summary, line.side)} · ${whenOf(line.at)}` }));
  const unsent = outbox.flatMap(({ to, body }) =>
    to === 'chat' ? [{ side, text: body.text, note: t('far.sending') }] : [],
  );
  return (
    <div className={styles.lines} role="log" aria-label={t('chat')} tabIndex={0}>
      <div>
        {said.length + unsent.length === 0 && <p className="faint">{t('chat.none')}</p>}
        {[...said, ...unsent].map((line, index) => (
          <p key={index} className={styles.line} data-own={line.side === side} style={inColourOf(table, line.side)}>
            <bdi>{line.text}</bdi>
            <small>{line.note}</small>
          </p>
        ))}
      </div>
    </div>
  );
}

/** The button shows whether the other player is there. The board can be played on while the chat is open. */
export function Chat({ side }: { side: SideId }): ReactElement {
  const { connection, chat, summary, present, online } = useConnection();
  const { say } = useTable();
  const [open, setOpen] = useState(false);
  const [typed, setTyped] = useState('');
  const [glimpsed, setGlimpsed] = useState(0);
  const [read, setRead] = useState(connection.seat!.read ?? 0);
  if (open && read < chat.length) setRead(chat.length);
  useEffect(() => connection.note(() => ({ read })), [connection, read]);
  useEffect(() => {
    const timer = setTimeout(() => setGlimpsed(chat.length), GLIMPSE);
    return () => clearTimeout(timer);
  }, [chat]);

  const unread = chat.slice(read).filter((line) => line.side !== side);
  const [name, here] = [nameOf(summary, enemyOf(side)), online && present?.[enemyOf(side)] === true];
  const send = (event: FormEvent): void => {
    event.preventDefault();
    if (!typed.trim()) return;
    setTyped('');
    void connection
      .send('chat', { text: typed })
      .then(({ refused }) => refused && notify({ topic: 'chat', text: say(refused) }));
  };
  return (
    <div className={styles.opener}>
      <Tool glyph="chat" label={t('chat')} aria-expanded={open} onClick={() => setOpen(!open)} />
      <span className={styles.presence} data-here={here} />
      {unread.length > 0 && (
        <span className={styles.unread} role="img" aria-label={t('far.unread', { count: unread.length })}>
          {unread.length}
        </span>
      )}
      {unread.length > 0 && glimpsed < chat.length && (
        <p className={styles.bubble} role="status">
          <strong>{name}:</strong> <bdi>{unread.at(-1)!.text}</bdi>
        </p>
      )}
      {open && (
        <section
          className={styles.chat}
          aria-label={t('chat')}
          onKeyDown={({ key }) => key === 'Escape' && setOpen(false)}
        >
          <header>
            <h2>{t('chat')}</h2>
            <p className="faint">{online && t(here ? 'far.here' : 'far.away', { name })}</p>
            <Tool glyph="close" label={t('close')} onClick={() => setOpen(false)} />
          </header>
          <Lines side={side} />
          <form onSubmit={send}>
            <input
              autoFocus
              aria-label={t('chat.say')}
              value={typed}
              maxLength={MOST_CHAT_CHARACTERS}
              onChange={({ target }) => setTyped(target.value)}
            />
            <button>{t('chat.send')}</button>
          </form>
        </section>
      )}
    </div>
  );
}
