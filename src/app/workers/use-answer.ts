import { useEffect, useState } from 'react';
import { causeOf } from '../common/refused';

export interface Answered<Question, Answer> {
  question: Question;
  answer?: Answer;
  failure?: string;
}

let queue = Promise.resolve();

/** The latest answer that has come. Questions are asked one at a time, and one that is no longer wanted is skipped. */
export function useAnswer<Question, Answer>(
  question: Question,
  ask: (question: Question) => Promise<Answer>,
): Answered<Question, Answer> | undefined {
  const [known, setKnown] = useState<Answered<Question, Answer>>();
  useEffect(() => {
    let wanted = true;
    queue = queue.then(async () => {
      if (!wanted) return;
      const result = await ask(question).then(
        (answer) => ({ answer }),
        (error: unknown) => ({ failure: causeOf(error) }),
      );
      if (wanted) setKnown({ ...result, question });
    });
    return () => void (wanted = false);
  }, [question, ask]);
  return known;
}
