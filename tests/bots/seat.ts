import { BOTS } from '../../src/bots';
import { seatAt } from '../../src/bots/bot';
import { NO_CHANCE, Play } from '../../src/engine';
import { seeded } from '../../src/engine/chance/chance';
import { act, startMatch } from '../../src/engine/record/match';
import { pendingOf } from '../../src/engine/rules/reduce';
import { copyState } from '../../src/engine/rules/runner';
import { checkScenario } from '../../src/formats/scenario-file';
import { findScenario } from '../../src/games';

/** A copy of a match's position, as an evaluator is given it. */
export const playOf = ({ setting, state }) => new Play(setting, copyState(state), NO_CHANCE) as any;

/** What a bot, or the bot of that name, would do at a decision. */
export function moveOf(bot, { setting, state }, { seed = 1, hurried = undefined as any } = {}) {
  const { side, choices } = pendingOf(setting, state)!;
  const seat = { ...seatAt(setting, side, seeded(seed), () => state), hurried };
  return choices.length === 1 ? choices[0] : (BOTS.get(bot) ?? bot).choose(choices, seat);
}

/** A shipped scenario, with any fields changed. */
export async function settingFor(id, changes = {}) {
  const { ruleset, file } = (await findScenario(id))!;
  return checkScenario(ruleset, { ...(file as object), ...changes }).setting;
}

/** Lets a bot play both sides until so many turns have ended. */
export function playedBy(bot, setting, turns) {
  let match = startMatch(setting, { seed: 1 });
  while (!match.state.board.outcome && match.state.board.turn.number <= turns) match = act(match, moveOf(bot, match));
  const actions: any[] = match.record.moves.slice(1).map(({ action }) => action);
  return { ...match, board: match.state.board, actions };
}
