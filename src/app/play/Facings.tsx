import { use, useEffect, useReducer, type ReactElement } from 'react';
import { Glyph } from '../common/Tool';
import { BattlefieldContext } from '../table/Field';
import { useTable } from '../table/table';
import { facingsAfter } from './picking';
import { useSession } from './session';

/** An arrow on each side of a hex that a piece could end up facing. */
export function Facings(): ReactElement | null {
  const { session, decision, picks, awaited } = useSession();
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
        const { x, y, angle } = field.locateSide(choice.facing!.hex, choice.facing!.direction);
        return (
          <button
            key={index}
            className="facing"
            style={{ left: x, top: y, transform: `rotate(${angle}rad) translateX(35%)` }}
            aria-label={say(choice.label)}
            title={say(choice.label)}
            onClick={() => session.press(choice)}
          >
            <Glyph name="forward" />
          </button>
        );
      })}
    </>
  );
}
