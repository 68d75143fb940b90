import { seeded } from '../../src/engine/chance/chance';
import { act, pendingIn } from '../../src/engine/record/match';
import { boardAfter, eventsTo } from '../../src/engine/record/record';
import { logLines } from '../../src/engine/text/log';
import { speaker, wordingOf } from '../../src/engine/text/wording';

export const linesOf = (record) => logLines(eventsTo(record)).map(({ text }) => text);

export function logOf({ setting, record }) {
  const { pieces } = boardAfter(record);
  const { messages } = wordingOf(setting.ruleset, record.wording);
  return linesOf(record).map(
    speaker(messages, { scenario: setting.scenario, grid: setting.map.grid, pieces: () => pieces }),
  );
}

export const notesIn = (record) => record.moves.flatMap(({ notes = {} }) => Object.values(notes));

export function playedOut(match) {
  const luck = seeded(1);
  for (let pending; (pending = pendingIn(match));) match = act(match, pending.atRandom(luck));
  return match;
}
