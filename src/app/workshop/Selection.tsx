import type { ReactElement } from 'react';
import { fullStrengthOf, sideNamed } from '../../engine';
import { Tool } from '../common/Tool';
import { marksOn } from '../table/marks';
import { Portrait } from '../table/Details';
import { t } from './words';
import { useWorkshop } from './store';
import { facingsOf, withoutPieces, withPieceTurned } from './draft/forces';
import { listAt, withPruned } from '../../formats/paths';
import { marksOf, pieceShape } from './draft/shapes';
import { Form } from './Form';
import { fieldName, wordsOf } from '../../formats/field-names';
import { placeName, ruleName } from './names';
import { PiecePicture } from './PiecePicture';
import styles from './Selection.module.css';
import shared from './shared.module.css';

function PieceCard({ index, open }: { index: number; open: boolean }): ReactElement {
  const { store, ruleset, draft, view } = useWorkshop();
  const { type, side, hex } = draft.pieces[index]!;
  const name = placeName(ruleset, draft, ['pieces', index]);
  const piece = view.board.pieces[index];
  const facing = facingsOf(view.setting)[piece?.facing ?? -1];
  const usual = {
    strength: piece && String(fullStrengthOf(view.look, piece)),
    steps: view.look.pieces[type]?.steps?.join(', '),
    facing: facing && fieldName(ruleset, facing),
    id: '',
    group: '',
  };
  return (
    <article aria-label={name}>
      <header className={shared.titleBar}>
        <button
          className={styles.piece}
          aria-expanded={open}
          onClick={() => hex && store.set({ selected: { hex, piece: index } })}
        >
          <Portrait look={view.look} type={type} side={sideNamed(draft, side)} />
          {name}
        </button>
        {open && facingsOf(view.setting).length > 0 && (
          <>
            <Tool
              glyph="spin"
              data-way="back"
              label={t('piece.turnLeft')}
              onClick={() => store.edit(withPieceTurned(view, index, -1))}
            />
            <Tool
              glyph="spin"
              label={t('piece.turnRight')}
              onClick={() => store.edit(withPieceTurned(view, index, 1))}
            />
          </>
        )}
        <Tool
          glyph="bin"
          label={t('form.remove', { name })}
          onClick={() => store.edit(withoutPieces(draft, (_, at) => at === index))}
        />
      </header>
      {open && <Form path={['pieces', index]} shape={pieceShape(ruleset)} usual={usual} />}
      {open && <PiecePicture index={index} />}
    </article>
  );
}

/** What is in the selected hex. */
export function Selection(): ReactElement {
  const { store, ruleset, draft, view, selected } = useWorkshop();
  if (!selected) {
    return (
      <section className={`panel ${styles.selection} ${styles.idle}`} aria-label={t('selection')}>
        <p className="faint">{t('selection.none')}</p>
      </section>
    );
  }
  const { map } = view.setting;
  const hex = map.grid.parse(selected.hex);
  const here = [...draft.pieces.keys()].filter((index) => draft.pieces[index]!.hex === selected.hex);
  const open = here.find((index) => index === selected.piece) ?? here[0];
  const rules = marksOn(view.setting, view.board, true).flatMap(({ hexes, trigger }) =>
    hexes.includes(hex) ? trigger : [],
  );
  const ground = [
    selected.hex,
    map.grid.has(hex) && wordsOf(ruleset, draft)(`terrain.${map.terrain[hex]}`),
    map.levels[hex] && t('level', { level: map.levels[hex] }),
  ];
  return (
    <section className={`panel ${styles.selection}`} aria-label={t('selection')}>
      <header className={shared.titleBar}>
        <h2>{ground.filter(Boolean).join(' · ')}</h2>
        <Tool glyph="close" label={t('close')} onClick={() => store.set({ selected: undefined })} />
      </header>
      {here.map((index) => (
        <PieceCard key={index} index={index} open={index === open} />
      ))}
      {[...new Set(rules)].map((rule) => (
        <button
          key={rule}
          onClick={() => store.set({ tab: 'special', trigger: rule, tool: { kind: 'select' }, selected: undefined })}
        >
          {t('rule.edit', { name: ruleName(draft, rule) })}
        </button>
      ))}
      {marksOf(ruleset).flatMap(({ path, shape }) =>
        listAt<{ hex: string }>(draft, path).map((mark, index) => {
          const name = fieldName(ruleset, path.at(-1)!);
          return (
            mark.hex === selected.hex && (
              <article key={[...path, index].join()} aria-label={name}>
                <header className={shared.titleBar}>
                  <h3>{name}</h3>
                  <Tool
                    glyph="bin"
                    label={t('form.remove', { name })}
                    onClick={() => store.edit(withPruned(draft, [...path, index], undefined))}
                  />
                </header>
                <Form path={[...path, index]} shape={shape} usual={{ side: t('form.noSide') }} />
              </article>
            )
          );
        }),
      )}
    </section>
  );
}
