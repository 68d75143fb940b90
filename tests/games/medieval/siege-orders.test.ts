import { expect, test } from 'vitest';
import { choiceMade, choicesAfter, picksWith, targetAt } from '../../../src/app/play/picking';
import { being, having, skirmish } from './skirmish';

/** What a click on the topmost piece in a hex leads to: the one choice made, or those put as buttons. */
function click(fight, label) {
  const { board } = fight.state;
  const { choices } = fight.decision;
  const here = board.pieces.filter(({ hex }) => hex === fight.hex(label));
  const piece = (here.find(({ id }) => fight.setting.survey.kits[id]) ?? here[0])?.id;
  const picks = picksWith(choices, [], (targets) => targetAt(targets, board, { hex: fight.hex(label), piece }))!;
  const labels = choicesAfter(choices, picks).map((choice) => fight.say(choice.label));
  return choiceMade(choices, picks) ? labels[0] : labels;
}

function picked(fight, label) {
  fight.can(label, 'any');
  return fight;
}

const CATAPULT = { B5: 'catapult', 'A5 A4 B4 A6': 'pikeman' };

test('M20.3: a click on a ladder asks whether to shift it or walk onto it', () => {
  const fight = skirmish({ red: { F5: 'hand-ladder', 'E5 T5': 'pikeman' } }).until('move');
  expect(click(fight, 'F5')).toBe('Pick Hand ladder (F5)');
  expect(click(picked(fight, 'E5'), 'F5')).toEqual(['Move to F5 (1 MP)', 'Pick Hand ladder (F5)']);
  expect(click(picked(fight, 'T5'), 'F5')).toBe('Pick Hand ladder (F5)');
  expect(click(picked(fight, 'F5'), 'E5')).toEqual(['Shift it to E5', 'Pick Pikeman (E5)']);
  const manned = skirmish({ red: { F5: ['pikeman', 'hand-ladder'] } }).until('move');
  expect(click(manned, 'F5')).toEqual(['Pick Pikeman (F5)', 'Pick Hand ladder (F5)']);
});

test('M19.3: a click on a manned battlement offers an engine both targets', () => {
  const fight = skirmish({ red: CATAPULT, blue: { N5: ['archer', 'battlement'], N8: 'archer' } });
  expect(click(fight, 'N5')).toEqual(['Shoot at Archer (N5)', 'Shoot at Battlement (N5)']);
  expect(click(fight, 'N8')).toBe('Shoot at Archer (N8)');
});

test('the button that has others shoot says who will', () => {
  const labelWith = (men, actor) => {
    const fight = picked(skirmish({ red: { ...CATAPULT, [men]: 'archer' }, blue: { N5: 'archer' } }), actor);
    return fight.say(fight.decision.choices.find(({ action }) => action.kind === 'atWill').label);
  };
  expect([labelWith('F9', 'B5'), labelWith('F9 F11', 'B5'), labelWith('F9', 'F9'), labelWith('F9 F11', 'F9')]).toEqual([
    'Let Archer (F9) shoot',
    'Let 2 others shoot',
    'Take the best shot',
    'All 2 shoot',
  ]);
});

test('M14.2: a man with fire is told how to use it on a hut, and its chance in all', () => {
  const terrain = { hut: ['F5', 'T5'], wall: ['F8'] };
  const position = (man) => picked(skirmish({ red: { B5: man }, blue: { B9: 'archer' }, terrain }), 'B5');
  const fight = position(having('javelinman', 'incendiaries'));
  expect(['F5', 'T5', 'F8'].map((hex) => fight.refusal(hex))).toEqual([
    'M14.2 Only fire can harm Hut (F5): press Hurl fire, then pick it.',
    'M5.5 Hut (T5) is out of range.',
    'M14.2 Wall (F8) does not burn, or is alight already.',
  ]);
  // It hits on 4 or less at medium range, and catches on 7 or less.
  expect(fight.preview('B5', 'incendiary F5')).toContain('In all, 28% to set it alight.');
  expect(fight.offers('B5', 'incendiary F5')[0].combat).toBeUndefined();
  expect(position('javelinman').refusal('F5')).toBe('M19.3 Only engines and fire can harm Hut (F5) from afar.');
});

test('M19.1, M19.3: an engine’s refusal names the true cause', () => {
  const position = {
    blue: { N5: 'onager', F9: 'archer', N12: 'archer' },
    terrain: { wall: 'M5 O5 M4 N4 M6 N6'.split(' ') },
  };
  const fight = skirmish({ red: CATAPULT, ...position });
  expect([fight.refusal('N5'), fight.refusal('F9')]).toEqual([
    'M19.3 No friend can see Onager (N5), to direct the shot.',
    'M19.1 Archer (F9) is too close: 6 hexes, and the least range is 9.',
  ]);
  expect(skirmish({ red: { ...CATAPULT, B5: 'ballista' }, ...position }).refusal('N5')).toMatch(/^M5.3 The line/);
});

test('M19.2, M20.2, M20.3: an idle structure says what it lacks, under its own rule', () => {
  const red = { F5: 'siege-tower', K9: 'ram', 'E5 J9 T5': 'pikeman', B5: 'catapult' };
  const fight = skirmish({ red, terrain: { door: ['I9'] } }).until('move');
  expect([fight.refusal('F5'), fight.refusal('B5'), fight.until('melee').refusal('K9')]).toEqual([
    'M20.3 Siege tower (F5) needs a crew of 6 at it, fit and free, and has 1.',
    'M19.2 Catapult (B5) never moves, and shoots only in the Shoot phase.',
    'M20.2 Ram (K9) needs a crew of 4 at it, fit and free, and has 1.',
  ]);
  expect(fight.refusal('I9')).toMatch(/^M20.2 .* uses Demolish/);
});

test('M19.2: an unloaded engine whose crew has routed asks for men, not for patience', () => {
  const fight = skirmish({ red: { ...CATAPULT, F9: 'archer' }, blue: { N5: 'archer' } });
  fight.order('B5', 'shoot N5', 10).until('fire', 3);
  expect(fight.refusal('B5')).toMatch(/still being wound/);
  fight.piece('A5').markers = ['rout'];
  expect(fight.refusal('B5')).toBe('M19.2 Catapult (B5) needs a crew of 4 at it, fit and free, and has 3.');
});

test('M17.4: a refused click in a volley says why', () => {
  const red = { 'B5 B7 B9': 'longbowman', A7: 'sergeant', A9: 'archer', A5: being('longbowman', 'prone') };
  const blue = { 'K7 K9 K15': 'spearman', Z2: ['spearman', 'hut'] };
  const fight = skirmish({ red, blue, terrain: { wall: ['Y1', 'Y2', 'Y3', 'Z3'] } }).order('B5', 'call volley');
  expect(['B5', 'A7', 'A9', 'A5', 'Z2', 'F12'].map((hex) => fight.refusal(hex))).toEqual([
    'M17.4 Longbowman (B5) called the volley. Cancel it to leave him out.',
    'M17.4 Sergeant (A7) has no bow.',
    'M17.4 Archer (A9) is neither an elite nor a regular in command.',
    'M5.1 Longbowman (A5) is in no state to do that.',
    'M17.4 Longbowman (B5) cannot see Spearman (Z2), who is under a roof.',
    'M17.4 Pick an enemy as the mark, or a bowman to add or drop.',
  ]);
  expect(fight.answer('drop B9').refusal('K7')).toMatch(/Fewer than three/);
  expect(fight.answer('join B9').answer('volley K7').refusal('K15')).toBe(
    'M17.4 Longbowman (B5) must shoot at an enemy within 2 hexes of K7.',
  );
});
