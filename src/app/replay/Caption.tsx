import { useState, type ReactElement } from 'react';
import { withNote } from '../../engine/record/branches';
import type { LogLine } from '../../engine/text/log';
import { Dialog } from '../common/Dialog';
import { Words } from '../table/Words';
import { t } from './words';
import { usePausingDialog } from './pausing-dialog';
import { noteAt } from './reel';
import { useStudio } from './studio';
import { WhatIfButton } from './WhatIfButton';

function NoteEditor({ onClose }: { onClose: () => void }): ReactElement {
  const { studio, record, story, beat } = useStudio();
  const [note, setNote] = useState({ name: '', text: '', ...noteAt(story, beat) });
  const { move, event } = story.beats[beat]!;
  // Closing saves too, so that a slip of the hand loses nothing typed.
  const save = (): void => {
    if (note.name || note.text || noteAt(story, beat)) void studio.revise(withNote(record, move, event, note));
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
  const { studio, story, beat, playing } = useStudio();
  const editor = usePausingDialog();
  const note = noteAt(story, beat);
  const luck = story.record.moves[story.beats[beat]!.move]?.luck;
  const nextNote = story.beats.findIndex((_, index) => index > beat && noteAt(story, index));
  return (
    <div className="caption">
      <div className="said" aria-live={playing ? 'off' : 'polite'}>
        {luck && <span className="what-if">{t(`whatIf.with.${luck}`)}</span>}
        <p className="question">{line ? <Words text={line.text} /> : t('replay.start')}</p>
        {note && (
          <p className="note">
            {note.name && <strong>{note.name} </strong>}
            {note.text}
          </p>
        )}
      </div>
      <div className="row">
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
