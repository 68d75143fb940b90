import { expose } from 'comlink';
import { BOTS, BOT_AT } from '../../bots';
import type { SideId } from '../../engine/board';
import { seeded } from '../../engine/chance';
import type { Level } from '../../engine/record';
import type { Game, Setting, State } from '../../engine/ruleset';
import type { Scenario } from '../../engine/scenario';
import { settingOf } from '../../engine/setting';
import { loadRuleset } from '../../rulesets';

/** A decision, with no more of the game than its decider may see. */
export interface Problem {
  level: Level;
  side: SideId;
  view: State;
  choices: Game['action'][];
  seed: number;
  /** Thinking stops here on a device too slow for the level's budget of steps. */
  milliseconds: number;
}

let setting: Setting;

const mind = {
  async learn(scenario: Scenario, rules: unknown): Promise<void> {
    setting = settingOf((await loadRuleset(scenario.ruleset))!, scenario, rules);
  },
  /** The place of the choice made. */
  choose({ level, side, view, choices, seed, milliseconds }: Problem): number {
    const deadline = performance.now() + milliseconds;
    const hurried = (): boolean => performance.now() > deadline;
    const seat = { setting, side, generator: seeded(seed), view: () => view, hurried };
    return choices.indexOf(BOTS.get(BOT_AT[level])!.choose(choices, seat));
  },
};

export type Mind = typeof mind;

expose(mind);
