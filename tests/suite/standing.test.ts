import { describe, expect, test } from 'vitest';
import { seeded } from '../../src/engine/chance/chance';
import { act, pendingIn, startMatch } from '../../src/engine/record/match';
import { promptOf } from '../../src/engine/rules/reduce';
import { enemyOf } from '../../src/engine/state/board';
import { battleOn } from '../../src/games/starfall/rules/battle';
import { Host } from '../../src/host/host';
import { decisionIn } from '../../src/host/views';
import { moveOf } from '../bots/seat';
import { reshuffled, SHIPPED, withOptionsFlipped } from './games';

/** What no order answers. S5.6, S10.1: which cards to lay is the heart of a battle, and depends on the hand. */
const REAL_DECISIONS = { starfall: ['lay', 'layReinforcement'] };

const MOST_ACTIONS = 600;

/** Starfall's sides plan and act by turns within a round, so there it is only a battle that can be interrupted. */
function interrupts({ setting, state: { board } }, side) {
  if (setting.ruleset.id !== 'starfall') return board.turn.number > 0 && side !== board.turn.side;
  const battle = battleOn(board);
  return battle?.over === false && side !== battle.attacker;
}

/** Random play seldom comes to blows in these games, so there a bot makes most of the moves. */
const WARY = ['napoleonic', 'starfall'];

/** The matches of one game that wait for a side in the other's turn. */
function interruptionsIn(setting, seed) {
  const [luck, found] = [seeded(seed), []];
  let match = startMatch(setting, { seed });
  for (let count = 0, pending; count < MOST_ACTIONS && (pending = pendingIn(match)); count++) {
    const interrupting = interrupts(match, pending.side);
    if (interrupting) found.push(match);
    const led = !interrupting && WARY.includes(setting.ruleset.id);
    match = act(match, led ? moveOf('greedy', match) : pending.atRandom(luck));
  }
  return found;
}

/** What a host does for a side that says "Answer them all for me", and the question that is then left. */
function answered(match) {
  const host = new Host(match, { apart: true });
  host.submit(pendingIn(match).side, 0, { kind: 'standingAll', on: true });
  const pending = pendingIn(host.match);
  return {
    moves: host.match.record.moves.slice(match.record.moves.length),
    left: pending && { side: pending.side, kind: pending.step.kind },
  };
}

describe.each([...new Set(SHIPPED.map(({ ruleset }) => ruleset))])('$id', (ruleset) => {
  const scenarios = SHIPPED.filter((it) => it.ruleset === ruleset);
  let found;
  const interruptions = () =>
    (found ??= scenarios.flatMap(({ setting, seed }) =>
      (seed === 1 ? [setting, withOptionsFlipped(setting)] : [setting]).flatMap((it) => interruptionsIn(it, seed)),
    ));

  test('every routine has its words', () => {
    const keys = ruleset.routines.flatMap(({ id, only }) => [`routine.${id}`, ...(only ? [`routine.${id}.only`] : [])]);
    expect(keys.filter((key) => !ruleset.messages[key])).toEqual([]);
  });

  if (ruleset.routines.length === 0) return;

  test('with the recommended orders, a side is asked in the other’s turn only for real decisions', () => {
    expect(interruptions().length).toBeGreaterThan(10);
    const left = interruptions().filter((match) => answered(match).moves.length === 0);
    const kinds = new Set(left.map((match) => pendingIn(match).step.kind));
    expect([...kinds].filter((kind) => !REAL_DECISIONS[ruleset.id]?.includes(kind))).toEqual([]);
  });

  if (['ancients', 'starfall'].includes(ruleset.id)) {
    test('the same questions are skipped whatever the hand', () => {
      const luck = seeded(1);
      const reactions = interruptions().filter((match) => promptOf(pendingIn(match)).reaction);
      const canReply = (match) => decisionIn(match).choices.some(({ secret }) => secret);
      const seen = ({ moves, left }) => ({ left, moves: moves.map(({ side, action }) => ({ side, action })) });
      let telling = 0;
      for (const match of reactions) {
        const present = enemyOf(pendingIn(match).side);
        const worlds = Array.from({ length: 4 }, () => ({ ...match, state: reshuffled(present, match.state, luck) }));
        const other = worlds.find((world) => canReply(world) !== canReply(match));
        if (!other) continue;
        telling++;
        expect(seen(answered(other))).toEqual(seen(answered(match)));
      }
      expect(telling).toBeGreaterThan(3);
    });
  }

  if (!['ancients', 'napoleonic'].includes(ruleset.id)) return;

  test('an order to evade takes the path too (A15.7, N6.3)', () => {
    const paths = interruptions().filter((match) => {
      const { step, choices }: any = pendingIn(match);
      return choices[0].kind === 'fallBack' && (step.manner ?? step.kind) === 'evade';
    });
    expect(paths).not.toEqual([]);
    for (const match of paths) {
      const host = new Host(match);
      host.submit(pendingIn(match).side, 0, { kind: 'standing', routine: 'evade', order: 'always' });
      expect(host.match.record.moves[match.record.head + 1].action).toMatchObject({ kind: 'fallBack' });
    }
  });
});
