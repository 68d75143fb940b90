import { describe, expect, it, vi } from 'vitest';
import { think } from '../../src/app/computer/think';
import { BOTS } from '../../src/bots';
import { choiceBy, seatAt } from '../../src/bots/bot';
import { seeded } from '../../src/engine/chance/chance';
import { stateFor } from '../../src/engine/view/view';
import { playGame, recordGame } from '../../src/lab/simulate';
import { fileOf, GAMES, idle, Story } from '../special/field';

const [SOUTH, NORTH] = [0, 1];

/** A wide field, on which the bots of `players` play and any other side does nothing. */
class Battle extends Story {
  seats: any[];
  choices: any[] = [];

  constructor(
    game,
    triggers,
    pieces,
    public players: any[],
    terrain = {},
  ) {
    const base = fileOf(game, triggers);
    const listed = pieces.map(([side, type, hex, more]) => ({ side, type: game.types[type], hex, ...more }));
    // N4.3: a Napoleonic unit needs a general for its orders.
    const generals = ['south', 'north'].map((side) => {
      const { hex } = listed.find((piece) => piece.side === side && piece.hex);
      return { side, type: 'general', hex, quality: 'good' };
    });
    const map = { ...base.map, terrain: { ...game.terrain, ...terrain } };
    super(game, triggers, [], [], { ...base, map, pieces: [...listed, ...(game.id === 'napoleonic' ? generals : [])] });
    this.seats = [SOUTH, NORTH].map((side) => seatAt(this.setting, side, seeded(side), () => this.play.state));
  }

  answer() {
    const { side } = this.pending;
    const bot = BOTS.get(this.players[side]);
    const action = bot ? choiceBy(bot, this.pending, this.seats[side]) : idle(this.pending);
    if (bot) this.choices.push(action);
    return super.answer(action);
  }

  distance(from, to) {
    const { grid } = this.setting.map;
    return grid.distance(grid.parse(from), grid.parse(to));
  }

  gap(id, hex) {
    return this.distance(this.where(id), hex);
  }
}

const hero = (hex, more = {}) => ['south', 'hero', hex, more];
const foe = (hex, more = {}) => ['north', 'foe', hex, more];
const rule = (...then) => ({ then });

/** Ground that the hero cannot enter, and a change that makes him much stronger in a fight. */
const EXTRAS = {
  ancients: { wall: 'lake', boost: { dice: '+5' } },
  napoleonic: { wall: 'lake', boost: { fire: '+5', melee: '+5' } },
  medieval: { wall: 'deep-water', boost: { att: '+30' } },
  starfall: { wall: 'rift', boost: { hits: 'both', support: '+9' }, blunt: { hits: 'neither' } },
};
const games = GAMES.map((game) => ({ ...game, ...EXTRAS[game.id] }));

describe.each(games.flatMap((game) => ['greedy', 'search'].map((bot) => ({ game, id: game.id, bot }))))(
  '$bot in $id',
  ({ game, bot }) => {
    const south = (triggers, pieces, terrain?) => new Battle(game, triggers, pieces, [bot], terrain);

    it('marches away from the enemy for an objective, and stays on it (X3.2)', () => {
      const battle = south([rule({ objective: ['H8'], points: 2 })], [hero('E7'), foe('B2')]);
      battle.until(() => battle.where(0) === 'H8' || battle.round > 9);
      expect(battle.toRound(battle.round + 2).where(0)).toBe('H8');
      expect(battle.board.special.score).toEqual([2, 0]);
    });

    it('is in place for an objective that counts only at the end (X3.2)', () => {
      const dusk = { when: { round: 7 }, then: [{ objective: ['G8'], points: 2 }] };
      const battle = south([dusk], [hero('E8'), foe('A1')]).toRound(7);
      expect(battle.where(0)).toBe('G8');
    });

    it('leaves by an exit that wins (X2.3)', () => {
      const triggers = [
        rule({ exit: ['H8'], side: 'south' }),
        { when: { exited: 'south', count: 1 }, then: [{ win: 'south' }] },
      ];
      const battle = south(triggers, [hero('E7'), foe('B2')]).toRound(10);
      expect([battle.where(0), battle.board.outcome?.winner]).toEqual(['exited', SOUTH]);
    });

    it('holds the hexes of its stance (X7.1)', () => {
      const battle = south([rule({ stance: 'hold', side: 'south', at: ['G7'] })], [hero('E7'), foe('C4')]);
      battle.until(() => battle.where(0) === 'G7' || battle.round > 8);
      expect(battle.toRound(battle.round + 2).where(0)).toBe('G7');
    });

    it('waits until its round, and then attacks (X7.1)', () => {
      const orders = rule({ stance: 'wait', side: 'south', until: 3 }, { stance: 'attack', side: 'south' });
      const battle = south([orders], [hero('E7'), foe('E3')]).toRound(3);
      expect(battle.where(0)).toBe('E7');
      battle.until(() => battle.where(0) !== 'E7' || battle.round > 7);
      expect(battle.gap(0, 'E3')).toBeLessThan(4);
    });

    it('escapes by an exit that scores nothing only if told to (X7.1)', () => {
      const exit = rule({ exit: ['E6'], side: 'south' });
      const pieces = [hero('E8'), foe('E1')];
      expect(south([exit], pieces).toRound(4).where(0)).not.toBe('exited');
      const told = south([exit, rule({ stance: 'escape', side: 'south' })], pieces);
      expect(told.toRound(8).where(0)).toBe('exited');
    });

    it('goes round what it cannot cross', () => {
      const wall = { [game.wall]: ['D7', 'E7', 'F7', 'G7', 'H7', 'I7'] };
      const triggers = [rule({ exit: ['F6'], side: 'south', points: 1 })];
      expect(
        south(triggers, [hero('F8'), foe('A1')], wall)
          .toRound(16)
          .where(0),
      ).toBe('exited');
    });

    it('stands in the way of an enemy who would leave (X2.3)', () => {
      // The only way south is the gap at E7.
      const wall = { [game.wall]: ['A7', 'B7', 'C7', 'D7', 'F7', 'G7', 'H7', 'I7'] };
      const triggers = [
        rule({ exit: ['E9'], for: 'runner' }),
        { when: { exited: 'runner' }, then: [{ win: 'north' }] },
      ];
      // Another enemy is nearer, and off to one side.
      const battle = south(triggers, [hero('G6'), foe('E1', { id: 'runner' }), foe('I2')], wall);
      battle.until(() => battle.where(0) !== 'G6' || battle.round > 6).toRound(battle.round + 1);
      const between = battle.gap(0, 'E1') + battle.gap(0, 'E9');
      expect(between).toBeLessThan(battle.distance('G6', 'E1') + battle.distance('G6', 'E9'));
    });

    it('goes for the enemy whose loss wins, though another is nearer (X3.3)', () => {
      const triggers = [{ when: { lost: 'prize' }, then: [{ win: 'south' }] }];
      const battle = south(triggers, [hero('F6'), foe('A5', { id: 'prize' }), foe('I4')]);
      battle.until(() => battle.where(0) !== 'F6' || battle.round > 6).toRound(battle.round + 1);
      expect(battle.gap(0, 'A5')).toBeLessThan(battle.distance('F6', 'A5'));
    });

    it('keeps back the piece whose loss would lose, and sends the other on (X3.3)', () => {
      const triggers = [{ when: { lost: 'ward' }, then: [{ win: 'north' }] }];
      const battle = south(triggers, [hero('D8', { id: 'ward' }), hero('E9'), foe('E3')]);
      battle.until(() => battle.gap(1, 'E3') < battle.gap(0, 'E3') || battle.round > 8);
      expect(battle.gap(0, 'E3')).toBeGreaterThanOrEqual(battle.distance('D8', 'E3') - 1);
      expect(battle.gap(1, 'E3')).toBeLessThan(battle.gap(0, 'E3'));
    });

    it('saves a once-a-battle rule until there is a fight for it (X1.4)', () => {
      const when = { chosen: true, side: 'south' };
      const triggers = [{ when, then: [{ unit: game.boost, for: 'band' }], lasts: 'turn' }];
      if (game.blunt) triggers.push(rule({ unit: game.blunt, for: 'band' }) as any);
      const used = (pieces, round) => south(triggers, pieces).toRound(round).board.special.fired[0];
      expect(used([hero('I9', { group: 'band' }), foe('A1')], 2)).toBeUndefined();
      const band = ['D5', 'E5', 'F5'].map((hex) => hero(hex, { group: 'band' }));
      expect(used([...band, foe('D4'), foe('E4'), foe('F4'), foe('A1')], 4)).toBe(1);
    });

    it('takes a chosen rule that scores, and not one that scores for the enemy (X1.4)', () => {
      const gift = (side) => ({ when: { chosen: true, side: 'south' }, then: [{ score: 1, side }] });
      const battle = south([gift('north'), gift('south')], [hero('I9'), foe('A1')]).toRound(2);
      expect(battle.board.special.score).toEqual([1, 0]);
    });

    it('plays the same whatever the other side’s unfired secrets are (X6.1)', () => {
      const choices = (type, when, ...more) => {
        const secret = { when, then: [{ enter: 'ambush', at: ['A5', 'B5'] }, ...more], secret: 'north' };
        const pieces = [hero('E7'), hero('F7'), foe('E3'), ['north', type, undefined, { group: 'ambush' }]];
        const battle = south([rule({ objective: ['E5'] }), secret], pieces).toRound(4);
        expect(battle.board.special.fired[1]).toBeUndefined();
        return battle.choices;
      };
      const plain = choices('foe', { round: 9 });
      expect(plain.length).toBeGreaterThan(2);
      expect(choices('other', { round: 5, side: 'south', held: ['E5'] }, { win: 'north' })).toEqual(plain);
      expect(choices('other', { reached: ['I9'], side: 'south' }, { win: 'south' })).toEqual(plain);
    });

    it('deploys on the objective in its zone (X2.1)', () => {
      const triggers = [rule({ objective: ['G8'] }), rule({ enter: 'late', at: ['C8', 'D8', 'E8', 'G8', 'H8'] })];
      const battle = south(triggers, [hero(undefined, { group: 'late' }), hero('A8'), foe('E1')]);
      expect(battle.until(() => battle.where(0) !== 'waiting').where(0)).toBe('G8');
    });
  },
);

describe.each(games)('two computers in $id', (game) => {
  it('come to blows in the end, though both are told to stand fast', () => {
    const triggers = [rule({ stance: 'hold' })];
    const battle = new Battle(game, triggers, [hero('E8'), hero('F8'), foe('E2')], ['greedy', 'greedy']);
    expect(battle.toRound(120).board.outcome).not.toBeNull();
  });
});

it('seats a bot without the other side’s secrets, in a simulation and in the page (X6.1)', () => {
  const secret = { when: { round: 9 }, then: [{ enter: 'ambush', at: ['A5'] }], secret: 'north' };
  const { setting, play } = new Story(games[0], [secret], [{ group: 'ambush' }]);
  const easy = BOTS.get('novice')!;
  const choose = vi.spyOn(easy, 'choose');
  const batch = { setting, bots: [easy, easy], seed: 1, maxTurns: 2 };
  const ways = [
    () => playGame(batch, 0),
    () => recordGame(batch, 0),
    () => think(setting, { level: 'easy', side: SOUTH, view: stateFor(SOUTH, play.state), seed: 1 }),
  ];
  for (const run of ways) {
    choose.mockClear();
    run();
    const seats = choose.mock.calls.map(([, seat]) => seat).filter(({ side }) => side === SOUTH);
    expect(seats.length).toBeGreaterThan(0);
    for (const seat of seats) {
      expect(seat.setting.source).toBeUndefined();
      expect(seat.setting.scenario.triggers).toEqual([{ then: [], secret: 'north' }]);
      expect(seat.setting.scenario.pieces.at(-1)).toEqual({ side: 'north', type: '' });
    }
  }
  choose.mockRestore();
});
