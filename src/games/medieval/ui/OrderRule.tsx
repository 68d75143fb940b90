import type { ReactElement } from 'react';
import { text, type RuleId } from '../../../engine';
import { choicesAfter, RuleText, useTable, type Deciding, type Showing } from '../../../app/panels';
import styles from './OrderRule.module.css';

function ruleFor({ decision: { prompt, choices }, picks }: Deciding): RuleId | undefined {
  if (picks[0] && 'option' in picks[0]) return choicesAfter(choices, picks)[0]?.rule;
  return prompt.kind === 'party' ? prompt.rule : undefined;
}

/** Says what a special order does, between the press of its button and the pick that gives it. */
export function OrderRule({ deciding }: Showing): ReactElement | null {
  const { say } = useTable();
  const rule = deciding && !deciding.armed && ruleFor(deciding);
  if (!rule) return null;
  return (
    <section className={`panel ${styles.rule}`} aria-label={say(text('panel.rule'))}>
      <RuleText rule={rule} />
    </section>
  );
}
