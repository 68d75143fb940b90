import { useEffect, useState, type ReactElement } from 'react';
import { enemyOf, NOBODY } from '../../engine/state/board';
import type { Summary } from '../../host/wire';
import { address } from '../address';
import { ConfirmDelete } from '../common/ConfirmDelete';
import { notifyOfFailure } from '../common/Notices';
import { Tool } from '../common/Tool';
import { amendSeat, listSeats, removeSeat, seatId, type FarSeat } from '../storage/seats';
import { whenOf } from '../storage/when';
import { ask, Declined, siteUrl } from './api';
import { addressWith, withdraw } from './seating';
import { nameOf, t } from './words';
import saved from '../home/SavedMatches.module.css';
import shelves from '../home/Shelf.module.css';
import styles from './FarMatches.module.css';

/** In milliseconds: how often the list is brought up to date, and for how long after its end a match is asked about. */
const [POLL, AFTERMATH] = [20_000, 30 * 86_400_000];
const FIRST_SHOWN = 3;

type Listed = FarSeat & { unknown?: boolean };

/** Sends the requests that were made with no connection. One that the server declines is done with too. */
async function sendOutbox(seat: FarSeat): Promise<void> {
  for (const { to, body } of seat.outbox ?? []) {
    await ask(seat, to, body).catch((error: unknown) => error instanceof Declined || Promise.reject(error));
    await amendSeat(seat.id, ({ outbox = [] }) => ({ outbox: outbox.filter((it) => it.body.id !== body.id) }));
  }
}

async function refreshed(seat: FarSeat): Promise<Listed> {
  const settled = seat.kept && seat.summary && Date.now() > seat.summary.since + AFTERMATH;
  if (seat.server !== siteUrl() || settled) return seat;
  const summary = await sendOutbox(seat)
    .then(() => ask<Summary>(seat, 'summary'))
    .catch(() => undefined);
  if (summary && summary.version !== seat.summary?.version) await amendSeat(seat.id, () => ({ summary }));
  return summary ? { ...seat, summary, outbox: [] } : { ...seat, unknown: true };
}

/** What a match wants of its player. The lower its rank, the higher it is listed. */
function standingOf(seat: FarSeat, seats: FarSeat[]): { rank: number; words: string } {
  const { match, summary, side, server, kept, outbox } = seat;
  if (server !== siteUrl()) return { rank: 3, words: t('far.elsewhere', { host: new URL(server).host }) };
  if (!summary) return { rank: 3, words: t('far.unknown') };
  const { status, decider, winner, rematch, offer } = summary;
  if (outbox?.length) return { rank: 0, words: t('far.unsent') };
  if (offer) return { rank: 0, words: t(`far.offered.${offer}`) };
  if (decider === side) return { rank: 0, words: t('far.yourMove') };
  if (status === 'playing') return { rank: 2, words: t('far.theirMove', { name: nameOf(summary, enemyOf(side)) }) };
  const again = seats.some((other) => other.summary?.rematch?.id === match);
  if (status === 'waiting') return { rank: 3, words: t(again ? 'far.rematchAsked' : 'far.invited') };
  if (status !== 'over') return { rank: 4, words: t(`far.${status}`) };
  const taken = rematch && seats.some(({ id }) => id === seatId(rematch.id, enemyOf(side)));
  if (rematch && rematch.by !== side && !taken) return { rank: 1, words: t('far.rematchOffered') };
  return { rank: kept ? 4 : 1, words: t(winner === NOBODY ? 'result.draw' : winner === side ? 'far.won' : 'far.lost') };
}

function detailsOf({ summary, side, read = 0, unknown }: Listed): string {
  if (!summary) return '';
  const { status, sides, players, turn, due, since, said } = summary;
  const [own, name] = [sides[side]!, players[enemyOf(side)]];
  const facts = [
    name ? t('far.against', { side: own, name }) : t('far.as', { side: own }),
    status === 'playing' && t('turn', { number: Math.max(1, turn) }),
    status === 'playing' && due ? t('far.due', { when: whenOf(due) }) : whenOf(since),
    said > read && t('far.unread', { count: said - read }),
    unknown && t('far.unknown'),
  ];
  return facts.filter(Boolean).join(' · ');
}

/** The first screen's list of matches by link. */
export function FarMatches(): ReactElement | null {
  const [seats, setSeats] = useState<Listed[]>([]);
  const [all, setAll] = useState(false);
  const [doomed, setDoomed] = useState<FarSeat>();
  const [removals, setRemovals] = useState(0);
  useEffect(() => {
    const stopped = new AbortController();
    const show = (latest: Listed[]): void => (stopped.signal.aborted ? undefined : setSeats(latest));
    const refresh = (): void => {
      if (!document.hidden)
        listSeats()
          .then((held) => Promise.all(held.map(refreshed)))
          .then(show, notifyOfFailure);
    };
    listSeats().then(show).then(refresh, notifyOfFailure);
    const timer = setInterval(refresh, POLL);
    document.addEventListener('visibilitychange', refresh, { signal: stopped.signal });
    window.addEventListener('online', refresh, { signal: stopped.signal });
    return () => {
      stopped.abort();
      clearInterval(timer);
    };
  }, [removals]);
  if (seats.length === 0) return null;

  const rows = seats.map((seat) => ({ seat, ...standingOf(seat, seats), since: seat.summary?.since ?? seat.savedAt }));
  rows.sort((a, b) => a.rank - b.rank || b.since - a.since);
  const shown = rows.filter(({ rank }, index) => all || rank < 4 || index < FIRST_SHOWN);
  const isOpen = ({ summary, server }: FarSeat): boolean => summary?.status === 'waiting' && server === siteUrl();
  const remove = (seat: FarSeat): void => {
    setDoomed(undefined);
    (isOpen(seat) ? withdraw(seat) : removeSeat(seat.id))
      .catch(notifyOfFailure)
      .finally(() => setRemovals(removals + 1));
  };
  const fateOf = (seat: FarSeat): string =>
    isOpen(seat)
      ? t('invite.withdrawAsk')
      : t(standingOf(seat, seats).rank === 4 ? 'far.forgetOver' : 'far.forget', { title: seat.title });
  return (
    <section className={shelves.shelf} aria-label={t('far.list')}>
      <header>
        <h2>{t('far.list')}</h2>
        <p>{t('far.listAbout')}</p>
      </header>
      <ul className={saved.saved}>
        {shown.map(({ seat, rank, words }) => (
          <li key={seat.id} className={`row ${styles.match}`} data-urgent={rank < 2 || undefined}>
            <div>
              <strong>{seat.title}</strong>
              <small className="faint">{detailsOf(seat)}</small>
            </div>
            <span className={styles.standing}>{words}</span>
            <a
              className={rank === 0 ? 'button main' : 'button'}
              href={
                seat.server === siteUrl()
                  ? address('online', seat.match, { side: seat.side })
                  : seat.server + addressWith(seat, seat.commitment)
              }
            >
              {t('far.open')}
            </a>
            <Tool glyph="bin" label={t('delete')} onClick={() => setDoomed(seat)} />
          </li>
        ))}
      </ul>
      {shown.length < rows.length && (
        <button className="quiet" onClick={() => setAll(true)}>
          {t('saved.all', { count: rows.length })}
        </button>
      )}
      {doomed && (
        <ConfirmDelete title={doomed.title} onDelete={() => remove(doomed)} onClose={() => setDoomed(undefined)}>
          <p>{fateOf(doomed)}</p>
        </ConfirmDelete>
      )}
    </section>
  );
}
