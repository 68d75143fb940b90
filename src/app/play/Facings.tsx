import { use, useEffect, useReducer, type CSSProperties, type ReactElement } from 'react';
import type { Choice } from '../../engine/rules/decision';
import { turned } from '../../hex/directions';
import { Glyph } from '../common/Tool';
import { Tooltip } from '../common/Tooltip';
import { BattlefieldContext } from '../table/Field';
import { useTable } from '../table/table';
import { facingsAfter } from './picking';
import { useSession } from './session';
import styles from './Facings.module.css';

/** In pixels from the hex's centre: any nearer, and the arrows would cover one another on a small map. */
const LEAST_REACH = 31;
/** From an arrow's middle to the edge of the field, at least. */
const CLEARANCE = 16;

/** Moves all the arrows alike, by as little as keeps them on the field. */
function shiftFor(places: readonly number[]): string {
  return `clamp(${CLEARANCE - Math.min(...places)}px, 0px, 100% - ${Math.max(...places) + CLEARANCE}px)`;
}

/** An arrow on each side of a hex that a piece could end up facing. */
export function Facings({ onPoint }: { onPoint: (choice: Choice | undefined) => void }): ReactElement | null {
  const { session, decision, picks, armed, awaited } = useSession();
  const { say } = useTable();
  const field = use(BattlefieldContext);
  const [, follow] = useReducer((frames: number) => frames + 1, 0);
  const choices = decision && awaited === undefined ? facingsAfter(decision.choices, picks) : [];
  const shown = choices.length > 0;
  useEffect(() => (shown ? field?.onFrame(follow) : undefined), [field, shown]);
  if (!field || !shown) return null;

  const arrows = choices.map((choice) => {
    const { hex, direction } = choice.facing!;
    const { x, y, angle } = field.locateSide(hex, direction);
    const opposite = field.locateSide(hex, turned(direction, 3));
    const beyond = Math.max(10, LEAST_REACH - Math.hypot(x - opposite.x, y - opposite.y) / 2);
    return { choice, angle, x: x + beyond * Math.cos(angle), y: y + beyond * Math.sin(angle) };
  });
  const translate = `${shiftFor(arrows.map(({ x }) => x))} ${shiftFor(arrows.map(({ y }) => y))}`;

  return (
    <div className={styles.facings} data-part="facings" style={{ translate }}>
      {arrows.map(({ choice, x, y, angle }, index) => (
        <Tooltip key={index} text={say(choice.label)}>
          <button
            className={styles.facing}
            data-part="facing"
            style={{ left: x, top: y, '--angle': `${angle}rad` } as CSSProperties}
            aria-label={say(choice.label)}
            data-assumed={choice.assumed}
            aria-pressed={choice.preview && choice === armed}
            onPointerEnter={() => onPoint(choice)}
            onPointerLeave={() => onPoint(undefined)}
            onClick={() => session.picker.consider(choice)}
          >
            <Glyph name="forward" />
          </button>
        </Tooltip>
      ))}
    </div>
  );
}
