import { beforeAll, describe, expect, test } from 'vitest';
import { seeded } from '../../src/engine/chance/chance';
import { logLines, meansItself } from '../../src/engine/text/log';
import { eventsTo } from '../../src/engine/record/record';
import { decisionOf, refusalOf } from '../../src/engine/rules/reduce';
import { text } from '../../src/engine/text/text';
import { speaker, wordingOf } from '../../src/engine/text/wording';
import { faultsIn } from './faults';
import { randomGame, SHIPPED } from './games';

/** A long game repeats itself, so only so many of its decisions are put into words. */
const DECISIONS = 800;

/** Clicks that may well lead nowhere: alone, and after the first click of some choice. */
function strayClicks({ map }, { board }, { choices }, luck) {
  const any = (list) => list[luck.below(list.length)];
  const pieces = board.pieces.filter(({ hex }) => map.grid.has(hex));
  const cards = Object.values(board.zones).flat();
  const onPiece = ({ id, hex }) => [{ piece: id }, { hex }];
  const targets = [...(pieces.length > 0 ? onPiece(any(pieces)) : []), { hex: any(map.grid.hexes) }];
  if (cards.length > 0) targets.push({ card: any(cards).face });
  const begun = any(choices).picks.slice(0, 1);
  return targets.flatMap((target) => [[target], [...begun, target]]);
}

describe.each(SHIPPED)('$id', ({ ruleset, setting, seed }) => {
  // A battle's own types are called as it names them.
  const named = Object.entries(setting.scenario.typeNames ?? {}).map(([type, name]) => [`piece.${type}`, name]);
  const wording = wordingOf(ruleset, { messages: Object.fromEntries(named), rules: {} });
  const look = ruleset.look(setting);
  const words = ruleset.vocabulary(setting.rules);
  let game, events, asked;
  beforeAll(() => {
    game = randomGame(setting, seed + 100);
    events = eventsTo(game.last.record);
    asked = game.decisions.slice(0, DECISIONS).map(({ match: { state } }) => [state, decisionOf(setting, state)]);
  });

  test('every event and line of the log has its words and its rule', () => {
    expect(faultsIn([events, logLines(events).map((line) => line.text)], wording)).toEqual([]);
  });

  test('so has every prompt, offer and preview', () => {
    const assumptions = Object.values(ruleset.steps).map((step) => step.assumes);
    expect(faultsIn([asked.map(([, decision]) => decision), assumptions], wording)).toEqual([]);
  });

  test('so has every refusal', () => {
    const luck = seeded(seed);
    const refusals = asked.flatMap(([state, decision]) =>
      strayClicks(setting, state, decision, luck).map((picks) => refusalOf(setting, state, picks)),
    );
    expect(refusals.some(Boolean)).toBe(true);
    expect(faultsIn(refusals, wording)).toEqual([]);
  });

  test('so has every fact, name, card and option', () => {
    const pieces = asked.filter((_, at) => at % 20 === 0).flatMap(([state]) => state.board.pieces);
    const said = [
      pieces.map((piece) => ruleset.pieceFacts(setting, piece)),
      words.terrain.map((terrain) => ruleset.terrainFacts(setting, terrain)),
      words.pieces.map((type) => text(`piece.${type}`)),
      Object.keys(look.cards).map((face) => text(`card.${face}`)),
      Object.values(ruleset.options).map((rule) => ({ rule })),
      look,
    ];
    expect(faultsIn(said, wording)).toEqual([]);
  });

  test('no two choices of a decision read alike, and only a few buttons follow the same clicks', () => {
    const { pieces } = game.last.state.board;
    const say = speaker(wording.messages, { scenario: setting.scenario, grid: setting.map.grid, pieces: () => pieces });
    // Putting words together is slow, and most labels come round again.
    const spoken = new Map();
    const read = (label) => {
      const key = JSON.stringify(label);
      return spoken.get(key) ?? spoken.set(key, say(label)).get(key);
    };
    const repeats = (list) => list.filter((item, index) => list.indexOf(item) < index);
    const alike = asked.flatMap(([, { choices }]) => [
      ...repeats(choices.map(({ label }) => read(label))),
      // A click that could mean several things, such as a man or the wall that he stands on, offers each as a button.
      ...repeats(
        repeats(repeats(choices.filter(({ picks }) => picks.length > 0).map(({ picks }) => JSON.stringify(picks)))),
      ),
    ]);
    expect([...new Set(alike)]).toEqual([]);
  });

  test('the look covers every piece, terrain, card, marker, die, meaning and track', () => {
    const { start } = game.last.record;
    const ofKind = (kind) => events.filter((event) => event.kind === kind);
    const pieces = [...start.pieces, ...ofKind('add').map((event) => event.piece)];
    const appearing = {
      pieces: [...words.pieces, ...pieces.map((piece) => piece.type)],
      terrain: [...words.terrain, ...ofKind('hex').flatMap(({ state }) => state.terrain ?? [])],
      hexsides: words.hexsides,
      cards: Object.values(start.zones).flatMap((cards) => cards.map((card) => card.face)),
      markers: [...pieces.flatMap((piece) => piece.markers), ...ofKind('mark').map((event) => event.marker)],
      dice: ofKind('roll').map((roll) => roll.die),
      meanings: ofKind('roll').flatMap((roll) => roll.meanings.filter((it, face) => !meansItself(face, it))),
    };
    const uncovered = Object.entries(appearing).flatMap(([part, names]) =>
      [...new Set(names)].filter((name) => !(name in look[part])).map((name) => [part, name]),
    );
    expect(uncovered).toEqual([]);
    expect(ofKind('roll').filter((roll) => look.dice[roll.die].length !== roll.meanings.length)).toEqual([]);
    expect(ofKind('track').filter((event) => !look.tracks.some(({ id }) => id === event.track))).toEqual([]);
  });
});
