import type { ReactElement } from 'react';
import type { Preview } from '../../engine/rules/decision';
import { t } from '../words';
import { LookupTable } from './LookupTable';
import { RuleText, Words } from './Words';
import log from './Log.module.css';

/** A preview's dice and its reasons, each of which unfolds to its rule. With `open`, a lone one starts unfolded. */
export function Reasons({
  preview: { dice, reasons, table },
  open,
}: {
  preview: Preview;
  open?: boolean;
}): ReactElement {
  return (
    <>
      {dice && <h3>{t('forecast.dice', { count: dice.count })}</h3>}
      {reasons.map(({ text, rule }, index) => (
        <details key={index} className={log.reason} open={open && reasons.length === 1}>
          <summary>
            <span>
              <Words text={text} />
            </span>
            <small>{rule}</small>
          </summary>
          <RuleText rule={rule} />
        </details>
      ))}
      {table && <LookupTable table={table} untitled />}
    </>
  );
}
