import { wrap } from 'comlink';
import { useEffect, useRef, useState } from 'react';
import { causeOf } from '../common/refused';
import type { Outlook } from './odds';
import type { Outlooks } from './odds-worker';

/** Works out odds off the page's thread, since a hundred dice take a while and typing must not wait for them. */
export function useOutlooks(...question: Parameters<Outlooks>): { outlooks: Outlook[] | undefined; stale: boolean } {
  const asked = JSON.stringify(question);
  const [answer, setAnswer] = useState<{ asked: string; outlooks: Outlook[] }>();
  const desk = useRef<{ ask: Outlooks; queue: Promise<unknown> }>(undefined);

  useEffect(() => {
    const worker = new Worker(new URL('./odds-worker.ts', import.meta.url), { type: 'module' });
    desk.current = { ask: wrap<Outlooks>(worker), queue: Promise.resolve() };
    return () => worker.terminate();
  }, []);
  useEffect(() => {
    const { ask, queue } = desk.current!;
    let wanted = true;
    const work = async (): Promise<void> => {
      if (!wanted) return;
      const outlooks = await ask(...(JSON.parse(asked) as Parameters<Outlooks>)).catch((error: unknown) => [
        { refused: causeOf(error) },
      ]);
      setAnswer({ asked, outlooks });
    };
    desk.current!.queue = queue.then(work);
    return () => void (wanted = false);
  }, [asked]);
  return { outlooks: answer?.outlooks, stale: answer?.asked !== asked };
}
