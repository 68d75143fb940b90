import type { Chance } from '../engine/chance/chance';
import { act, startMatch, type Match } from '../engine/record/match';
import { eventsTo } from '../engine/record/record';
import { pendingOf } from '../engine/rules/reduce';
import type { Game, Setting } from '../engine/rules/ruleset';
import type { Board, Piece } from '../engine/state/board';
import { logLines } from '../engine/text/log';
import { speaker, wordingOf } from '../engine/text/wording';

/** A battle to try one rule in. */
export class Trial {
  match: Match;

  constructor(setting: Setting) {
    this.match = startMatch(setting, { seed: 1 });
  }

  get board(): Board {
    return this.match.state.board;
  }

  /** The actions on offer: none, once the battle is over. */
  get choices(): readonly Game['action'][] {
    return pendingOf(this.match.setting, this.match.state)?.choices ?? [];
  }

  get log(): string[] {
    const { setting, record } = this.match;
    const say = speaker(wordingOf(setting.ruleset).messages, {
      scenario: setting.scenario,
      grid: setting.map.grid,
      pieces: () => this.board.pieces,
    });
    return logLines(eventsTo(record)).map(({ text }) => say(text));
  }

  /** The number that actions know a hex by. */
  hex(label: string): number {
    const hex = this.match.setting.map.grid.parse(label);
    if (hex < 0) throw new Error(`${label} is not a hex of this map.`);
    return hex;
  }

  /** The pieces in a hex. */
  at(label: string): Piece[] {
    return this.board.pieces.filter(({ hex }) => hex === this.hex(label));
  }

  /** Plays an action. The dice that it rolls show `faces`, counted from 1, and every die must be given. */
  act(action: unknown, ...faces: number[]): this {
    const loaded = (fair: Chance): Chance => ({
      draw: (cards) => fair.draw(cards),
      roll({ count }) {
        if (faces.length < count)
          throw new Error(`The rules roll ${count} more dice, and the test gives ${faces.length}.`);
        return faces.splice(0, count).map((face) => face - 1);
      },
    });
    this.match = act(this.match, action, loaded);
    if (faces.length > 0) throw new Error(`The test gives ${faces.length} dice more than the rules roll.`);
    return this;
  }
}
