import { useState, type ReactElement } from 'react';
import { NOBODY } from '../../engine/board';
import { branchesOf, withBranchName, withoutBranch, type Branch } from '../../engine/branches';
import { boardAfter, moveAt } from '../../engine/record';
import { address } from '../address';
import { ConfirmDelete } from '../common/ConfirmDelete';
import { Tool } from '../common/Tool';
import { useTable } from '../table/table';
import { t } from './words';
import { useStudio } from './studio';
import { TodaysRules } from './TodaysRules';

function BranchRow({ branch, number }: { branch: Branch; number: number }): ReactElement {
  const { studio, record, story } = useStudio();
  const { say } = useTable();
  const [doomed, setDoomed] = useState(false);
  const { first, leaf, depth } = branch;
  const { name, parent } = moveAt(record, first);
  const title = name ?? (depth === 0 ? t('branch.played') : t('branch.unnamed', { number }));
  const { outcome, turn } = boardAfter(record, leaf);
  const winner =
    outcome?.winner === NOBODY
      ? t('result.draw')
      : outcome && t('result.wins', { name: say({ side: outcome.winner }) });
  const about = [
    ...(parent === null ? [] : [t('branch.from', { number: boardAfter(record, parent).turn.number })]),
    winner ?? t('branch.unfinished', { number: turn.number }),
  ];
  const current = leaf === story.leaf;
  const onward = depth === 0 ? 'match' : 'whatif';

  return (
    <li style={{ marginLeft: Math.min(depth, 5) * 14 }} aria-current={current || undefined}>
      <button className="watch" onClick={() => studio.switchTo(leaf)}>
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
          {!outcome && studio.keeper && (
            <a
              href={address(
                onward,
                studio.keeper.id,
                depth === 0 ? {} : { from: leaf, dice: moveAt(record, leaf).luck },
              )}
            >
              {t('branch.playOn')}
            </a>
          )}
          {!outcome && !studio.keeper && <button onClick={() => void studio.revise(record)}>{t('branch.keep')}</button>}
          {depth > 0 && <Tool glyph="bin" label={t('delete')} onClick={() => setDoomed(true)} />}
        </div>
      )}
      {doomed && (
        <ConfirmDelete
          title={title}
          onClose={() => setDoomed(false)}
          onDelete={() => {
            setDoomed(false);
            void studio.revise(withoutBranch(record, first), { move: parent ?? 0 });
          }}
        />
      )}
    </li>
  );
}

/** The match as it was played, and each "what if" under the line that it leaves. */
export function Branches(): ReactElement {
  const { record, story } = useStudio();
  const branches = branchesOf(record);
  const inOrderMade = branches.map(({ first }) => first).sort((a, b) => a - b);
  return (
    <div className="panel branches">
      <ul aria-label={t('tab.branches')}>
        {branches.map((branch) => (
          <BranchRow key={branch.first} branch={branch} number={inOrderMade.indexOf(branch.first)} />
        ))}
      </ul>
      {branches.length === 1 && <p className="faint">{t('branch.none')}</p>}
      <TodaysRules key={story.leaf} />
    </div>
  );
}
