import '../styles/reading.css';
import { useEffect, useRef, type ReactElement } from 'react';
import Markdown from 'react-markdown';
import remarkGfm from 'remark-gfm';
import type { Ruleset } from '../../engine/ruleset';
import { rulesetAt } from '../common/ruleset-at';
import type { Address } from '../address';
import { PageBar } from '../common/PageBar';
import { t } from '../words';

function RuleBook({ ruleset, rule }: { ruleset: Ruleset; rule: string | null }): ReactElement {
  const book = useRef<HTMLElement>(null);
  useEffect(() => {
    const openers = [...book.current!.querySelectorAll('strong, td:first-child')];
    const line = openers.find(({ textContent }) => textContent.split(' ')[0] === rule)?.closest('li, p, tr');
    line?.classList.add('sought');
    line?.scrollIntoView({ block: 'center' });
  }, [rule]);
  return (
    <>
      <PageBar title={t('ruleBook')} />
      <main ref={book} className="book">
        <Markdown remarkPlugins={[remarkGfm]}>{ruleset.ruleBook}</Markdown>
      </main>
    </>
  );
}

export async function openRuleBook({ subject, query }: Address): Promise<ReactElement> {
  return <RuleBook ruleset={await rulesetAt(subject)} rule={query.get('rule')} />;
}
