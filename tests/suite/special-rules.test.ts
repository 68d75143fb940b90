// For a longer run, give HEXFIELD_SEEDS a range, as for extremes.test.ts.
import { describe, expect, test } from 'vitest';
import { BOTS } from '../../src/bots';
import { describeTrigger, NOBODY, same, scenarioFor, SIDES, specialMarks } from '../../src/engine';
import { seeded } from '../../src/engine/chance/chance';
import { act, pendingIn, resume, startMatch } from '../../src/engine/record/match';
import { boardAfter, eventsTo } from '../../src/engine/record/record';
import { recordFor } from '../../src/engine/record/record-view';
import { verify } from '../../src/engine/record/verify';
import { decisionOf } from '../../src/engine/rules/reduce';
import { boardFor, stateFor } from '../../src/engine/view/view';
import { openFile } from '../../src/formats/open';
import { writeRecord } from '../../src/formats/record-text';
import { checkScenario } from '../../src/formats/scenario-file';
import { loadRulesets } from '../../src/games';
import { playGame } from '../../src/lab/simulate';
import { wordingFor, faultsIn } from '../../src/testing/words';
import { RULESETS } from './games';
import { withTriggers } from './generated-triggers';

const [FIRST, LAST] = (process.env.HEXFIELD_SEEDS ?? '1-2').split('-').map(Number);
const SEEDS = Array.from({ length: LAST - FIRST + 1 }, (_, index) => FIRST + index);

const overTheWire = (value) => JSON.parse(JSON.stringify(value));

describe.each(await loadRulesets())('$id under generated special rules', (ruleset) => {
  const plain = Object.values<any>(ruleset.scenarios).find(({ pieces, triggers }) => pieces.length > 0 && !triggers);
  const wording = wordingFor({ ruleset, scenario: plain }, ruleset.look(checkScenario(ruleset, plain).setting).dice);

  test.each(SEEDS)('the computer plays game %i to its end', (seed) => {
    const { setting } = checkScenario(ruleset, withTriggers(ruleset, plain, seed));
    const greedy = BOTS.get('greedy')!;
    expect(playGame({ setting, bots: [greedy, greedy], seed, maxTurns: 300 }, 0).unfinished).toBe(0);
  });

  test.each(SEEDS)('game %i ends, replays, resumes, and can be followed from afar', async (seed) => {
    const { setting } = checkScenario(ruleset, withTriggers(ruleset, plain, seed));
    const far = SIDES.map((side) => checkScenario(ruleset, overTheWire(scenarioFor(side, setting.scenario))).setting);
    const luck = seeded(seed);
    let match = startMatch(setting, { seed });
    for (let pending, count = 0; (pending = pendingIn(match)); count++) {
      if (count % 16 === seed % 16) {
        const { side } = pending;
        const seen = overTheWire(stateFor(side, match.state));
        const decision = decisionOf(setting, stateFor(side, match.state));
        expect(same(decisionOf(far[side], seen), decision), 'a far seat is offered the same').toBe(true);
        expect(same(resume(setting, match.record).match.state, match.state), 'it resumes').toBe(true);
        expect(faultsIn(decision, wording)).toEqual([]);
        const marked = specialMarks(far[side], seen.board).flatMap(({ hexes }) => hexes);
        expect(marked.filter((hex) => !setting.map.grid.has(hex))).toEqual([]);
      }
      match = act(match, pending.atRandom(luck));
    }

    const { record, state } = match;
    expect(Object.keys(state.board.special.fired).length).toBeGreaterThan(0);
    expect(same(boardAfter(record), state.board), 'its events fold to its board').toBe(true);
    expect(verify(setting, record)).toBeUndefined();
    const briefing = far.flatMap((known) => known.scenario.triggers.map((it) => describeTrigger(known, it)));
    expect(faultsIn([eventsTo(record), briefing], wording)).toEqual([]);
    for (const viewer of ['all', NOBODY] as const) {
      const opened = await openFile(Buffer.from(writeRecord(recordFor(viewer, record))), RULESETS);
      expect(same(boardAfter(opened.record), boardFor(viewer, state.board))).toBe(true);
    }
  });
});
