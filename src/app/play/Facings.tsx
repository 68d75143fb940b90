import { use, useEffect, useReducer, type ReactElement } from 'react';
import type { Choice } from '../../engine/decision';
import { turned } from '../../hex/directions';
import { Glyph } from '../common/Tool';
import { BattlefieldContext } from '../table/Field';
import { useTable } from '../table/table';
import { facingsAfter } from './picking';
import { useSession } from './session';

/** In pixels from the hex's centre: any nearer, and the arrows would cover one another on a small map. */
const LEAST_REACH = 31;

/** An arrow on each side of a hex that a piece could end up facing. */
export function Facings({ onPoint }: { onPoint: (choice: Choice | undefined) => void }): ReactElement | null {
  const { session, decision, picks, armed, awaited } = useSession();
  const { say } = useTable();
  const field = use(BattlefieldContext);
  const [, follow] = useReducer((frames: number) => frames + 1, 0);
  const choices = decision && awaited === undefined ? facingsAfter(decision.choices, picks) : [];
  const shown = choices.length > 0;
  useEffect(() => (shown ? field?.onFrame(follow) : undefined), [field, shown]);
  if (!field) return null;

  return (
    <>
      {choices.map((choice, index) => {
        const { hex, direction } = choice.facing!;
        const { x, y, angle } = field.locateSide(hex, direction);
        const opposite = field.locateSide(hex, turned(direction, 3));
        const beyond = Math.max(10, LEAST_REACH - Math.hypot(x - opposite.x, y - opposite.y) / 2);
        return (
          <button
            key={index}
            className="facing"
            style={{ left: x, top: y, transform: `rotate(${angle}rad) translateX(${beyond}px)` }}
            aria-label={say(choice.label)}
            title={say(choice.label)}
            aria-pressed={choice.preview && choice === armed}
            onPointerEnter={() => onPoint(choice)}
            onPointerLeave={() => onPoint(undefined)}
            onClick={() => session.consider(choice)}
          >
            <Glyph name="forward" />
          </button>
        );
      })}
    </>
  );
}
