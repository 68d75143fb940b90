import { expect } from 'vitest';
import starfall from '../../../src/games/starfall';
import { standardRules } from '../../../src/games/starfall/rules/tables';
import { KEYWORDS } from '../../../src/games/starfall/rules/tables/units';
import { byOption, byTrait, eachUsed } from '../uses';
import { attack, fight, playOn, sums } from './battle';
import { EAST, ordered, position, WEST } from './game';

const { cards, factions, terrain, units } = standardRules;

/** The attacker's final attack/health, and whom the battle destroyed. Splash takes the first victim on offer. */
function outcome(game) {
  while (['splashVictim', 'withdraw'].includes(playOn(game).asks[1])) game.act(game.decision.choices[0].action);
  return [sums(game)[WEST], ...game.destroyed].join(' ');
}

const laid = (attackers, defenders, theirs) => (card) => outcome(fight(attackers, defenders, [card, theirs]));
const reinforcing = (attackers, ours, defenders, theirs) => (card) =>
  outcome(fight(attackers, defenders, [`${ours} ${card}`, theirs], { until: 'reinforce' }).play(card));
const opening = (attackers, defenders, ours, theirs) => (card) =>
  attack(attackers, defenders, { hands: [`${card} ${ours}`, theirs] }).play(card);
const then = (first, look) => (card) => look(first(card));
const laysFirst = (game) => playOn(game, 'lay').asks[0];
const drawn = (game) => playOn(game, 'lay').cards('hand', WEST).length - 1;

// S9.4, S9.5. A Mite with Pour is 5/4, a Picket with Broadside 5/5, and a Gnat with Pour 5/4, which hits only air units.
// prettier-ignore
eachUsed('card', Object.keys(cards), {
  'rifle-drill':    [laid('picket', 'mite', 'pour'), '5/5 picket mite'],
  crossfire:        [laid('bulwark picket', 'mite', 'pour'), '8/5 bulwark mite'],
  'hull-down':      [laid('bulwark', 'mite', 'pour'), '6/8 mite'],
  'ranging-shot':   [laid('mortar', 'mite', 'pour'), '9/6 mite'],
  barrage:          [laid('mortar', 'mite riveter', 'pour'), '8/6 mortar mite riveter'],
  stoop:            [laid('kestrel', 'gnat', 'pour'), '8/6 gnat'],
  broadside:        [laid('ironclad', 'gnat', 'pour'), '8/9 gnat'],
  'flak-curtain':   [laid('ironclad', 'mite tinker', 'pour'), '7/7 mite tinker'],
  'spare-plating':  [reinforcing('picket', 'rifle-drill', 'mite', 'pour'), '5/7 mite'],
  'full-salvo':     [reinforcing('ironclad', 'broadside', 'mite', 'pour'), '10/9 mite'],
  'marker-flare':   [reinforcing('bulwark', 'hull-down', 'veil', 'last-rites'), '7/8 veil'],
  'tapped-lines':   [then(opening('picket', 'mite', 'rifle-drill', 'pour'), laysFirst), EAST],
  barricades:       [then(opening('picket', 'mite', 'rifle-drill', 'pour'), outcome), '5/6 mite'],
  'pile-on':        [laid('mite riveter', 'picket', 'broadside'), '7/4 mite picket'],
  'hot-rivets':     [laid('riveter', 'picket', 'broadside'), '6/5 riveter picket'],
  static:           [(card) => sums(fight('mite', 'picket mortar', [card, 'stoop'])), ['5/5', '4/5']],
  'chew-through':   [laid('grinder', 'picket', 'broadside'), '8/9 picket'],
  shrapnel:         [laid('grinder', 'picket spotter', 'broadside'), '8/7 picket spotter'],
  'clog-intakes':   [laid('gnat', 'kestrel', 'broadside'), '8/5 gnat kestrel'],
  pour:             [laid('slagbarge', 'picket', 'broadside'), '8/7 picket'],
  'cinder-cloud':   [laid('slagbarge', 'bulwark kestrel', 'broadside'), '7/6 bulwark kestrel'],
  overclock:        [reinforcing('grinder', 'chew-through', 'picket', 'broadside'), '10/9 picket'],
  'play-scrap':     [reinforcing('mite', 'pile-on', 'picket', 'broadside'), '4/4'],
  'field-weld':     [reinforcing('riveter', 'hot-rivets', 'picket', 'broadside'), '6/7 picket'],
  'old-blueprints': [then(opening('mite', 'picket', 'pile-on', 'broadside'), drawn), 2],
  'high-tide':      [then(opening('mite', 'picket', 'pile-on', 'broadside'), outcome), '5/4 mite picket'],
  procession:       [laid('pilgrim', 'mite', 'pour'), '6/6 mite'],
  'long-light':     [laid('lancer', 'mite', 'pour'), '7/6 mite'],
  vigil:            [laid('pilgrim', 'grinder', 'chew-through'), '5/7'],
  'quiet-knife':    [laid('veil', 'mite', 'pour'), '8/5 mite'],
  dustfall:         [laid('moth', 'mite', 'pour'), '7/5 mite'],
  hush:             [(card) => sums(fight('veil', 'picket mortar', [card, 'stoop'])), ['7/5', '4/5']],
  'last-rites':     [laid('reliquary', 'mite', 'pour'), '9/8 mite'],
  unsealing:        [laid('reliquary', 'mite gnat', 'pour'), '8/8 mite gnat'],
  litany:           [reinforcing('pilgrim', 'procession', 'mite', 'pour'), '7/7 mite'],
  'shatter-note':   [reinforcing('pilgrim', 'procession', 'mite gnat', 'pour'), '6/6 mite gnat'],
  pall:             [reinforcing('pilgrim', 'procession', 'grinder', 'chew-through'), '6/6'],
  augury:           [then(opening('pilgrim', 'mite', 'procession', 'pour'), laysFirst), EAST],
  contemplation:    [then(opening('pilgrim', 'mite', 'procession', 'pour'), drawn), 2],
}, (card, [probe, expected]) => expect(probe(card)).toEqual(expected));

const undrawn = ({ rules }) => ({
  rules: { ...rules, attackDraw: 0, factions: { 'harbor-league': { defenceDraw: 0 } }, defenceDraw: 0 },
});

// prettier-ignore
eachUsed('keyword', KEYWORDS, {
  assist: [(it) => fight('mite mite', 'picket spotter', [], { ...undrawn(it), until: 'lay' }).battle.skirmishes.length, 1, 2],
  cloaked: [(it) => outcome(fight('bulwark', 'veil', ['hull-down', 'last-rites'], undrawn(it))), '6/8', '6/8 veil'],
  detector: [(it) => outcome(fight('bulwark spotter', 'veil', ['hull-down', 'last-rites'], undrawn(it))), '7/8 veil', '7/8'],
}, byTrait(units, 'keywords'));

// prettier-ignore
eachUsed('option', Object.keys(starfall.options), {
  splashOnKill: [(it) => outcome(fight('mortar', 'gnat tinker', ['barrage', 'pour'], it)), '8/6', '8/6 mortar'],
  enemyOnlySplash: [(it) => outcome(fight('mortar', 'mite', ['barrage', 'pour'], it)), '8/6 mite', '8/6 mortar mite'],
  hiddenReinforcements: [(it) => fight('picket', 'mite', ['rifle-drill spare-plating', 'pour'], { ...it, until: 'lay' }).play('rifle-drill').asks, [WEST, 'layReinforcement'], [EAST, 'lay']],
  strictSupportIcon: [(it) => fight('picket', 'mite', ['rifle-drill marker-flare', 'pour'], { ...it, until: 'reinforce' }).offered('play', 'card'), [], ['marker-flare']],
  forcedSupport: [(it) => attack('picket spotter', 'mite', it).asks[1] === 'support', false, true],
  immediateLosses: [(it) => fight('picket picket', 'mite mite', ['rifle-drill rifle-drill stoop', 'pour pour'], { ...it, until: 'reinforce' }).do('pass').destroyed, ['picket', 'mite'], []],
  strictKill: [(it) => outcome(fight('picket', 'mite', ['rifle-drill', 'pour'], it)), '5/5 mite', '5/5 picket mite'],
}, byOption);

/** S1.1: how many ground and air units can be brought in, what holding it yields a round, and whether one may build there. */
function lieOfTheLand(_, [hex, near, expected]) {
  const crowd = (type) => {
    const rules = { units: { [type]: { pool: 9 } } };
    const game = ordered('mobilize', hex, {
      west: Object.fromEntries(near.map((from) => [from, `${type} ${type}`])),
      rules,
    });
    while (game.asks[1] === 'mobilize' && game.offered('move', 'piece').length > 0)
      game.move(game.offered('move', 'piece')[0]);
    return game.at(hex).length;
  };
  const holder = { west: { [hex]: 'kestrel' }, sides: [{ credits: 9 }, {}] };
  const round = position({ ...holder, orders: ['east resupply F7'], rules: { income: 0 } }).idleRound();
  const yields = [round.track('points')[WEST], round.track('credits')[WEST] - 9];
  expect([crowd('picket'), crowd('kestrel'), ...yields, ordered('build', hex, holder).asks[1] === 'build']).toEqual(
    expected,
  );
}

// prettier-ignore
eachUsed('terrain', Object.keys(terrain), {
  plain:         ['C4', ['B4', 'D4', 'C5'], [3, 3, 0, 0, false]],
  home:          ['A4', ['B4', 'B3', 'B5'], [4, 4, 0, 0, true]],
  'core-beacon': ['D4', ['C4', 'E4', 'D5'], [4, 4, 2, 0, false]],
  beacon:        ['D2', ['C2', 'E2', 'E3'], [2, 2, 1, 0, false]],
  mine:          ['C3', ['B4', 'C4', 'B3'], [2, 2, 0, 2, true]],
  rift:          ['D3', ['C4', 'D4', 'E3'], [0, 2, 0, 0, false]],
}, lieOfTheLand);

function buildsOf(type, enemy) {
  const game = ordered('build', 'A4', { west: { D4: type }, east: { F4: enemy }, sides: [{ credits: 99 }, {}] });
  while (game.decision.choices[0].action.kind === 'buy') game.act(game.decision.choices[0].action);
  return game.board.pieces.length - 2;
}

/** S9.2: the cards drawn in defence, the units built by an order, and the cards kept at Regrouping. */
function traitsOf(_, [type, enemy, expected]) {
  const defended = playOn(attack(enemy, type, { rules: {} }), 'lay').cards('hand', EAST).length;
  const round = position({
    west: { D4: type },
    east: { F4: enemy },
    orders: ['east resupply F7'],
    rules: { openingHand: 9 },
  });
  expect([defended, buildsOf(type, enemy), round.idleRound().cards('hand', WEST).length]).toEqual(expected);
}

// prettier-ignore
eachUsed('faction', Object.keys(factions), {
  'harbor-league': ['picket', 'mite', [2, 3, 6]],
  'rust-tide': ['mite', 'picket', [1, 4, 6]],
  'pale-synod': ['pilgrim', 'mite', [1, 3, 7]],
}, traitsOf);
