import { useEffect, useState, type ReactElement } from 'react';
import { lineTo } from '../../engine/record/record';
import { pack } from '../../formats/packing';
import type { ServerFacts } from '../../host/wire';
import { publicRecord, replayOf } from '../../publish/replay';
import { address } from '../address';
import { download } from '../common/download';
import { Link } from '../common/Link';
import { causeOf } from '../common/refused';
import { call, serverFacts } from '../online/api';
import { reachOf } from '../online/reach';
import { savePage } from '../print/save-page';
import { useTable } from '../table/table';
import { useStudio } from './studio';
import { t } from './words';

/** The ways to show a replay to someone who does not run Hexfield. */
export function Publish(): ReactElement {
  const { studio, record, timeline, step } = useStudio();
  const table = useTable();
  const { setting, excerpt } = studio.source;
  const { combat, move, event } = timeline.steps[step]!;
  const [server, setServer] = useState<ServerFacts>();
  const [short, setShort] = useState<string>();
  const [{ busy, failure }, setWork] = useState<{ busy?: boolean; failure?: string }>({});
  useEffect(() => void (excerpt || serverFacts().then(setServer, () => undefined)), [excerpt]);

  const attempt = (work: () => Promise<void>) => (): void => {
    setWork({ busy: true });
    work().then(
      () => setWork({}),
      (error: unknown) => setWork({ failure: causeOf(error) }),
    );
  };
  const film = async (): Promise<void> => {
    const { combatPicture } = await import('./combat-picture');
    download(
      await combatPicture(table, record, timeline, combat!),
      `${setting.scenario.title} ${combat!.number}`,
      'gif',
    );
  };
  const upload = async (): Promise<void> => {
    const shown = publicRecord(record);
    const { id } = await call<{ id: string }>('/replays', undefined, { replay: pack(JSON.stringify(shown)) });
    // A bystander's record has only the line that was played, numbered afresh.
    const place = shown === record ? studio.place : { move: Math.max(0, lineTo(record).indexOf(move)), event };
    setShort(address('watch', id, step > 0 ? { ...place } : {}));
  };
  const reach = server && reachOf(server);
  return (
    <section className="stack" aria-label={t('publish')} aria-busy={busy}>
      <h3>{t('publish')}</h3>
      <div className="row">
        <button onClick={() => savePage(replayOf(setting, record))}>{t('publish.page')}</button>
        <button disabled={!combat || busy} onClick={attempt(film)}>
          {t('publish.gif')}
        </button>
        {reach && !short && (
          <button disabled={busy} onClick={attempt(upload)}>
            {t('publish.short')}
          </button>
        )}
      </div>
      {reach && short && <Link label={t('publish.link')} site={reach.site} hash={short} />}
      <p className="faint" role="status">
        {busy
          ? t('publish.working')
          : reach && short
            ? t(`publish.reach.${reach.reach}`)
            : [t('publish.about'), !combat && t('publish.noCombat'), reach && t('publish.uploads')]
                .filter(Boolean)
                .join(' ')}
      </p>
      {failure && <pre role="alert">{failure}</pre>}
    </section>
  );
}
