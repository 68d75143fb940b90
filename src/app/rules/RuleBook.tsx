import '../styles/panels.css';
import '../styles/cards.css';
import '../styles/reading.css';
import { memo, useEffect, useState, type ReactElement } from 'react';
import Markdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { text } from '../../engine/text';
import { checkScenario } from '../../formats/scenario-file';
import type { Address } from '../address';
import { PageBar } from '../common/PageBar';
import { rulesetAt } from '../common/ruleset-at';
import { Segments } from '../common/Segments';
import { loadKit } from '../games';
import { TableContext, tableOf, useTable } from '../table/table';
import { RuleText } from '../table/Words';
import { t } from '../words';
import { Reference } from './Reference';
import { matches } from './search';

/** A wide table scrolls by itself, so the keyboard must be able to reach it. */
const COMPONENTS: Components = { table: ({ children }) => <table tabIndex={0}>{children}</table> };

const Book = memo(function Book({ markdown }: { markdown: string }): ReactElement {
  return (
    <div className="book">
      <Markdown remarkPlugins={[remarkGfm]} components={COMPONENTS}>
        {markdown}
      </Markdown>
    </div>
  );
});

function Found({ search }: { search: string }): ReactElement {
  const rules = Object.entries(useTable().wording.rules).filter((rule) => matches(rule.join(' '), search));
  return (
    <section className="found">
      <h2 aria-live="polite">{t('book.found', { count: rules.length })}</h2>
      {rules.map(([rule]) => (
        <RuleText key={rule} rule={rule} />
      ))}
    </section>
  );
}

function RuleBook({ rule, piece }: { rule: string | null; piece: string | null }): ReactElement {
  const { setting, say } = useTable();
  const [part, setPart] = useState(piece === null ? 'book' : 'reference');
  const [typed, setTyped] = useState('');
  const search = typed.trim();
  const parts = [
    ['book', t('ruleBook')],
    ['reference', t('reference')],
  ] as const;
  useEffect(() => {
    const openers = [...document.querySelectorAll('.book :is(strong, td:first-child)')];
    const line = openers.find(({ textContent }) => textContent.split(' ')[0] === rule)?.closest('li, p, tr');
    line?.classList.add('sought');
    document.querySelector('.sought')?.scrollIntoView({ block: 'center' });
  }, [rule]);

  return (
    <>
      <PageBar title={say(text('ruleset'))} />
      <main className="rules">
        <div className="row">
          <input
            type="search"
            aria-label={t('book.search')}
            placeholder={t('book.search')}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
          {!search && <Segments label={t('book.part')} value={part} options={parts} onChange={setPart} />}
        </div>
        {(search || part === 'reference') && <Reference search={search} sought={piece} />}
        {search ? <Found search={search} /> : part === 'book' && <Book markdown={setting.ruleset.ruleBook} />}
      </main>
    </>
  );
}

/** `#/rules/RULESET`, with `?rule=A9.4` or `?piece=archers` to open at one. */
export async function openRuleBook({ subject, query }: Address): Promise<ReactElement> {
  const ruleset = await rulesetAt(subject);
  const { setting } = checkScenario(ruleset, Object.values(ruleset.scenarios)[0]);
  const { pieces } = ruleset.setup(setting).board;
  return (
    <TableContext value={tableOf(setting, await loadKit(ruleset.id), () => pieces)}>
      <RuleBook rule={query.get('rule')} piece={query.get('piece')} />
    </TableContext>
  );
}
