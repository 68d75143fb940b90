import { describe, expect, test } from 'vitest';
import { seeded } from '../../src/engine/chance/chance';
import { act, pendingIn, startMatch } from '../../src/engine/record/match';
import { promptOf } from '../../src/engine/rules/reduce';
import { enemyOf, NOBODY, SIDES } from '../../src/engine/state/board';
import { battleOn } from '../../src/games/starfall/rules/battle';
import { Host } from '../../src/host/host';
import { decisionIn } from '../../src/host/views';
import { moveOf } from '../bots/seat';
import { reshuffled, SHIPPED, withOptionsFlipped } from './games';

/** What no order answers. S5.6, S10.1: which cards to lay is the heart of a battle, and depends on the hand. */
const CARD_PLAY = { starfall: ['lay', 'layReinforcement'] };

/** Nor is it routine to place the pieces that a special rule brings on. */
const realDecisions = ({ id }) => ['specialPlace', ...(CARD_PLAY[id] ?? [])];

const MOST_ACTIONS = 600;

/** Starfall's sides plan and act by turns within a round, so there it is only a battle that can be interrupted. */
function interrupts({ setting, state: { board } }, side) {
  if (setting.ruleset.id !== 'starfall') return board.turn.number > 0 && side !== board.turn.side;
  const battle = battleOn(board);
  return battle?.over === false && side !== battle.attacker;
}

/** Random play seldom comes to blows in these games, so there a bot makes most of the moves. */
const WARY = ['napoleonic', 'starfall', 'counters'];

function nextMove(match, luck) {
  const pending = pendingIn(match);
  const led = WARY.includes(match.setting.ruleset.id) && !interrupts(match, pending.side);
  return led ? moveOf('greedy', match) : pending.atRandom(luck);
}

/** The matches of one game that wait for a side in the other's turn. */
function interruptionsIn(setting, seed) {
  const [luck, found] = [seeded(seed), []];
  let match = startMatch(setting, { seed });
  for (let count = 0, pending; count < MOST_ACTIONS && (pending = pendingIn(match)); count++) {
    if (interrupts(match, pending.side)) found.push(match);
    match = act(match, nextMove(match, luck));
  }
  return found;
}

const ALL = { kind: 'standingAll', on: true } as const;

/** A host at which the side to decide has said "Answer them all for me". */
function answering(match) {
  const host = new Host(match, { apart: true });
  host.submit(pendingIn(match).side, 0, ALL);
  return host;
}

/** The absent side's hand is dealt again from its deck. All else stays, the deck too, since it may yet be turned up. */
function withOtherHand(match, present, luck) {
  const { board } = match.state;
  const hand = `hand-${enemyOf(present)}`;
  const names = [hand, `deck-${enemyOf(present)}`, 'deck'];
  const zones = Object.fromEntries(Object.entries(board.zones).filter(([name]) => names.includes(name)));
  const dealt = reshuffled(present, { board: { zones } }, luck).board.zones;
  return { ...match, state: { ...match.state, board: { ...board, zones: { ...board.zones, [hand]: dealt[hand] } } } };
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
    const left = interruptions().filter((match) => answering(match).match === match);
    const kinds = new Set(left.map((match) => pendingIn(match).step.kind));
    expect([...kinds].filter((kind) => !realDecisions(ruleset).includes(kind))).toEqual([]);
  });

  test('a match with all orders set waits for no routine answer in the other’s turn', () => {
    const { setting, seed } = scenarios[0];
    const [host, luck] = [new Host(startMatch(setting, { seed }), { apart: true }), seeded(seed)];
    for (const side of SIDES) host.submit(side, 0, ALL);
    let submitted = 0;
    for (let pending; submitted < MOST_ACTIONS && (pending = pendingIn(host.match)); submitted++) {
      if (interrupts(host.match, pending.side)) expect(realDecisions(ruleset)).toContain(pending.step.kind);
      const action = nextMove(host.match, luck);
      expect(host.submit(pending.side, host.minutes.revision, { kind: 'act', action })).toEqual({});
    }
    expect(host.match.record.moves.length - 1, 'some were answered unasked').toBeGreaterThan(submitted);
  });

  if (['ancients', 'starfall'].includes(ruleset.id)) {
    test('the other side and a watcher are shown the same whatever the hand', () => {
      const luck = seeded(1);
      const reactions = interruptions().filter((match) => promptOf(pendingIn(match)).reaction);
      const canReply = (match) => decisionIn(match).choices.some(({ secret }) => secret);
      let telling = 0;
      for (const match of reactions) {
        const present = enemyOf(pendingIn(match).side);
        const worlds = Array.from({ length: 4 }, () => withOtherHand(match, present, luck));
        const other = worlds.find((world) => canReply(world) !== canReply(match));
        if (!other) continue;
        const hosts = [match, other].map(answering);
        // A finished battle has no secrets.
        if (hosts.every((host) => host.match.state.board.outcome)) continue;
        telling++;
        for (const viewer of [present, NOBODY]) expect(hosts[1].viewFor(viewer)).toEqual(hosts[0].viewFor(viewer));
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
