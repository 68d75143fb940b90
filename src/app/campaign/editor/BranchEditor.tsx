import type { ReactElement } from 'react';
import { DRAW, type Branch, type Campaign } from '../../../campaign/campaign';
import { Picker } from '../../common/Picker';
import { Tool } from '../../common/Tool';
import { t } from '../words';
import { set, type Edit } from './edits';
import { TextEntry } from './TextEntry';
import styles from './CampaignEditor.module.css';

const MARGINS = [0, 1, 2, 3, 4, 5, 6, 8, 10, 15, 20];

interface BranchEditorProps {
  campaign: Campaign;
  titles: readonly string[];
  /** The battle's place in the list, and the branch's among its own. */
  at: number;
  index: number;
  edit: Edit;
}

/** One branch, as a sentence: if this side wins, by so much, then go there. */
export function BranchEditor({
  campaign: { sides, battles },
  titles,
  at,
  index,
  edit,
}: BranchEditorProps): ReactElement {
  const { winner = '', margin = 0, next, victor = '', story } = battles[at]!.after![index]!;
  const change = (update: (branch: Branch) => void, field?: string): void =>
    edit((draft) => update(draft.battles[at]!.after![index]!), field);
  const winners: [string, string][] = [
    ...sides.map(({ id, name }): [string, string] => [id, t('editor.wins', { name })]),
    [DRAW, t('editor.drawn')],
    ['', t('editor.anyResult')],
  ];
  const margins = [...new Set([...MARGINS, margin])].map(
    (count) => [count, count > 0 ? t('editor.atLeast', { count }) : t('editor.anyMargin')] as const,
  );
  // An id has no space, so a word before it tells a battle from an ending.
  const sequels = [
    ...battles.flatMap(({ id }, to) =>
      to > at || id === next ? [[`next ${id}`, t('editor.goTo', { number: to + 1, title: titles[to]! })] as const] : [],
    ),
    ['victor ', t('editor.endByTally')] as const,
    ...sides.map(({ id, name }) => [`victor ${id}`, t('editor.endWon', { name })] as const),
    [`victor ${DRAW}`, t('editor.endDrawn')] as const,
  ];
  const setWinner = (id: string): void =>
    change((branch) => {
      set(branch, 'winner', id);
      if (id === DRAW) delete branch.margin;
    });
  const setSequel = (sequel: string): void =>
    change((branch) => {
      const [kind, id] = sequel.split(' ');
      for (const key of ['next', 'victor'] as const) set(branch, key, key === kind ? id : undefined);
    });
  return (
    <fieldset className={styles.branch} aria-label={t('editor.branch', { number: index + 1 })}>
      <div className={styles.line}>
        <Picker label={t('editor.if')} value={winner} options={winners} onChange={setWinner} />
        {winner !== DRAW && (
          <Picker
            label={t('editor.margin')}
            value={margin}
            options={margins}
            onChange={(count) => change((it) => set(it, 'margin', count))}
          />
        )}
        <Picker<string>
          label={t('editor.then')}
          value={next ? `next ${next}` : `victor ${victor}`}
          options={sequels}
          onChange={setSequel}
        />
        <Tool
          glyph="bin"
          label={t('editor.removeBranch')}
          onClick={() => edit((draft) => draft.battles[at]!.after!.splice(index, 1))}
        />
      </div>
      <TextEntry
        label={t('editor.after')}
        rows={2}
        value={story}
        onChange={(text) => change((it) => set(it, 'story', text), `after ${at} ${index}`)}
      />
    </fieldset>
  );
}
