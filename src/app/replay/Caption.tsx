import { useState, type ReactElement } from 'react';
import { withNote } from '../../engine/record/annotations';
import type { LogLine } from '../../engine/text/log';
import { Dialog } from '../common/Dialog';
import { LineWords } from '../table/LineWords';
import { t } from './words';
import { usePausingDialog } from './pausing-dialog';
import { noteAt, roundOfTurnAt } from './steps';
import { useStudio } from './studio';
import { WhatIfButton } from './WhatIfButton';
import question from '../table/Question.module.css';
import styles from './Caption.module.css';

function NoteEditor({ onClose }: { onClose: () => void }): ReactElement {
  const { studio, record, timeline, step } = useStudio();
  const [note, setNote] = useState({ name: '', text: '', ...noteAt(timeline, step) });
  const { move, event } = timeline.steps[step]!;
  // Closing saves too, so that a slip of the hand loses nothing typed.
  const save = (): void => {
    if (note.name || note.text || noteAt(timeline, step)) void studio.revise(withNote(record, move, event, note));
    onClose();
  };
  return (
    <Dialog title={t('note.title')} onClose={save}>
      <label className="entry">
        {t('note.name')}
        <input value={note.name} maxLength={80} onChange={({ target }) => setNote({ ...note, name: target.value })} />
      </label>
      <label className="entry">
        {t('note.text')}
        <textarea value={note.text} rows={5} onChange={({ target }) => setNote({ ...note, text: target.value })} />
      </label>
      <footer>
        <button className="main" onClick={save}>
          {t('note.save')}
        </button>
      </footer>
    </Dialog>
  );
}

/** The step on show, with what has been written about it. */
export function Caption({ line }: { line: LogLine | undefined }): ReactElement {
  const { studio, timeline, step, playing } = useStudio();
  const editor = usePausingDialog();
  const note = noteAt(timeline, step);
  const luck = timeline.record.moves[timeline.steps[step]!.move]?.luck;
  const nextNote = timeline.steps.findIndex((_, index) => index > step && noteAt(timeline, index));
  return (
    <div className={styles.caption} data-part="caption">
      <div className={styles.said} aria-live={playing ? 'off' : 'polite'}>
        {luck && (
          <span className={question.whatIf} data-part="what-if">
            {t(`whatIf.with.${luck}`)}
          </span>
        )}
        <p className={question.question} data-part="question">
          {line ? (
            <LineWords line={line} round={roundOfTurnAt(timeline, step)} />
          ) : (
            t(step === 0 ? 'replay.start' : 'replay.unseen')
          )}
        </p>
        {note && (
          <p className={styles.note}>
            {note.name && <strong>{note.name} </strong>}
            {note.text}
          </p>
        )}
      </div>
      <div className={styles.actions}>
        {nextNote > 0 && <button onClick={() => studio.seek(nextNote)}>{t('note.next')}</button>}
        {!studio.source.excerpt && (
          <>
            <button className="quiet" onClick={editor.open}>
              {t(note ? 'note.edit' : 'note.add')}
            </button>
            <WhatIfButton />
          </>
        )}
      </div>
      {editor.isOpen && <NoteEditor onClose={editor.close} />}
    </div>
  );
}
