import { useState, type ReactElement } from 'react';
import { boardAfter, moveAt, type MoveId } from '../../engine/record/record';
import { address, goTo } from '../address';
import { Dialog } from '../common/Dialog';
import { Segments } from '../common/Segments';
import { useTable } from '../table/table';
import { t } from './words';
import { usePausingDialog } from './pausing-dialog';
import { useStudio, type StudioState } from './studio';
import type { WhatIfDice } from './what-if';
import { whyNoWhatIf } from './why-no-what-if';

/** The decisions that play could be taken up at from this step, each named by the move that it follows. */
function startsAt({ record, timeline, step }: StudioState): [MoveId, string][] {
  const { move, combat } = timeline.steps[step]!;
  const before = (id: MoveId): MoveId | null => moveAt(record, id).parent;
  const starts: [MoveId | null, string][] = [
    [combat ? before(timeline.steps[combat.first]!.move) : null, t('whatIf.beforeCombat')],
    [before(move), t('whatIf.beforeStep')],
    [boardAfter(record, move).outcome ? null : move, t('whatIf.after')],
  ];
  return starts.flatMap(([id, label], index) =>
    id !== null && starts.findIndex(([other]) => other === id) === index ? [[id, label]] : [],
  );
}

function WhatIf({ onClose }: { onClose: () => void }): ReactElement {
  const state = useStudio();
  const { studio, record, timeline } = state;
  const rolls = Object.keys(useTable().look.dice).length > 0;
  const starts = startsAt(state);
  const [from, setFrom] = useState(starts[0]?.[0] ?? 0);
  const [dice, setDice] = useState<WhatIfDice>('same');
  const kinds: WhatIfDice[] = rolls ? ['same', 'new', 'chosen'] : ['same', 'new'];
  const refusal = whyNoWhatIf(record);
  const begin = async (): Promise<void> => {
    const id = studio.matchStore?.id ?? (await studio.revise(record));
    goTo(address('whatif', id, { from, line: timeline.leaf, dice }));
  };

  return (
    <Dialog title={t('whatIf')} onClose={onClose}>
      {refusal ? (
        <p>{refusal}</p>
      ) : (
        <>
          <p className="faint">{t('whatIf.about')}</p>
          <div role="radiogroup" aria-label={t('whatIf.from')}>
            {starts.map(([id, label]) => (
              <label key={id} className="check">
                <input type="radio" name="from" checked={id === from} onChange={() => setFrom(id)} />
                {label}
              </label>
            ))}
          </div>
          <Segments
            label={t(rolls ? 'whatIf.dice' : 'whatIf.draws')}
            value={dice}
            options={kinds.map((kind) => [kind, t(`whatIf.${kind}`)] as const)}
            onChange={setDice}
          />
          <p className="faint">{t(`whatIf.${dice}.about`)}</p>
          <footer>
            <button className="main" onClick={() => void begin()}>
              {t('whatIf.begin')}
            </button>
          </footer>
        </>
      )}
    </Dialog>
  );
}

export function WhatIfButton(): ReactElement {
  const dialog = usePausingDialog();
  return (
    <>
      <button className="main" onClick={dialog.open}>
        {t('whatIf')}
      </button>
      {dialog.isOpen && <WhatIf onClose={dialog.close} />}
    </>
  );
}
