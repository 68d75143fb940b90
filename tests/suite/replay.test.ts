import { describe, expect, test } from 'vitest';
import { NOBODY } from '../../src/engine/state/board';
import { branchesOf } from '../../src/engine/record/branches';
import { NO_CHANCE } from '../../src/engine/chance/chance';
import { folded } from '../../src/engine/state/fold';
import { logLines } from '../../src/engine/text/log';
import { resume } from '../../src/engine/record/match';
import { Timeline } from '../../src/engine/replay/timeline';
import { eventFor } from '../../src/engine/view/view';
import { sameLuck, tryAction } from '../../src/engine/record/what-if';
import { speaker, wordingOf } from '../../src/engine/text/wording';
import { COMBAT_LINK_LENGTHS, openLink, packCombat, packSteps } from '../../src/formats/link';
import { expectSame } from './alike';
import { atSome, randomGame, RULESETS, SHIPPED } from './games';

const inOrderOfSize = SHIPPED.toSorted((a, b) => a.file.pieces.length - b.file.pieces.length);
/** Each game's first scenario and its largest. */
const SAMPLE = RULESETS.ids.flatMap((id) => [
  ...new Set([SHIPPED.find((it) => it.ruleset.id === id), inOrderOfSize.findLast((it) => it.ruleset.id === id)]),
]);

function words(setting, messages, timeline, events) {
  const { pieces } = timeline.boardAfter(timeline.events.length);
  const say = speaker(messages, { scenario: setting.scenario, grid: setting.map.grid, pieces: () => pieces });
  return logLines(events).map(({ text, rule }) => `${say(text)} ${rule}`);
}

describe.each(SAMPLE)('$id', ({ setting, seed }) => {
  let played;
  const game = () => {
    if (played) return played;
    const { decisions, last } = randomGame(setting, seed);
    return (played = { decisions, last, timeline: new Timeline(last.record, last.record.head) });
  };

  test('a replay has a step for every line of the log, and each step shows the board of that moment', () => {
    const { timeline, last } = game();
    const lines = last.record.moves.flatMap(({ events }) => logLines(events));
    expect(timeline.steps.slice(1).map(({ at }) => timeline.events[at])).toEqual(lines.map(({ event }) => event));
    let board = last.record.start;
    for (const step of timeline.steps.keys()) {
      board = folded(board, timeline.eventsOf(step));
      if (step % 37 === 0) expectSame(timeline.boardAt(step), board, `step ${step}`);
    }
    expectSame(board, last.state.board, 'the end');
    expect(timeline.combats).toHaveLength(timeline.events.filter(({ kind }) => kind === 'combat').length);
  });

  test('branching anywhere, with the same actions and the same luck, repeats the match and adds nothing', () => {
    const { decisions, last } = game();
    atSome(decisions, 4, (_, at) => {
      let { match } = resume(setting, last.record, at);
      const again = decisions.slice(at, at + 25);
      for (const { action } of again)
        match = tryAction(match, action, sameLuck(match.record, last.record.head, NO_CHANCE));
      expectSame(match.state, again.at(-1).next.state, `from decision ${at}`);
      expect(branchesOf({ ...match.record, head: last.record.head })).toHaveLength(1);
    });
  });

  test('a link to even the longest combats fits a chat message, and tells them as a bystander saw them', async () => {
    const { timeline, last } = game();
    const longest = timeline.combats.toSorted((a, b) => b.last - b.first - (a.last - a.first)).slice(0, 3);
    for (const combat of longest) {
      const packed = packCombat(last.record, setting.map.grid, timeline, combat);
      // A Starfall combat is a whole battle of several skirmishes.
      const room = COMBAT_LINK_LENGTHS[setting.ruleset.id === 'starfall' ? 1 : 0];
      expect(packed.length, `combat ${combat.number}`).toBeLessThanOrEqual(room);

      const opened = await openLink(packed, RULESETS);
      const excerpt = new Timeline(opened.record, 0);
      const { messages } = wordingOf(setting.ruleset);
      const events = timeline.events.slice(timeline.steps[combat.first].start, timeline.steps[combat.last].end);
      const seen = events.map((event) => eventFor(NOBODY, event));
      expect(words(opened.setting, messages, excerpt, excerpt.events)).toEqual(
        words(setting, messages, timeline, seen),
      );
      const faces = Object.values(opened.record.start.zones).flat();
      expect(faces.filter((card) => card.seenBy !== 'all' && card.face !== null)).toEqual([]);

      if (packed.length <= COMBAT_LINK_LENGTHS[0]) continue;
      for (const first of [combat.first, (combat.first + combat.last) >> 1, combat.last]) {
        const part = packSteps(last.record, setting.map.grid, timeline, first);
        expect(part.packed.length).toBeLessThanOrEqual(COMBAT_LINK_LENGTHS[0]);
        const stretch = new Timeline((await openLink(part.packed, RULESETS)).record, 0);
        const told = timeline.events.slice(timeline.steps[first].start, timeline.steps[first + part.steps - 1].end);
        expect(words(setting, messages, stretch, stretch.events)).toEqual(
          words(
            setting,
            messages,
            timeline,
            told.map((event) => eventFor(NOBODY, event)),
          ),
        );
        const [there, here] = [stretch.boardAt(stretch.last), timeline.boardAt(first + part.steps - 1)];
        expect(there.hexes[combat.to]).toEqual(here.hexes[combat.to]);
      }
    }
  });
});
