import { useMemo, type ReactElement } from 'react';
import type { Battlefield } from '../../battlefield/contract';
import { lineTo } from '../../engine/record/record';
import { recordFor } from '../../engine/record/record-view';
import { excerptStart } from '../../formats/excerpt';
import { COMBAT_LINK_LENGTHS, packCombat, packRecord, packSteps } from '../../formats/link';
import { address } from '../address';
import { Dialog } from '../common/Dialog';
import { download } from '../common/download';
import { Export, viewToShare } from '../common/Export';
import { Link } from '../common/Link';
import { notifyOfFailure } from '../common/Notices';
import { useTable, type Table } from '../table/table';
import { t } from './words';
import { usePausingDialog } from './pausing-dialog';
import { lineAt, noteAt } from './steps';
import { useStudio, type StudioState } from './studio';
import { Publish } from './Publish';

function logText({ timeline, viewer }: StudioState, { say, setting }: Table): string {
  const lines = timeline.steps.flatMap((_, step) => {
    const [line, note] = [lineAt(timeline, step, viewer), noteAt(timeline, step)];
    const told = line
      ? [say(line.text), line.rule && `[${line.rule}]`].filter(Boolean).join(' ')
      : setting.scenario.title;
    const noted = note ? [`    ${[note.name, note.text].filter(Boolean).join(': ')}`] : [];
    const [was, luck] = [step - 1, step].map((at) => timeline.record.moves[timeline.steps[at]?.move ?? 0]?.luck);
    const branched = luck && luck !== was ? [`\n(${t(`whatIf.with.${luck}`)})`] : [];
    return [...branched, line?.event.kind === 'turn' ? `\n${told}` : told, ...noted];
  });
  return `${lines.join('\n')}\n`;
}

function Sharing({ field, onClose }: { field: Battlefield | undefined; onClose: () => void }): ReactElement {
  const state = useStudio();
  const table = useTable();
  const { studio, record, timeline, step, viewer } = state;
  const { excerpt, setting } = studio.source;
  const { title } = setting.scenario;
  const { combat, at, move, event } = timeline.steps[step]!;
  const view = viewToShare(record, viewer);
  const whole = useMemo(() => (excerpt ? undefined : packRecord(recordFor(view, record))), [excerpt, view, record]);
  // A viewer's record has only the line that was played, numbered afresh.
  const renumbered = { move: Math.max(0, lineTo(record).indexOf(move)), event };
  const place = view === 'all' ? studio.place : renumbered;
  const one = useMemo(
    () => combat && !excerpt && packCombat(record, setting.map.grid, timeline, combat),
    [excerpt, record, setting, timeline, combat],
  );
  const tooLong = one && one.length > COMBAT_LINK_LENGTHS[0];
  const part = useMemo(
    () => tooLong && packSteps(record, setting.map.grid, timeline, step),
    [tooLong, record, setting, timeline, step],
  );
  const picture = (): void => void field?.picture().then((png) => download(png, title, 'png'), notifyOfFailure);

  return (
    <Dialog title={t('share')} onClose={onClose}>
      <Publish />
      <h3>{t('share.links')}</h3>
      <p className="faint">{t('share.about')}</p>
      {excerpt && <Link label={t('share.combat')} hash={studio.address} />}
      {one && combat && (
        <Link
          label={t('share.combat')}
          hash={address('link', one, { move: 0, event: at - excerptStart(timeline, combat) })}
        />
      )}
      {part && <Link label={t('share.steps', { count: part.steps })} hash={address('link', part.packed)} />}
      {part && <p className="faint">{t('share.steps.why')}</p>}
      {whole && <Link label={t('share.record')} hash={address('link', whole, { ...place })} />}
      {!whole && !excerpt && <p>{t('share.tooLong')}</p>}
      {whole && view !== 'all' && <p className="faint">{t('share.secrets')}</p>}
      <div className="row">
        <button onClick={() => download(logText(state, table), title, 'txt')}>{t('share.log')}</button>
        <button onClick={picture}>{t('share.picture')}</button>
        {!excerpt && <Export record={record} viewer={viewer} label={t('share.file')} />}
      </div>
    </Dialog>
  );
}

export function Share({ field }: { field: Battlefield | undefined }): ReactElement {
  const dialog = usePausingDialog();
  return (
    <>
      <button className="quiet" onClick={dialog.open}>
        {t('share')}
      </button>
      {dialog.isOpen && <Sharing field={field} onClose={dialog.close} />}
    </>
  );
}
