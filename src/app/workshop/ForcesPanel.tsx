import type { ReactElement } from 'react';
import { notify } from '../common/Notices';
import { Glyph } from '../common/Tool';
import { inColourOf } from '../table/table';
import { Portrait } from '../table/Details';
import { t } from './words';
import { useWorkshop } from './store';
import { Spreadsheet } from './Spreadsheet';
import { ToolButton } from './ToolButton';
import { typesFor, withArmyMirrored } from './draft/forces';
import { marksOf } from './draft/shapes';
import { fieldName, wordsOf } from '../../formats/field-names';
import styles from './ForcesPanel.module.css';
import shared from './shared.module.css';
import tools from './ToolButton.module.css';

/** The side that new pieces and rules are for. */
export function SidePicker(): ReactElement {
  const { store, view, draft, side, tool } = useWorkshop();
  const takeSide = (index: number): void => {
    const foreign = tool.kind === 'piece' && !typesFor(view, index).includes(tool.name);
    store.set({ side: index, ...(foreign && { tool: { kind: 'select' } }) });
  };
  return (
    <div className={shared.pair} role="group" aria-label={t('forces.side')}>
      {draft.sides.map((each, index) => (
        <button
          key={index}
          className={styles.side}
          aria-label={each.name}
          aria-pressed={index === side}
          style={inColourOf(view, index)}
          onClick={() => takeSide(index)}
        >
          <span>{each.name}</span>
          <small>{draft.pieces.filter((piece) => piece.side === each.id).length}</small>
        </button>
      ))}
    </div>
  );
}

export function ForcesPanel(): ReactElement {
  const { store, ruleset, view, draft, side } = useWorkshop();
  const { id, name } = draft.sides[side]!;
  const army = draft.pieces.filter((piece) => piece.side === id);
  const mirror = (): void => {
    const { scenario, left } = withArmyMirrored(view, side);
    store.edit(scenario);
    if (left > 0) notify({ topic: 'mirror', text: t('mirror.left', { count: left }) });
  };

  return (
    <>
      <SidePicker />
      <div className="row">
        <ToolButton tool={{ kind: 'erase' }}>
          <Glyph name="bin" />
          {t('tool.erase')}
        </ToolButton>
        {marksOf(ruleset).map((marks) => (
          <ToolButton key={marks.path.join()} tool={{ kind: 'mark', marks }}>
            <Glyph name="aim" />
            {fieldName(ruleset, marks.path.at(-1)!)}
          </ToolButton>
        ))}
      </div>
      <Spreadsheet last />
      <div className={tools.palette} role="group" aria-label={t('tab.forces')}>
        {typesFor(view, side).map((type) => (
          <ToolButton key={type} tool={{ kind: 'piece', name: type }}>
            <Portrait look={view.look} type={type} side={side} />
            {wordsOf(ruleset, draft)(`piece.${type}`)}
            <small aria-hidden>{army.filter((piece) => piece.type === type).length || ''}</small>
          </ToolButton>
        ))}
      </div>
      <section>
        <button disabled={army.length === 0} onClick={mirror}>
          {t('mirror.army')}
        </button>
        <p className="faint">{t('mirror.about', { from: name, to: draft.sides[1 - side]!.name })}</p>
      </section>
    </>
  );
}
