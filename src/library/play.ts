import { BOTS } from '../bots';
import type { Bot } from '../bots/bot';
import { addTallies, DEFAULT_MAX_TURNS, NO_GAMES, playGame, type Tally } from '../lab/simulate';
import { openingOf, same, type HexId, type Setting, type Text } from '../engine';
import { logLines } from '../engine/text/log';
import type { Match } from '../engine/record/match';
import type { Odds } from '../engine/odds/odds';
import { eventsTo } from '../engine/record/record';
import { IllegalAction } from '../engine/rules/reduce';
import { stagedOdds } from '../engine/odds/staged-odds';
import { eventFor, type Viewer } from '../engine/view/view';
import { speaker, wordingOf, type Names, type Say, type Wording } from '../engine/text/wording';
import { asHex, quote, unknownName } from '../formats/names';

/** Making a speaker takes milliseconds, so one serves a whole match, whose every stage has the same wording. */
const speakers = new WeakMap<Wording, { names: Names; words: Say }>();

function speakerOf({ setting: { ruleset, scenario, map }, record: { wording }, state }: Match): Say {
  const names = { scenario, grid: map.grid, pieces: () => state.board.pieces };
  const kept = speakers.get(wording) ?? { names, words: speaker(wordingOf(ruleset, wording).messages, names) };
  speakers.set(wording, kept);
  Object.assign(kept.names, names);
  return kept.words;
}

/** Puts a prompt, a label or any other text of a match into words. */
export function say(match: Match, text: Text | { text: Text }): string {
  return speakerOf(match)('text' in text ? text.text : text);
}

/** The battle log so far, as one side saw it or with nothing hidden. */
export function logOf(match: Match, viewer: Viewer = 'all'): string[] {
  const words = speakerOf(match);
  return logLines(eventsTo(match.record).map((event) => eventFor(viewer, event))).map(({ text }) => words(text));
}

/** Puts texts into words before any match has begun. */
export function openingSpeaker(setting: Setting): Say {
  const { ruleset, scenario, map } = setting;
  const names = { scenario, grid: map.grid, pieces: () => openingOf(setting).board.pieces };
  return speaker(wordingOf(ruleset).messages, names);
}

type Hex = string | HexId;

/** The odds of a plain attack between hexes of a scenario, by label or number. Throws if there can be none. */
export function attackOdds(setting: Setting, from: Hex | readonly Hex[], to: Hex, { evade = false } = {}): Odds {
  const { grid } = setting.map;
  const hexOf = (given: Hex): HexId => {
    const hex = typeof given === 'number' ? given : grid.parse(asHex(given));
    if (!Number.isInteger(hex) || !grid.has(hex)) throw new Error(`${quote(String(given))} is not a hex of this map.`);
    return hex;
  };
  const odds = stagedOdds(setting, [from].flat().map(hexOf), hexOf(to), evade);
  if ('refused' in odds) throw new Error(openingSpeaker(setting)(odds.refused));
  return odds;
}

/** A game run in place trusts its bots, so a stranger's is checked here. */
function seated(bot: Bot | string): Bot {
  if (typeof bot === 'string') {
    const shipped = BOTS.get(bot);
    if (!shipped) throw new Error(unknownName('bot', bot, [...BOTS.keys()]));
    return shipped;
  }
  if ([...BOTS.values()].includes(bot)) return bot;
  return {
    choose(choices, seat) {
      const action = bot.choose(choices, seat);
      const offered = choices.find((choice) => same(choice, action));
      if (!offered)
        throw new IllegalAction(`the bot chose ${JSON.stringify(action)}, which the rules do not offer here`);
      return offered;
    },
  };
}

interface Series {
  /** In side order: your own, or shipped ones by name. */
  bots: readonly [Bot | string, Bot | string];
  games?: number;
  seed?: number;
  maxTurns?: number;
}

/** Plays the same games as `hexfield simulate`, on this thread. */
export function simulate(
  setting: Setting,
  { bots, games = 100, seed = 1, maxTurns = DEFAULT_MAX_TURNS }: Series,
): Tally {
  const batch = { setting, bots: bots.map(seated), seed, maxTurns };
  let tally = NO_GAMES;
  for (let game = 0; game < games; game++) tally = addTallies(tally, playGame(batch, game));
  return tally;
}
