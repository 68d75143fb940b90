import type { ReactElement } from 'react';
import { postsOf } from '../../quick/deployment';
import { Select } from '../common/Picker';
import { Portrait } from '../table/Details';
import { planMoving } from './deploying';
import { typeOf, type StepProps } from './muster';
import { t } from './words';
import styles from './QuickScreen.module.css';

/** What to do on the map, and the same moves as a list, for a keyboard. */
export function DeployStep({ muster, edge, onChange, advice }: StepProps & { advice: string }): ReactElement {
  const { plan, field, look, words } = muster;
  const army = plan.armies[edge]!;
  const posts = postsOf(plan.game.recipe, field, army);
  const hexes = field.zones[edge].map((hex, post) => [post, field.grid.label(hex)] as const);
  const reset = (): void =>
    onChange({ ...plan, armies: plan.armies.with(edge, { ready: army.ready, troops: army.troops }) });
  return (
    <>
      <div className={styles.advice}>
        <p role="status">{advice}</p>
        <button disabled={!army.posts} onClick={reset}>
          {t('quick.deploy.reset')}
        </button>
      </div>
      <ul className={`stack ${styles.posts}`} aria-label={t('quick.deploy.list')}>
        {army.troops.map((id, piece) => (
          <li key={piece}>
            <Portrait look={look} type={typeOf(muster, id)} side={muster.sides[edge]!} />
            <span>{words(`troop.${id}`)}</span>
            <Select
              label={t('quick.deploy.hex', { name: words(`troop.${id}`), number: piece + 1 })}
              value={posts[piece]!}
              options={edge === 0 ? hexes : hexes.toReversed()}
              onChange={(post) => onChange(planMoving(muster, { edge, piece }, post))}
            />
          </li>
        ))}
      </ul>
    </>
  );
}
