import { useEffect } from 'react';
import { Background } from '../common/background';
import { useAnswer } from '../common/use-answer';
import type { Outlook } from './odds';
import type { Outlooks } from './odds-worker';

const worker = new Background<Outlooks>(
  () => new Worker(new URL('./odds-worker.ts', import.meta.url), { type: 'module' }),
);

function ask(question: string): Promise<Outlook[]> {
  return worker.ask((outlooks) => outlooks(...(JSON.parse(question) as Parameters<Outlooks>)));
}

/** Works out odds off the page's thread, since a hundred dice take a while and typing must not wait for them. */
export function useOutlooks(...terms: Parameters<Outlooks>): { outlooks: Outlook[] | undefined; stale: boolean } {
  const asked = JSON.stringify(terms);
  const { question, answer, failure } = useAnswer(asked, ask) ?? {};
  useEffect(() => () => worker.stop(), []);
  return { outlooks: failure ? [{ refused: failure }] : answer, stale: question !== asked };
}
