import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { act, pendingIn, resume } from '../../../src/engine/record/match';
import { eventsTo } from '../../../src/engine/record/record';
import { checkRecord } from '../../../src/formats/record-file';
import { battleOn } from '../../../src/games/starfall/rules/battle';
import { asDecision, pendingOf } from '../../../src/engine/rules/reduce';
import { aftermathOf, unitToLayFor } from '../../../src/games/starfall/ui/fighting';
import { futilityOf } from '../../../src/games/starfall/ui/futility';
import starfall from '../../../src/games/starfall';
import { attack, fight, playOn } from './battle';
import { ordered, position } from './game';

function showing(game, ...picked): any {
  const picks = picked.map((name) => ({ piece: game.id(name) }));
  return { board: game.board, events: [], deciding: { decision: game.decision, picks } };
}

function futility(game, name, ...picked) {
  const at = { ...game.setting, board: game.board };
  return futilityOf(at, game.battle, showing(game, ...picked).deciding, game.id(name));
}

test('S3.1: the hex of a revealed Mobilize is marked', () => {
  const game = ordered('mobilize', 'C4', { west: { B4: 'picket' } });
  expect(starfall.hints(undefined, showing(game)).hexes).toEqual([{ hex: game.hex('C4'), tone: 'move' }]);
});

test('S4.1, S6.4: the table marks pairings and support that would be in vain', () => {
  const game = playOn(attack('mortar picket bulwark', 'gnat mite'), 'pair');
  expect(['gnat', 'mite'].map((name) => futility(game, name, 'mortar'))).toEqual(['outOfReach', undefined]);
  playOn(game, 'support');
  expect(['mortar', 'picket'].map((name) => futility(game, name, 'bulwark'))).toEqual(['noHelp', undefined]);
  expect(['mortar', 'gnat', 'mite'].map((name) => futility(game, name))).toEqual(['cannotHit', 'cannotHit', undefined]);
});

test('S5.6: the hand is told which unit needs a card, on either side', () => {
  const game = playOn(attack('mortar', 'mite', { hands: ['barrage', 'pile-on'] }), 'lay');
  expect(unitToLayFor(showing(game))).toBe('mortar');
  expect(unitToLayFor(showing(game.play('barrage')))).toBe('mite');
});

const phasesOf = (game) => game.events.flatMap(({ kind, name }) => (kind === 'phase' ? [name] : []));

test('S2.1, S5 to S8: a round and a battle go through their phases, and each question comes in its own', () => {
  const idle = position({}).idleRound();
  expect([idle.board.round, phasesOf(idle)]).toEqual([2, ['planning', 'execution', 'regrouping', 'planning']]);

  const game = attack('mortar picket bulwark', 'veil pilgrim', { hands: ['barrage crossfire', 'quiet-knife'] });
  const asked = ['startCard', 'pair', 'support', 'lay', 'pickSkirmish'].map((kind) => playOn(game, kind).board.phase);
  expect(asked).toEqual(['start', 'pair', 'support', 'cards', 'fight']);
  expect(phasesOf(fight('mortar', 'mite', ['barrage', 'pour'])).slice(-4)).toEqual([
    'fight',
    'splash',
    'retreat',
    'execution',
  ]);
});

test('each tip has a prompt of its kind', () => {
  const kind = (game) => game.decision.prompt.kind;
  const game = attack('mortar picket bulwark', 'gnat mite', { hands: ['barrage crossfire stoop', 'pour'] });
  const kinds = [
    kind(position({})),
    kind(position({ orders: ['west build A4'] })),
    kind(ordered('mobilize', 'C4', { west: { B4: 'picket' }, east: { C4: 'mite' } })),
    ...['startCard', 'pair', 'support', 'lay', 'reinforce'].map((until) => kind(playOn(game, until))),
  ];
  const tips = Object.keys(starfall.messages).filter((key) => key.startsWith('tip.'));
  expect(kinds.map((each) => `tip.${each}`).sort()).toEqual(tips.sort());
});

test('S6.8, S7.2: the aftermath is what follows the losses, with or without phase events', () => {
  const game = fight('mortar', 'veil pilgrim', ['barrage', 'quiet-knife']);
  expect(aftermathOf(game)).toEqual([]);
  const { events } = game.do('fallBack', { to: 'D5' });
  const told = ['Veil withdrew to D5.', 'The splash of Barrage destroyed Pilgrim.', 'The battle left C4 empty.'];
  for (const some of [events, events.filter(({ kind }) => kind !== 'phase')])
    expect(aftermathOf({ events: some }).map(({ text }) => game.say(text))).toEqual(told);
});

test('a battle saved in a record of version 1 plays on to an aftermath that ends with who holds the hex', () => {
  const file = gunzipSync(readFileSync('tests/fixtures/version-1/starfall.record.json.gz'));
  const { setting, record } = checkRecord(starfall, JSON.parse(file.toString()));
  let { match } = resume(setting, record);
  while (!battleOn(match.state.board).over) match = act(match, pendingIn(match).choices[0]);
  const rules = aftermathOf({ events: eventsTo(match.record) }).map(({ rule }) => rule);
  expect(rules.at(-1)).toBe('S1.2');
  expect(rules.filter((rule) => /^S(5|6\.[1-7])/.test(rule))).toEqual([]);
});

test('S2.2: planning lists by token, and searches each unit’s moves once', () => {
  const game = position({ west: { B4: 'picket' }, east: { C4: 'mite' } });
  const pending = pendingOf(game.setting, game.match.state);
  expect(pending.question.choices(pending.at, pending.step)).toHaveLength(3);
  const tones = asDecision(pending).choices.filter(({ action }) => action.order === 'mobilize');
  const toneAt = (hex) => tones.find(({ action }) => action.hex === game.hex(hex)).tone;
  expect(['B3', 'C4', 'B4', 'G4'].map(toneAt)).toEqual(['move', 'attack', 'spent', 'spent']);
  expect(pending.at.looks).toBeLessThan(4 * 37);
});
