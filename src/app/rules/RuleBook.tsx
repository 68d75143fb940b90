import { Fragment, memo, useEffect, useMemo, useState, type ReactElement } from 'react';
import Markdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { wholeBook } from '../../engine/special/messages';
import { text } from '../../engine/text/text';
import { address, rewriteAddress, type Address } from '../address';
import { emptyField } from '../calculator/match-up';
import { PageBar } from '../common/PageBar';
import { rulesetAt } from '../common/ruleset-at';
import { Segments } from '../common/Segments';
import { loadKit } from '../../games/kits';
import { changesBetween } from '../lab/changes';
import { TableContext, tableOf, useTable } from '../table/table';
import { RuleText } from '../table/Words';
import { t } from '../words';
import { Reference } from './Reference';
import { found, isRowOf } from './search';
import { settingWith } from './house-rules';
import styles from './RuleBook.module.css';

/** A wide table scrolls by itself, so the keyboard must be able to reach it. */
const COMPONENTS: Components = { table: ({ children }) => <table tabIndex={0}>{children}</table> };

const Book = memo(function Book({ markdown }: { markdown: string }): ReactElement {
  return (
    <div className={styles.book}>
      <Markdown remarkPlugins={[remarkGfm]} components={COMPONENTS}>
        {markdown}
      </Markdown>
    </div>
  );
});

function Found({ search }: { search: string }): ReactElement {
  const passages = found(wholeBook(useTable().setting.ruleset), search);
  return (
    <section className={styles.found} data-part="found">
      <h2 aria-live="polite">{t('book.found', { count: passages.length })}</h2>
      {passages.map(({ heading, rule, blocks }, index) => (
        <Fragment key={rule ?? heading}>
          {heading !== passages[index - 1]?.heading && <h3>{heading}</h3>}
          {rule && <RuleText rule={rule} />}
          {blocks.length > 0 && <Book markdown={blocks.map((lines) => lines.join('\n')).join('\n\n')} />}
        </Fragment>
      ))}
    </section>
  );
}

/** With more changes than this, the list starts folded. */
const FEW = 3;

function HouseRules(): ReactElement | undefined {
  const { setting } = useTable();
  const changes = useMemo(() => changesBetween(emptyField(setting.ruleset), setting), [setting]);
  if (changes.length === 0) return undefined;
  return (
    <details className={styles.houseRules} data-part="house-rules" open={changes.length <= FEW}>
      <summary>{t('book.house', { count: changes.length })}</summary>
      <ul tabIndex={0}>
        {changes.map((change) => (
          <li key={change}>{change}</li>
        ))}
      </ul>
    </details>
  );
}

/** Marks a rule in the book, and one row of the table under it, and brings them into view. */
function reveal(rule: string | null, row: string | null): void {
  const openers = [...document.querySelectorAll(`.${styles.book} :is(strong, td:first-child)`)];
  const line = openers.find(({ textContent }) => textContent.split(' ')[0] === rule)?.closest('li, p, tr');
  const table = line?.closest(`.${styles.book} > *`)?.nextElementSibling;
  const cellsOf = ({ children }: Element): string[] => [...children].map(({ textContent }) => textContent);
  const entry = [...(table?.querySelectorAll('tr') ?? [])].find((each) => row && isRowOf(row, cellsOf(each)));
  for (const element of [line, entry]) element?.setAttribute('data-sought', '');
  document.querySelector('[data-sought]')?.scrollIntoView({ block: 'center' });
  entry?.scrollIntoView({ block: 'nearest' });
}

function RuleBook({ query }: Pick<Address, 'query'>): ReactElement {
  const { setting, say } = useTable();
  const piece = query.get('piece');
  const [part, setPart] = useState(piece === null ? 'book' : 'reference');
  const [typed, setTyped] = useState(query.get('search') ?? '');
  const search = typed.trim();
  const parts = [
    ['book', t('ruleBook')],
    ['reference', t('reference')],
  ] as const;
  useEffect(() => reveal(query.get('rule'), query.get('row')), [query]);
  // The address follows the page, so that Back from a rule returns to the search that led to it.
  useEffect(() => {
    const place = search ? { search } : { ...Object.fromEntries(query), search: undefined };
    const shown = { piece: part === 'reference' ? (piece ?? '') : undefined, with: query.get('with') ?? undefined };
    rewriteAddress(address('rules', setting.ruleset.id, { ...place, ...shown }));
  }, [setting, query, search, part, piece]);

  return (
    <>
      <PageBar title={say(text('ruleset'))} />
      <main className={styles.page}>
        <HouseRules />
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
        {search ? <Found search={search} /> : part === 'book' && <Book markdown={wholeBook(setting.ruleset)} />}
      </main>
    </>
  );
}

/** `#/rules/RULESET`, with `?rule=A9.4`, `?piece=archers` or `?search=flag` to open at one. */
export async function openRuleBook({ subject, query }: Address): Promise<ReactElement> {
  const ruleset = await rulesetAt(subject);
  return (
    <TableContext value={tableOf(settingWith(ruleset, query.get('with')), await loadKit(ruleset.id), () => [])}>
      <RuleBook query={query} />
    </TableContext>
  );
}
