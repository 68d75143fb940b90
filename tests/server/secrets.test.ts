// Each test plays one match in two worlds that differ only in North's secrets, and compares all that was sent in them.
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { boardAfter } from '../../src/engine/record/record';
import { fileOf, GAMES, idle } from '../special/field';
import { bodyOf, eager, Holder, invited, nextAction } from './client';
import { serversHere } from './servers';

const NORTH = 1;

/** Both worlds have the same ids, keys and dice. `faces` stacks the decks. */
const fate = vi.hoisted(() => ({ count: 0, faces: [] }));
vi.mock('../../src/server/keys', async (real) => ({ ...(await real<object>()), randomText: () => `r${fate.count++}` }));
vi.mock('../../src/engine/chance/keyed-dice', async (load) => {
  const real = await load<any>();
  const keyedGenerator = (key, draws, nonce) => {
    const fair = real.keyedGenerator(key, draws, nonce);
    const draw = (cards) => {
      const [index, wanted] = [fair.draw(cards), nonce && fate.faces.shift()];
      return wanted ? cards.findIndex(({ face }) => face === wanted) : index;
    };
    return { ...fair, draw };
  };
  return { ...real, newKey: () => '1'.repeat(64), keyedGenerator };
});
beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'] }));
afterEach(() => void vi.useRealTimers());

/** Writes down each answer's status, headers and body, and each message of its socket. */
class Tapped extends Holder {
  readonly answers = [];
  readonly messages = [];

  override async send(method, path, body?) {
    const answer = await super.send(method, path, body);
    // Node stamps its own time on each.
    const headers = answer.headers.join('\n').replace(/^Date\n.*/m, '');
    this.answers.push(`${method} ${path} ${answer.status}\n${headers}\n${answer.raw}`);
    return answer;
  }

  async tap() {
    const { socket, news } = await this.listen();
    this.messages.push(...news.map((first) => JSON.stringify(first)));
    return socket.on('message', (message: Buffer) => this.messages.push(message.toString()));
  }
}

/** Plays while `pick` gives a choice. South, a watcher and whoever has the invitation ask for all that they can. */
async function world({ scenario, pick, faces = [], orders = [] }) {
  const { servers } = await serversHere();
  Object.assign(fate, { count: 0, faces: [...faces] });
  const { created, join } = await invited(servers, { scenario });
  const tapped = (key) => new Tapped(servers[0], created.id, key);
  const strangers = [created.seat, created.watch, created.invite].map(tapped);
  const pry = async (paths) => {
    for (const stranger of strangers) for (const path of paths) await stranger.send('GET', path);
    // Refusals must tell nothing either.
    const { revision } = (await strangers[0].send('GET', '')).body;
    await strangers[0].post('/actions', { revision, action: { kind: 'play', card: 'none' } });
  };
  const ALL = ['', '/summary', '/update', '/battle', '/record', '/chat'];
  await pry(ALL);
  const north = tapped(bodyOf(await join({ nonce: 'luck' })).seat);
  const seats = [strangers[0], north];
  const sockets = [await strangers[0].tap(), await strangers[1].tap()];
  for (const order of orders) await north.ask('standing', order);
  await pry(ALL);

  const actions = [];
  for (;;) {
    const view = await seats[(await seats[0].get('/summary')).decider].get();
    if (!pick(view, actions.length)) break;
    const { seat, body } = await nextAction(seats, () => pick(view, actions.length));
    bodyOf(await seat.post('/actions', body));
    actions.push(body.action);
    await pry(['', '/update']);
  }
  await pry(ALL);
  // A socket delivers in order, so all that was sent comes before this answer.
  for (const socket of sockets) await new Promise((resolve) => socket.once('pong', resolve).ping());
  const heard = strangers.map(({ answers, messages }) => [...answers, ...messages]);
  const own = [await north.get('/update'), await north.get('/battle')];
  await north.ask('resign');
  return { heard, own, actions, record: await north.get('/record') };
}

function expectNoDifference(one, other) {
  expect(other.own).not.toEqual(one.own);
  for (const [who, heard] of one.heard.entries()) {
    expect(other.heard[who]).toHaveLength(heard.length);
    for (const [index, bytes] of heard.entries()) expect(other.heard[who][index]).toBe(bytes);
  }
}

const asBefore = ({ actions }) => {
  return (_, step) => actions[step] && { action: actions[step] };
};

/** The cards that were drawn, with others from the deck in place of those that North still holds unseen. */
function redealt(record, wanted?: string) {
  const { zones } = structuredClone(boardAfter(record));
  const draws = record.moves.flatMap(({ events }) => events.filter(({ drawn }) => drawn));
  const take = (zone, suits) => {
    const index = zones[zone].findIndex(suits);
    return index < 0 ? undefined : zones[zone].splice(index, 1)[0];
  };
  const exchanged = ({ from, to, card }) => {
    const held = take(to, ({ face, owner, seenBy }) => face === card.face && owner === NORTH && seenBy === 'owner');
    const other = () => take(from, ({ face, back }) => face !== card.face && back === card.back);
    return ((held && (take(from, ({ face }) => face === wanted) ?? other())) ?? card).face;
  };
  return draws.toReversed().map(exchanged).toReversed();
}

describe('hands', () => {
  // Strong enough to stand for a while, and too heavy to evade.
  const rules = { units: { 'heavy-infantry': { dice: 1 }, 'medium-infantry': { dice: 1 } } };
  const scenario = { ...fileOf(GAMES[0], undefined), rules };
  const pick = ({ decision }, step) => step < 24 && eager(decision.choices);

  test.each([
    ['is asked', [], []],
    ['is skipped by a standing order', [{ routine: 'evade', order: 'never' }], [{ routine: 'evade', order: 'always' }]],
  ])('A15.6: a defender who %s does not betray a Pre-empt', async (_, orders, otherOrders) => {
    const one = await world({ scenario, pick, orders });
    const faces = redealt(one.record, 'pre-empt');
    const other = await world({ scenario, pick: asBefore(one), faces, orders: otherOrders });
    const held = ({ own }) => JSON.stringify(own[0].view.state.board.zones).includes('pre-empt');
    expect([held(one), held(other)]).toEqual([false, true]);
    expect(one.record.moves).toContainEqual(expect.objectContaining({ side: NORTH, action: { kind: 'stand' } }));
    expectNoDifference(one, other);
  });

  test('a Starfall battle betrays no card that was not played', async () => {
    const fought = ({ decision: { choices, prompt } }) => {
      const bold = ['move', 'attack', 'play'].map((kind) => choices.find(({ action }) => action.kind === kind));
      return prompt.kind !== 'reinforce' && (bold.find(Boolean) ?? choices[0]);
    };
    const one = await world({ scenario: 'ambush-at-the-core', pick: fought });
    const other = await world({ scenario: 'ambush-at-the-core', pick: asBefore(one), faces: redealt(one.record) });
    expect(one.record.moves.map(({ side, action }) => `${side} ${action?.kind}`)).toContain(`${NORTH} play`);
    expectNoDifference(one, other);
  });
});

test('S2.2: an order lies face down', async () => {
  const planning = (place) => ({
    scenario: fileOf(GAMES[3], undefined),
    pick({ side, decision }) {
      const onOneHex = decision.choices.filter(({ action }) => action.kind === 'order' && action.hex === 40);
      return onOneHex.at(side === NORTH ? place : 0);
    },
  });
  const [one, other] = [await world(planning(0)), await world(planning(-1))];
  expect(other.actions).not.toEqual(one.actions);
  expectNoDifference(one, other);
});

test.each(GAMES)('X6.1: a secret rule and its pieces in $id are not sent, even with the invitation', async (game) => {
  const withSecret = (trigger, waiting) => fileOf(game, [{ ...trigger, secret: 'north' }], [waiting]);
  const pick = ({ decision }, step) =>
    step < 6 && { action: idle({ choices: decision.choices.map(({ action }) => action) }) };
  const ambush = withSecret(
    { when: { round: 9 }, then: [{ enter: 'ambush', at: ['A8'] }], say: 'Now!' },
    { name: 'Mago', group: 'ambush', type: game.types.foe },
  );
  const relief = withSecret(
    { when: { lost: 'foe' }, then: [{ enter: 'host', at: ['I5', 'I6'] }, { rules: game.tables.change }] },
    { group: 'host' },
  );
  expectNoDifference(await world({ scenario: ambush, pick }), await world({ scenario: relief, pick }));
});
