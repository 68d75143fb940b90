import { describe, expect, it } from 'vitest';
import { BOTS } from '../../src/bots';
import { choiceBy, seatAt } from '../../src/bots/bot';
import { seeded } from '../../src/engine/chance/chance';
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

  gap(id, hex) {
    const { grid } = this.setting.map;
    return grid.distance(this.board.pieces[id].hex, grid.parse(hex));
  }
}

const hero = (hex, more = {}) => ['south', 'hero', hex, more];
const foe = (hex, more = {}) => ['north', 'foe', hex, more];
const rule = (...then) => ({ then });

describe.each(GAMES.flatMap((game) => ['greedy', 'search'].map((bot) => ({ game, id: game.id, bot }))))(
  '$bot in $id',
  ({ game, bot }) => {
    const south = (triggers, pieces, terrain?) => new Battle(game, triggers, pieces, [bot], terrain);

    it('marches away from the enemy for an objective, and stays on it (X3.2)', () => {
      const battle = south([rule({ objective: ['H8'], points: 2 })], [hero('E7'), foe('B2')]);
      battle.until(() => battle.where(0) === 'H8' || battle.round > 9);
      expect(battle.toRound(battle.round + 2).where(0)).toBe('H8');
      expect(battle.board.special.score).toEqual([2, 0]);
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

    it('deploys on the objective in its zone (X2.1)', () => {
      const triggers = [rule({ objective: ['G8'] }), rule({ enter: 'late', at: ['C8', 'D8', 'E8', 'G8', 'H8'] })];
      const battle = south(triggers, [hero(undefined, { group: 'late' }), hero('A8'), foe('E1')]);
      expect(battle.until(() => battle.where(0) !== 'waiting').where(0)).toBe('G8');
    });
  },
);
