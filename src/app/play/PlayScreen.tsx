import { useEffect, useMemo, useState, type CSSProperties, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { useStore } from 'zustand';
import type { Battlefield, Spot } from '../../battlefield/contract';
import { Layout } from '../../battlefield/geometry';
import { enemyOf, NOBODY } from '../../engine/state/board';
import { boardFor } from '../../engine/view/view';
import { NOWHERE, type Grid } from '../../hex/grid';
import type { Choice } from '../../engine/rules/decision';
import { useKeys } from '../common/keys';
import { Tool } from '../common/Tool';
import { Icon } from '../table/Words';
import { usePageTitle } from '../common/page-title';
import { placesOf } from '../computer/pace';
import { useComputer } from '../computer/use-computer';
import type { Showing } from '../table/kit';
import { CardRow, sitsOpposite } from '../table/CardRow';
import { Details } from '../table/Details';
import { DiceTray } from '../table/Dice';
import { Charts } from '../table/Charts';
import { Field } from '../table/Field';
import { useGameHints, layered, pointingAt, type Concern } from '../table/hints';
import { useTableNow } from '../table/table-now';
import { prefer, usePreferences } from '../table/preferences';
import { PlainRound } from '../table/Round';
import { ScoreBar } from '../table/ScoreBar';
import { TableContext, useTable, type Table } from '../table/table';
import { THREATS, useThreats } from '../table/threats';
import { toggleLayer } from '../table/layers';
import { t } from '../words';
import { BattleLog } from './BattleLog';
import { Choices } from './Choices';
import { DicePicker } from './DicePicker';
import { Facings } from './Facings';
import { Forecast, forecastChoices } from './Forecast';
import { DrawOffer } from './GiveUp';
import { Hand } from './Hand';
import { HandOver } from './HandOver';
import { useKeyboardFocus } from './keyboard-focus';
import { MatchMenu } from './MatchMenu';
import { Notes } from './Notes';
import { overlayOf, pointedChoice } from './overlay';
import { hexOf } from './picking';
import { useKeptPlan } from './kept-plan';
import { PromptBar } from './PromptBar';
import { Result } from './Result';
import { SessionContext, useSession, type Session } from './session';
import { Tags } from './Tags';
import { Tip } from './Tip';
import { tracesFor } from './traces';
import { useVolley, VolleyList } from './Volley';
import layout from '../table/Layout.module.css';
import styles from './PlayScreen.module.css';

/** Widths of a hex in pixels: below the first, what is printed on a piece cannot be read, and a tap on one zooms in. */
const [TOO_SMALL, READABLE] = [34, 52];

const SIDE_PANEL = 'M40 88h432v336H40zM76 124v264h232V124z';

function aspectOf(grid: Grid): number {
  const { width, height } = new Layout(grid).bounds;
  return width / height;
}

function Battle(): ReactElement {
  const state = useSession();
  const { session, view, open, board, decision, awaited, picks, armed, fresh, fault, waiting } = state;
  const table = useTable();
  const { setting, kit } = table;
  const { far } = session.venue;
  const [hovered, setHovered] = useState<Spot>();
  const [tapped, setTapped] = useState<Spot>();
  const [clicked, setClicked] = useState<Spot>();
  const [card, setCard] = useState<string>();
  const [attended, setAttended] = useState<Choice>();
  const [concern, setConcern] = useState<Concern>();
  const [listing, setListing] = useState(false);
  const [flipped, setFlipped] = useState(false);
  const [field, setField] = useState<Battlefield>();
  const { facePlayer, folded } = usePreferences();

  const aspect = useMemo(() => aspectOf(setting.map.grid), [setting]);
  const events = useMemo(() => view.moves.flatMap((move) => move.events), [view]);
  // Whoever holds the device sees his own hidden pieces too.
  const pieces = board.pieces.some(({ hidden, hex }) => hidden && hex !== NOWHERE) ? board.pieces : undefined;
  const drafted = board === view.state.board ? undefined : board;
  const scene = useMemo(() => {
    const shown = drafted ? boardFor(open.viewer, drafted) : open.state.board;
    return { board: pieces ? { ...shown, pieces } : shown, events: fresh };
  }, [open, drafted, fresh, pieces]);
  const attend = useMemo(() => {
    if (waiting) return placesOf(scene.events);
    if (decision?.prompt.kind === 'enter')
      return decision.choices.flatMap(({ picks: [to] }) => hexOf(scene.board, to) ?? []);
    const asked = (decision?.prompt.selected ?? decision?.prompt.pieces)?.flatMap(
      (piece) => hexOf(scene.board, { piece }) ?? [],
    );
    return asked?.filter((hex) => setting.map.grid.has(hex));
  }, [waiting, decision, scene, setting]);

  const list = (): void => {
    flushSync(() => setListing(true));
    document.querySelector<HTMLElement>('[data-part=choices] section button')?.focus();
  };

  useKeyboardFocus(state);
  useComputer(session, field);
  useVolley(session, field);
  useKeptPlan(session);
  usePageTitle(far && decision && !waiting ? t('yourMove', { title: setting.scenario.title }) : setting.scenario.title);
  useEffect(() => session.follow(), [session]);
  useKeys(({ key, ctrlKey, metaKey }) => {
    if (key === 'Escape') session.picker.cancel();
    else if (key === 'z' && (ctrlKey || metaKey)) session.undo();
    else if (key === 's' && !ctrlKey && !metaKey && session.person !== undefined) session.backlog.skip();
    else if (key === 't' && !ctrlKey && !metaKey) toggleLayer(THREATS);
    else if (key === 'c' && !ctrlKey && !metaKey) list();
    else return false;
    return true;
  });

  const showing: Showing = { board, events, spot: hovered ?? tapped, inspect: setTapped };
  if (decision && awaited === undefined && !waiting) {
    const { picker } = session;
    showing.deciding = {
      decision,
      picks,
      armed,
      pick: (target) => picker.pick(target),
      choose: (choice) => picker.choose(choice),
      place: (target, at) => picker.place(target, field?.spotUnder(at)),
    };
  }
  const pointed = decision?.choices.find((choice) => choice === attended);
  const reader = waiting || awaited !== undefined ? undefined : decision?.side;
  const traces = useMemo(
    () => (reader === undefined ? [] : tracesFor(setting, open.moves, reader)),
    [setting, open, reader],
  );
  const facing = session.person ?? (board.turn.side === NOBODY ? (decision?.side ?? 0) : board.turn.side);
  // An enemy that is being aimed at, or has just been clicked, is not also shown as a threat.
  const aiming = picks.length > 0 || armed !== undefined || (clicked !== undefined && clicked === hovered);
  const overlay = layered(
    { traces },
    useThreats(table.known, { board, spot: aiming ? undefined : hovered }, facing),
    useGameHints(table, showing),
    overlayOf(session.known, state, pointed ?? pointedChoice(state, hovered, card)),
    pointingAt(concern),
  );
  const turned = flipped !== ((facePlayer || session.person !== undefined) && sitsOpposite(setting, facing, false));
  const foreseen = forecastChoices(state, pointed);
  if (fault) throw fault.error;

  return (
    <main
      className={`${layout.table} ${styles.playing}`}
      data-part="table"
      data-screen="play"
      data-folded={folded || undefined}
      style={{ '--aspect': aspect } as CSSProperties}
    >
      <ScoreBar board={board}>
        {far && <far.Tools />}
        <Tool
          data-part="fold-aside"
          label={t('aside.fold')}
          aria-pressed={folded}
          onClick={() => prefer({ folded: !folded })}
        >
          <Icon path={SIDE_PANEL} />
        </Tool>
        <MatchMenu />
      </ScoreBar>
      <Field
        scene={scene}
        overlay={overlay}
        attend={attend}
        turned={turned}
        onTurn={() => setFlipped(!flipped)}
        carrier={{ grab: (spot) => session.picker.grab(spot), drop: (spot, over) => session.picker.drop(spot, over) }}
        threats
        onReady={setField}
        onHover={setHovered}
        onTap={(spot) => {
          setTapped(spot);
          setClicked(picks.length > 0 || armed ? hovered : undefined);
          setConcern(undefined);
          session.picker.tap(spot);
          if (table.look.piled && spot?.piece !== undefined && field && field.hexWidth() < TOO_SMALL)
            field.zoomBy(READABLE / field.hexWidth(), field.locateSide(spot.hex, 0));
        }}
      >
        <Facings onPoint={setAttended} />
        <Tags {...showing} />
        {kit.Over && <kit.Over {...showing} />}
        {far && <far.Over />}
      </Field>
      <div className={layout.desk} data-part="desk">
        <PromptBar listing={listing} onList={list} onPoint={setAttended} />
        <CardRow board={board} turned={turned}>
          <Hand board={board} turned={turned} onPoint={setCard} deciding={showing.deciding} />
        </CardRow>
      </div>
      <div className={layout.aside} data-part="aside">
        <PlainRound board={board} />
        {kit.Controls && <kit.Controls {...showing} />}
        {listing && <Choices onPoint={setAttended} onClose={() => setListing(false)} />}
        {foreseen.length > 0 && <Forecast choices={foreseen} />}
        <VolleyList />
        <Notes tapped={tapped}>
          <Tip deciding={showing.deciding} />
          <DiceTray events={events} news={view.moves.at(-1)!.events.length} />
          {foreseen.length === 0 && <Details board={board} spot={showing.spot} />}
          {kit.Aside && <kit.Aside {...showing} />}
          <Charts />
        </Notes>
        <BattleLog onConcern={setConcern} />
      </div>
      {awaited !== undefined && <HandOver side={awaited} />}
      {!far && state.drawOffer !== undefined && session.people.includes(enemyOf(state.drawOffer)) && (
        <DrawOffer from={state.drawOffer} />
      )}
      {state.wanted && <DicePicker key={state.wanted.faces.length} roll={state.wanted.roll} />}
      {board.outcome && <Result events={events} board={board} />}
    </main>
  );
}

export function PlayScreen({ session, table }: { session: Session; table: Table }): ReactElement {
  const { state, viewer } = useStore(session.store, ({ view }) => view);
  return (
    <TableContext value={useTableNow(table, state.board, viewer)}>
      <SessionContext value={session}>
        <Battle />
      </SessionContext>
    </TableContext>
  );
}
