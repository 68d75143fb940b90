import type { ReactElement } from 'react';
import { ruleBookFor } from '../rules/link';
import { shapeUnder } from '../../formats/json-schema';
import { Check } from '../common/Check';
import { inColourOf } from '../table/table';
import { t } from './words';
import { useWorkshop } from './store';
import { withPruned, withValue } from '../../formats/paths';
import { shapeOf, sideShape } from './draft/shapes';
import { ColourField, Form } from './Form';
import { wordsOf } from '../../formats/field-names';
import styles from './BattlePanel.module.css';
import shared from './shared.module.css';

/** The briefing, the sides, their terms of victory and the optional rules. */
export function BattlePanel(): ReactElement {
  const { store, ruleset, draft, view } = useWorkshop();
  const options = Object.entries(ruleset.options);
  const swap = (): void => {
    // A side with no colour of its own would take the other's with its place.
    const sides = draft.sides.map((side, index) => ({ ...side, colour: view.look.sides[index]!.colour }));
    store.edit(withValue(draft, ['sides'], sides.reverse()));
  };
  return (
    <>
      <Form path={[]} shape={shapeOf(ruleset.scenarioSchema)} except={['format', 'version', 'ruleset']} />
      {draft.sides.map(({ id, name }, side) => (
        <section key={id} className={styles.side} aria-label={name} style={inColourOf(view, side)}>
          <header className={shared.titleBar}>
            <h2>{t(side === 0 ? 'side.first' : 'side.second')}</h2>
            {side === 1 && (
              <button className="quiet" onClick={swap}>
                {t('side.swap')}
              </button>
            )}
            <ColourField side={side} />
          </header>
          <Form path={['sides', side]} shape={sideShape(ruleset)} except={['id', 'colour']} />
          {sideShape(ruleset).properties?.dress && (
            <details>
              <summary>{t('side.dress')}</summary>
              <Form path={['sides', side, 'dress']} shape={shapeUnder(sideShape(ruleset), 'dress')} />
            </details>
          )}
        </section>
      ))}
      {options.length > 0 && (
        <section className={styles.options}>
          <h2>{t('newMatch.options')}</h2>
          {options.map(([option, rule]) => (
            <Check
              key={option}
              checked={draft.options?.[option] ?? false}
              onChange={(on) => store.edit(withPruned(draft, ['options', option], on || undefined))}
            >
              <span>
                {wordsOf(ruleset)(`option.${option}`)}{' '}
                <a href={ruleBookFor(view.setting, { rule })} target="_blank" title={t('rule.inBook')}>
                  {rule}
                </a>
              </span>
            </Check>
          ))}
        </section>
      )}
    </>
  );
}
