import { useState, type ReactElement } from 'react';
import { NOBODY } from '../../engine/state/board';
import { branchesOf, canCut, offshootsOf, withoutBranch, type Branch } from '../../engine/record/branches';
import { withBranchName } from '../../engine/record/annotations';
import { boardAfter, moveAt, type MatchRecord } from '../../engine/record/record';
import { readerOf } from '../../engine/record/record-view';
import { address } from '../address';
import { ConfirmDelete } from '../common/ConfirmDelete';
import { dismiss, notify } from '../common/Notices';
import { Tool } from '../common/Tool';
import { useTable } from '../table/table';
import { t, turnName } from './words';
import { useStudio, type Studio } from './studio';
import { TodaysRules } from './TodaysRules';
import { titlesFor } from './branch-titles';
import styles from './Branches.module.css';

/** Deletes a branch, and offers to bring it back until the record is next changed. */
function remove(studio: Studio, record: MatchRecord, { first }: Branch, titles: string[]): void {
  const { place, store } = studio;
  const cut = withoutBranch(record, first);
  void studio.revise(cut, { move: moveAt(record, first).parent ?? 0 });
  const undo = { label: t('branch.undelete'), run: () => void studio.revise(record, place) };
  notify({ topic: 'branch', text: t('branch.deleted', { list: titles.join(', ') }), actions: [undo] });
  const stop = store.subscribe((state) => {
    if (state.record === cut) return;
    dismiss('branch');
    stop();
  });
}

function BranchRow({ branch, titleOf }: { branch: Branch; titleOf: (branch: Branch) => string }): ReactElement {
  const { studio, record, timeline } = useStudio();
  const { known, say } = useTable();
  const [doomed, setDoomed] = useState(false);
  const { first, leaf, depth, name } = branch;
  const { parent } = moveAt(record, first);
  const title = titleOf(branch);
  const offshoots = doomed ? offshootsOf(record, first).map(titleOf) : [];
  const end = boardAfter(record, leaf);
  const { outcome } = end;
  const winner =
    outcome?.winner === NOBODY
      ? t('result.draw')
      : outcome && t('result.wins', { name: say({ side: outcome.winner }) });
  const about = [
    ...(parent === null ? [] : [t('branch.from', { turn: turnName(known.scenario, boardAfter(record, parent)) })]),
    winner ?? t('branch.unfinished', { turn: turnName(known.scenario, end) }),
  ];
  const current = leaf === timeline.leaf;
  const onward = depth === 0 ? 'match' : 'whatif';
  const playable = !outcome && record.viewer === undefined;

  return (
    <li style={{ marginLeft: Math.min(depth, 5) * 14 }} aria-current={current || undefined}>
      <button className={styles.watch} onClick={() => studio.switchTo(leaf)}>
        <strong>{title}</strong> <small>{about.join(' · ')}</small>
      </button>
      {current && (
        <div className="row">
          <input
            key={name}
            aria-label={t('branch.name')}
            placeholder={t('branch.name')}
            defaultValue={name}
            maxLength={80}
            onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
            onBlur={({ target }) =>
              target.value !== (name ?? '') && void studio.revise(withBranchName(record, first, target.value))
            }
          />
          {playable && studio.matchStore && (
            <a
              href={address(
                onward,
                studio.matchStore.id,
                depth === 0 ? {} : { from: leaf, dice: moveAt(record, leaf).luck },
              )}
            >
              {t('branch.playOn')}
            </a>
          )}
          {playable && !studio.matchStore && (
            <button onClick={() => void studio.revise(record)}>{t('branch.keep')}</button>
          )}
          {canCut(record, first) && <Tool glyph="bin" label={t('delete')} onClick={() => setDoomed(true)} />}
        </div>
      )}
      {doomed && (
        <ConfirmDelete
          title={title}
          onClose={() => setDoomed(false)}
          onDelete={() => {
            setDoomed(false);
            remove(studio, record, branch, [title, ...offshoots]);
          }}
        >
          <p>{t('branch.delete', { title })}</p>
          {offshoots.length > 0 && (
            <p>
              {t('branch.offshoots', { count: offshoots.length })} <strong>{offshoots.join(', ')}</strong>
            </p>
          )}
        </ConfirmDelete>
      )}
    </li>
  );
}

/** The match as it was played, and each "what if" under the line that it leaves. */
export function Branches(): ReactElement {
  const { record, timeline } = useStudio();
  const branches = branchesOf(record);
  const titleOf = titlesFor(branches);
  return (
    <div className={styles.branches}>
      <ul aria-label={t('tab.branches')}>
        {branches.map((branch) => (
          <BranchRow key={branch.first} branch={branch} titleOf={titleOf} />
        ))}
      </ul>
      {branches.length === 1 && <p className="faint">{t('branch.none')}</p>}
      {/* Its verdict may quote an action, which could be a secret one. */}
      {readerOf(record) === 'all' && <TodaysRules key={timeline.leaf} />}
    </div>
  );
}
