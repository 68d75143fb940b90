import { encode } from 'modern-gif';
import workerUrl from 'modern-gif/worker?url';
import { framesOf, type Shot } from '../../battlefield/film';
import { NOBODY } from '../../engine';
import { hasPastForecast, pastForecastOf } from '../../engine/odds/past-combat';
import type { MatchRecord } from '../../engine/record/record';
import { holdsSecrets } from '../../engine/record/record-view';
import type { Combat, Timeline } from '../../engine/replay/timeline';
import { percent } from '../../engine/text/percent';
import { eventFor, type Viewer } from '../../engine/view/view';
import { chancesOf } from '../table/chances';
import { marksOn } from '../table/marks';
import { knownTo, type Table } from '../table/table';
import { themes } from '../table/themes';
import { askOdds } from '../table/use-odds';
import { arrowsAt, lineAt, sceneAt } from './steps';
import { t, turnName } from './words';

/** A longer combat keeps its rolls and losses, and leaves out what only explains them. */
const MOST_SHOTS = 30;
const MOST_ODDS = 3;

async function oddsIn(
  table: Table,
  record: MatchRecord,
  timeline: Timeline,
  combat: Combat,
  viewer: Viewer,
): Promise<string[]> {
  const forecast = hasPastForecast(timeline, combat) && pastForecastOf({ ...table, record }, timeline, combat, viewer);
  if (!forecast) return [];
  const known = await askOdds(forecast);
  // Where cards decide, one who knows what was laid has no odds left to tell: they are then the attacker's.
  const foreseen = viewer === 'all' && known.estimated?.because === 'cards';
  const {
    pieces,
    chanceOfEnding = 0,
    estimated,
  } = foreseen ? await askOdds({ ...forecast, viewer: combat.side, prefer: [] }) : known;
  const fates = pieces.slice(0, MOST_ODDS).map((odds) => {
    const chances = chancesOf(table, odds, forecast.state.board, false).map(
      ([fate, chance]) => `${percent(chance)} ${fate}`,
    );
    const side = forecast.state.board.pieces[odds.piece]?.side ?? NOBODY;
    return t('gif.fate', {
      unit: table.say({ piece: odds.piece }),
      side: table.say({ side }),
      chances: chances.join(', ') || t('odds.safe'),
    });
  });
  return [
    t(estimated ? 'gif.estimate' : 'gif.odds', { chance: percent(Math.max(chanceOfEnding, Number.MIN_VALUE)) }),
    ...fates,
  ];
}

function shotAt({ say, setting }: Table, timeline: Timeline, step: number, viewer: Viewer): Shot[] {
  const line = lineAt(timeline, step, viewer);
  const before = sceneAt(timeline, step - 1, viewer).board;
  const events = timeline.eventsOf(step).map((event) => eventFor(viewer, event));
  const changes = events.flatMap((it) =>
    it.kind === 'strength' ? { hex: before.pieces[it.piece]?.hex ?? -1, by: it.strength - it.was } : [],
  );
  if (!line) return [];
  return [
    {
      board: sceneAt(timeline, step, viewer).board,
      words: say(line.text),
      arrows: arrowsAt(timeline, step),
      roll: line.event.kind === 'roll' ? line.event : undefined,
      changes: changes.filter(({ hex, by }) => by !== 0 && setting.map.grid.has(hex)),
    },
  ];
}

/** A combat as an animated GIF, with its dice and odds. Of a match with secrets, it shows what a bystander saw. */
export async function combatPicture(
  table: Table,
  record: MatchRecord,
  timeline: Timeline,
  combat: Combat,
): Promise<Blob> {
  const { setting, look } = table;
  const viewer = holdsSecrets(record) ? NOBODY : 'all';
  const steps = Array.from({ length: combat.last - combat.first + 1 }, (_, index) => combat.first + index);
  const all = steps.flatMap((step) => shotAt(table, timeline, step, viewer));
  const telling = all.filter(
    (shot, at) => all.length <= MOST_SHOTS || at === 0 || shot.roll || shot.changes.length > 0,
  );
  const shots = [...new Set([...telling.slice(0, MOST_SHOTS - 1), all.at(-1)!])];
  const moved = steps
    .flatMap((step) => timeline.eventsOf(step))
    .map((event) => eventFor(viewer, event))
    .flatMap((it) => (it.kind === 'move' ? it.path : []));
  const { board } = shots[0]!;
  const frames = await framesOf(
    {
      scene: { map: setting.map, look, board, marks: marksOn(knownTo(viewer, setting, board), board) },
      title: t('gif.title', { title: setting.scenario.title.slice(0, 45), turn: turnName(setting.scenario, board) }),
      odds: await oddsIn(table, record, timeline, combat, viewer),
      hexes: [combat.from, combat.to, ...moved].filter((hex) => setting.map.grid.has(hex)),
      shots,
    },
    themes,
  );
  const { width, height } = frames[0]!.image;
  return encode({
    workerUrl,
    width,
    height,
    format: 'blob',
    frames: frames.map(({ image, delay }) => ({ data: image.data, delay })),
  });
}
