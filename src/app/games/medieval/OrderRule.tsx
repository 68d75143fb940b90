import type { ReactElement } from 'react';
import { text, type RuleId } from '../../../engine/text';
import { MODE_RULES } from '../../../rulesets/medieval/words';
import { useTable } from '../../table/table';
import { RuleText } from '../../table/Words';
import type { Deciding, Showing } from '../kit';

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
