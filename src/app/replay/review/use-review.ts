import { proxy } from 'comlink';
import { useEffect } from 'react';
import { createStore, useStore, type StoreApi } from 'zustand';
import type { Judged, Review } from '../../../bots/judge/findings';
import type { MoveId } from '../../../engine/record/record';
import { causeOf } from '../../common/refused';
import { RulesWorker } from '../../workers/rules';
import { useStudio, type Studio } from '../studio';

export interface Reviewing {
  /** The last move of the line that the rest is about. */
  leaf?: MoveId;
  share: number;
  review?: Review;
  failure?: string;
  /** The decision that is on show, and the step that shows it. */
  shown?: { judged: Judged; step: number };
}

const stores = new WeakMap<Studio, StoreApi<Reviewing>>();

export function reviewStore(studio: Studio): StoreApi<Reviewing> {
  if (!stores.has(studio))
    stores.set(
      studio,
      createStore<Reviewing>(() => ({ share: 0 })),
    );
  return stores.get(studio)!;
}

/** The review of the line on show. It is worked out in a worker while this is mounted, and then kept. */
export function useReview(): Reviewing {
  const { studio, timeline } = useStudio();
  const [store, { leaf }] = [reviewStore(studio), timeline];
  useEffect(() => {
    const known = store.getState();
    if (known.leaf === leaf && known.review) return undefined;
    store.setState({ leaf, share: 0 }, true);
    const { record } = studio.store.getState();
    const worker = new RulesWorker((jobs) => jobs.learn(record.scenario, record.rules));
    let wanted = true;
    const tell = (news: Partial<Reviewing>): void => {
      if (wanted) store.setState(news);
    };
    worker
      .ask((jobs) =>
        jobs.review(
          record,
          leaf,
          proxy((share) => tell({ share })),
        ),
      )
      .then(
        (review) => tell({ review }),
        (error: unknown) => tell({ failure: causeOf(error) }),
      )
      .finally(() => worker.stop());
    return () => {
      wanted = false;
      worker.stop();
    };
  }, [studio, store, leaf]);
  return useStore(store);
}
