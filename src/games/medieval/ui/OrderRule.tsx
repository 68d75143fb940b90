import type { ReactElement } from 'react';
import { text, type RuleId } from '../../../engine';
import { MODE_RULES } from '../rules/words';
import { RuleText, useTable, type Deciding, type Showing } from '../../../app/panels';

function ruleFor({ decision: { prompt }, picks: [first] }: Deciding): RuleId | undefined {
  if (first && 'option' in first) return MODE_RULES[first.option.replace('mode.', '')];
  return prompt.text.key.startsWith('ask.party.') ? prompt.rule : undefined;
}

/** Says what a special order does, between the press of its button and the pick that gives it. */
export function OrderRule({ deciding }: Showing): ReactElement | null {
  const { say } = useTable();
  const rule = deciding && !deciding.armed && ruleFor(deciding);
  if (!rule) return null;
  return (
    <section className="panel order-rule" aria-label={say(text('panel.rule'))}>
      <RuleText rule={rule} />
    </section>
  );
}
