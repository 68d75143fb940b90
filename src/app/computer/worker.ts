import { expose } from 'comlink';
import { BOTS, BOT_AT } from '../../bots';
import type { SideId } from '../../engine/board';
import { seeded } from '../../engine/chance';
import type { Level } from '../../engine/record';
import type { Game, Setting, State } from '../../engine/ruleset';
import type { Scenario } from '../../engine/scenario';
import { settingOf } from '../../engine/setting';
import { loadRuleset } from '../../rulesets';
import { Allowance, HURRY } from './allowance';

/** A decision, with no more of the game than its decider may see. */
export interface Problem {
  level: Level;
  side: SideId;
  view: State;
  choices: Game['action'][];
  seed: number;
  /** A person asked, and so the time is not the computer's own. */
  hint: boolean;
}

let setting: Setting;
const allowance = new Allowance();

const mind = {
  async learn(scenario: Scenario, rules: unknown): Promise<void> {
    setting = settingOf((await loadRuleset(scenario.ruleset))!, scenario, rules);
  },
  /** The place of the choice made. */
  choose({ level, side, view, choices, seed, hint }: Problem): number {
    const [start, turn] = [performance.now(), view.board.turn.number];
    const deadline = start + (hint ? HURRY : allowance.next(turn));
    const hurried = (): boolean => performance.now() > deadline;
    const seat = { setting, side, generator: seeded(seed), view: () => view, hurried };
    const choice = BOTS.get(BOT_AT[level])!.choose(choices, seat);
    if (!hint) allowance.spend(turn, performance.now() - start);
    return choices.indexOf(choice);
  },
};

export type Mind = typeof mind;

expose(mind);
