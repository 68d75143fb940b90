import { useEffect, useState, type ReactElement } from 'react';
import { address } from '../address';
import { exportsOf } from '../common/Export';
import { notify, notifyOfFailure } from '../common/Notices';
import { Tool } from '../common/Tool';
import type { Entry } from '../storage/database';
import { deleteMatch, listMatches, readMatch, unsaved } from '../storage/matches';
import { whenOf } from '../storage/when';
import { t } from '../words';
import { ConfirmDelete } from '../common/ConfirmDelete';
import shelves from './Shelf.module.css';
import styles from './SavedMatches.module.css';

const FIRST_SHOWN = 3;

function standingOf({ outcome, sides, turn, round }: Entry): string {
  if (!outcome) return round ? t('round', { number: round }) : t('turn', { number: Math.max(1, turn) });
  const winner = sides[outcome.winner];
  return winner === undefined ? t('result.draw') : t('result.wins', { name: winner });
}

async function exportMatch(id: string): Promise<void> {
  const saved = await readMatch(id);
  if (!saved) return;
  const { seen, whole, about } = exportsOf(saved.record);
  seen.run();
  if (whole && about) notify({ topic: 'export', text: about, actions: [whole] });
}

export function SavedMatches(): ReactElement | null {
  const [entries, setEntries] = useState<Entry[]>([]);
  const [all, setAll] = useState(false);
  const [doomed, setDoomed] = useState<Entry>();
  useEffect(() => void listMatches().then(setEntries, notifyOfFailure), []);
  if (entries.length === 0) return null;

  const remove = (id: string): void => {
    setDoomed(undefined);
    deleteMatch(id).then(listMatches).then(setEntries, notifyOfFailure);
  };
  return (
    <section className={shelves.shelf} aria-label={t('saved')}>
      <header>
        <h2>{t('saved')}</h2>
        <p>{t('saved.about')}</p>
      </header>
      <ul className={styles.saved}>
        {(all ? entries : entries.slice(0, FIRST_SHOWN)).map((entry) => {
          const { id, title, sides, players, outcome, savedAt, viewer, restored } = entry;
          const marks = [
            unsaved.has(id) && t('storage.unsaved'),
            restored && t('saved.restored'),
            viewer !== undefined && t('saved.watchOnly'),
          ].filter(Boolean);
          const [one = '', other = ''] = sides.map((side, index) =>
            players[index] ? t('seat', { player: players[index], side }) : side,
          );
          return (
            <li key={id} className="row">
              <div>
                <strong>{title}</strong>
                <small className="faint">
                  {[t('versus', { one, other }), standingOf(entry), whenOf(savedAt)].join(' · ')}
                </small>
                {marks.length > 0 && <small className={styles.marks}>{marks.join(' · ')}</small>}
              </div>
              {viewer === undefined && (
                <a className="button" href={address('match', id)}>
                  {t(outcome ? 'saved.result' : 'saved.resume')}
                </a>
              )}
              <a className="button quiet" href={address('replay', id)}>
                {t('saved.replay')}
              </a>
              <Tool glyph="save" label={t('export')} onClick={() => void exportMatch(id).catch(notifyOfFailure)} />
              <Tool glyph="bin" label={t('delete')} onClick={() => setDoomed(entry)} />
            </li>
          );
        })}
      </ul>
      {!all && entries.length > FIRST_SHOWN && (
        <button className="quiet" onClick={() => setAll(true)}>
          {t('saved.all', { count: entries.length })}
        </button>
      )}
      {doomed && (
        <ConfirmDelete title={doomed.title} onDelete={() => remove(doomed.id)} onClose={() => setDoomed(undefined)} />
      )}
    </section>
  );
}
