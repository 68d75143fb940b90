import type { ReactElement } from 'react';
import type { Icon as IconPath, RuleId, SideId, Value } from '../../engine';
import { ruleBookFor } from '../rules/link';
import { rowUnder } from '../rules/search';
import { t } from '../words';
import { inColourOf, MARKED, seatName, useTable } from './table';
import styles from './Words.module.css';

/** A game's message, with names in their side's colour. */
export function Words({ text }: { text: Value }): ReactElement {
  const table = useTable();
  const parts = table.sayMarked(text).split(MARKED);
  return (
    <>
      {parts.map((part, index) => {
        if (index % 3 === 0) return part;
        if (index % 3 === 1) return null;
        return (
          <b key={index} className="name" style={inColourOf(table, Number(parts[index - 1]))}>
            {part}
          </b>
        );
      })}
    </>
  );
}

export function SideTag({ side }: { side: SideId }): ReactElement {
  const table = useTable();
  const emblem = table.look.sides[side]?.emblem;
  return (
    <span className={styles.sideTag} data-part="side-tag" style={inColourOf(table, side)}>
      {emblem && <Icon path={emblem} />}
      {seatName(table, side)}
    </span>
  );
}

export function Icon({ path }: { path: IconPath }): ReactElement {
  return (
    <svg className={styles.icon} data-part="icon" viewBox="0 0 512 512" aria-hidden>
      <path d={path} />
    </svg>
  );
}

/** A rule in full, with the way to its place in the book. If it has a table, `row` names the line to show. */
export function RuleText({ rule, row }: { rule: RuleId; row?: string }): ReactElement {
  const { wording, setting } = useTable();
  const line = row && rowUnder(setting.ruleset.ruleBook, rule, row);
  return (
    <p className={styles.ruleText} data-part="rule-text">
      <a href={ruleBookFor(setting, { rule, row: line && row })} title={t('rule.inBook')}>
        {rule}
      </a>{' '}
      {Object.hasOwn(wording.rules, rule) && wording.rules[rule]}
      {line && <span className={styles.ruleRow}>{t('book.row', { row: line })}</span>}
    </p>
  );
}
