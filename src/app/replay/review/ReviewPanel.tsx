import { useEffect, useRef, useState, type ReactElement } from 'react';
import { costliest, type Judged, type Review } from '../../../bots/judge/findings';
import { SIDES } from '../../../engine';
import { boardAfter, moveAt } from '../../../engine/record/record';
import { points } from '../../../lab/intervals';
import { address, goTo } from '../../address';
import { Segments } from '../../common/Segments';
import { lonePerson } from '../../computer/seats';
import { keepAsNew } from '../../storage/begin';
import { useTable } from '../../table/table';
import { SideTag, Words } from '../../table/Words';
import { useStudio } from '../studio';
import { whyNoReview } from '../why-no-what-if';
import { t, turnName } from '../words';
import { ChanceGraph } from './ChanceGraph';
import { retried } from './try-again';
import { reviewStore, useReview } from './use-review';
import styles from './Review.module.css';

function Decision({ judged, open }: { judged: Judged; open: boolean }): ReactElement {
  const { studio, record, timeline } = useStudio();
  const { known, say } = useTable();
  const [leaving, setLeaving] = useState(false);
  const item = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (open) item.current?.scrollIntoView({ block: 'nearest' });
  }, [open]);
  const { move, loss, verdict, shown } = judged;
  const turn = turnName(known.scenario, boardAfter(record, moveAt(record, move).parent!));
  const show = (): void => {
    const step = Math.max(0, timeline.stepOf(move) - 1);
    studio.show(record, { line: timeline.leaf, ...timeline.steps[step]! });
    reviewStore(studio).setState({ shown: { judged, step } });
  };
  const retry = async (): Promise<void> => {
    setLeaving(true);
    const again = retried(record, judged);
    goTo(address('match', await keepAsNew(again), { at: again.head, better: say(shown!.better.label) }));
  };
  return (
    <li ref={item} data-part="reviewed" data-verdict={verdict}>
      <button className={styles.heading} aria-expanded={open} onClick={show}>
        <strong>{t(`review.${verdict}`, { turn, loss: points(loss) })}</strong>
        <span>
          <Words text={shown!.made.label} />
        </span>
      </button>
      {open && (
        <>
          <p>
            <b>{t('review.better')}</b> <Words text={shown!.better.label} />
          </p>
          <p className="faint">
            <Words text={shown!.reason} />
          </p>
          <button className="main" disabled={leaving} onClick={() => void retry()}>
            {t('review.retry')}
          </button>
        </>
      )}
    </li>
  );
}

function Findings({ review, open }: { review: Review; open: Judged | undefined }): ReactElement {
  const { record, timeline } = useStudio();
  const { say } = useTable();
  const loser = boardAfter(record, timeline.leaf).outcome?.winner === 0 ? 1 : 0;
  const [side, setSide] = useState(lonePerson(record.computers ?? []) ?? loser);
  const worst = costliest(review, side);
  return (
    <>
      <ChanceGraph review={review} marked={worst} />
      <table className={styles.totals}>
        <thead>
          <tr>
            <td>{t('review.points')}</td>
            <th scope="col">{t('review.luck')}</th>
            <th scope="col">{t('review.decisions')}</th>
          </tr>
        </thead>
        <tbody>
          {review.totals.map(({ luck, error }, each) => (
            <tr key={each}>
              <th scope="row">
                <SideTag side={each} />
              </th>
              <td>{points(luck, true)}</td>
              <td>{points(-error, true)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Segments
        label={t('review.costliest')}
        value={side}
        options={SIDES.map((each) => [each, say({ side: each })] as const)}
        onChange={setSide}
      />
      <ol className={styles.decisions}>
        {worst.map((judged) => (
          <Decision key={judged.move} judged={judged} open={judged === open} />
        ))}
      </ol>
      <p className="faint">{t(worst.length === 0 ? 'review.none' : 'review.measure')}</p>
      {review.stoppedAt !== undefined && <p className="faint">{t('review.stopped')}</p>}
    </>
  );
}

function Progress(): ReactElement {
  const { review, share, failure, shown } = useReview();
  if (failure) return <p role="alert">{t('review.failed', { cause: failure })}</p>;
  if (review) return <Findings review={review} open={shown?.judged} />;
  return (
    <label className={styles.working}>
      {t('review.working')}
      <progress value={share} />
    </label>
  );
}

/** The chance of winning through the battle, what luck and decisions did to it, and the costliest of those. */
export function ReviewPanel(): ReactElement {
  const refusal = whyNoReview(useStudio().record);
  return (
    <section className={`panel ${styles.review}`} data-part="review" aria-label={t('tab.review')}>
      {refusal ? <p>{refusal}</p> : <Progress />}
    </section>
  );
}
