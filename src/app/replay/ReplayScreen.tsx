import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import type { Battlefield, Spot } from '../../battlefield/contract';
import { boardAfter } from '../../engine/record/record';
import { boardFor, eventFor } from '../../engine/view/view';
import { address, rewriteAddress } from '../address';
import { usePageTitle } from '../common/page-title';
import { lonePerson } from '../computer/seats';
import type { Showing } from '../table/kit';
import { sitsOpposite } from '../table/CardRow';
import { Charts } from '../table/Charts';
import { Field } from '../table/Field';
import { useGameHints, layered, pointingAt } from '../table/hints';
import { useTableNow } from '../table/table-now';
import { ScoreBar } from '../table/ScoreBar';
import { TableContext, useTable, type Table } from '../table/table';
import { t } from './words';
import { EditPosition } from '../workshop/EditPosition';
import { Caption } from './Caption';
import { Drawer } from './Drawer';
import { Inspector } from './Inspector';
import { useReviewOverlay } from './review/overlay';
import { arrowsAt, lineAt } from './steps';
import { Share } from './Share';
import { StudioContext, useStudio, type Studio } from './studio';
import { Scrubber } from './Scrubber';
import { Playback } from './Playback';
import layout from '../table/Layout.module.css';
import styles from './ReplayScreen.module.css';

function Replay(): ReactElement {
  const { studio, record, timeline, step, scene, viewer, pace } = useStudio();
  const table = useTable();
  const { setting, kit } = table;
  const [hovered, setHovered] = useState<Spot>();
  const [tapped, setTapped] = useState<Spot>();
  const person = lonePerson(record.computers ?? []);
  const [turned, setTurned] = useState(person !== undefined && sitsOpposite(setting, person, false));
  const [field, setField] = useState<Battlefield>();

  const { end, combat } = timeline.steps[step]!;
  const seen = useMemo(() => timeline.events.map((event) => eventFor(viewer, event)), [timeline, viewer]);
  const board = useMemo(() => boardFor(viewer, timeline.boardAt(step)), [timeline, step, viewer]);
  const events = useMemo(() => seen.slice(0, end), [seen, end]);
  const line = useMemo(() => lineAt(timeline, step, viewer), [timeline, step, viewer]);
  const attend = useMemo(() => (combat ? [combat.from, combat.to] : line?.hexes), [combat, line]);

  usePageTitle(t('replay.of', { title: setting.scenario.title }));
  useEffect(() => rewriteAddress(studio.address), [studio, timeline, step]);
  useEffect(() => studio.matchStore?.follow((saved) => studio.show(saved)), [studio, record]);

  const showing: Showing = { board, events, spot: hovered ?? tapped, inspect: setTapped };
  const reviewed = useReviewOverlay();
  const live = useMemo(() => !boardAfter(record).outcome && record.viewer === undefined, [record]);
  return (
    <main className={`${layout.table} ${styles.studio}`} data-part="table" data-screen="studio">
      <ScoreBar board={board}>
        {live && studio.matchStore && (
          <a className="button quiet" href={address('match', studio.matchStore.id)}>
            {t('replay.toMatch')}
          </a>
        )}
        {!studio.source.excerpt && <EditPosition setting={setting} record={record} timeline={timeline} step={step} />}
        <Share field={field} />
      </ScoreBar>
      <Field
        scene={scene}
        overlay={layered(
          useGameHints(table, showing),
          reviewed ?? layered({ arrows: arrowsAt(timeline, step) }, pointingAt(line)),
        )}
        attend={attend}
        turned={turned}
        pace={pace}
        onTurn={() => setTurned(!turned)}
        onHover={setHovered}
        onTap={setTapped}
        onReady={setField}
      >
        {kit.Over && <kit.Over {...showing} />}
      </Field>
      <div className={layout.desk} data-part="desk">
        <Caption line={line} />
        <Scrubber />
        <Playback />
      </div>
      <div className={layout.aside} data-part="aside">
        {kit.Controls && <kit.Controls {...showing} />}
        <Inspector />
        {kit.Aside && <kit.Aside {...showing} />}
        <Charts />
        <Drawer showing={showing} tapped={tapped} turned={turned} />
      </div>
    </main>
  );
}

export function ReplayScreen({ studio, table }: { studio: Studio; table: Table }): ReactElement {
  const board = useStore(studio.store, ({ scene }) => scene.board);
  const viewer = useStore(studio.store, (state) => state.viewer);
  return (
    <TableContext value={useTableNow(table, board, viewer)}>
      <StudioContext value={studio}>
        <Replay />
      </StudioContext>
    </TableContext>
  );
}
