import { describe, expect, test } from 'vitest';
import { pickChoice } from '../../src/app/play/arming';
import { forecastChoices } from '../../src/app/play/Forecast';
import { decisionOf } from '../../src/engine/rules/reduce';
import { randomGame, SHIPPED } from '../suite/games';
import { answered, choose, newMatch, seen, sitAt } from './sitting';

const CARD = { card: 'three-centre' };
const cardOffers = ({ match }) => decisionOf(match.setting, match.state).choices.filter(({ picks }) => picks[0]?.card);

describe('a card takes two picks', () => {
  test.each([
    ['A4.17 Pre-empt', 'marathon', 'defend'],
    ['S5.1 a start-of-battle card', 'ambush-at-the-core', 'startCard'],
    ['S2.5 a discard', 'the-scrap-run', 'discard'],
  ])('%s', async (_, scenario, step) => {
    const { setting } = SHIPPED.find(({ id }) => id === scenario);
    let asked;
    for (let seed = 1; !asked && seed < 20; seed++) {
      const { decisions } = randomGame(setting, seed);
      asked = decisions.find((at) => at.match.state.stack.at(-1).kind === step && cardOffers(at).length > 0);
    }
    const session = await sitAt({ ...asked.match, record: { ...asked.match.record, hands: 'open' } });
    const [{ picks, action }] = cardOffers(asked);
    const { record } = asked.match;
    session.picker.pick(picks[0]);
    await answered();
    expect(session.host.match.record.head).toBe(record.head);
    expect(seen(session).armed.action).toEqual(action);
    session.picker.pick(picks[0]);
    await answered();
    expect(session.host.match.record.moves[record.moves.length].action).toEqual(action);
  });

  test('and so does a target with a preview, but not a plain move', () => {
    const [move, attack] = [{ picks: [{ hex: 1 }] }, { picks: [{ hex: 2 }], preview: { reasons: [] } }];
    expect(pickChoice({ picks: [] }, move)).toEqual({ chosen: move });
    expect(pickChoice({ picks: [] }, attack)).toEqual({ picks: [], armed: attack });
    expect(pickChoice({ picks: [], armed: attack }, attack)).toEqual({ chosen: attack });
  });
});

test('a tap on a unit that a previewed card could order shows the unit, and plays nothing', async () => {
  const session = await sitAt(newMatch('skirmish', { hands: 'open' }));
  session.picker.pick(CARD);
  const [{ armed }, { match }] = [seen(session), session.host];
  const [piece] = armed.preview.pieces;
  expect(forecastChoices(seen(session))).toEqual([armed]);
  session.picker.tap({ hex: match.state.board.pieces[piece].hex, piece });
  await answered();
  expect(session.host.match).toBe(match);
  expect(seen(session).armed).toBe(armed);
  expect(forecastChoices(seen(session))).toEqual([]);
});

describe('undo of a card', () => {
  const playedAgainst = async (computers) => {
    const session = await sitAt(newMatch('skirmish', { computers }));
    const before = session.host.match;
    session.takeDevice();
    await answered();
    for (const _ of [1, 2]) session.picker.pick(CARD);
    await answered();
    expect(session.host.match.record.head).toBe(1);
    return { session, before };
  };

  test('takes it back from the computer, until luck has been used', async () => {
    const { session, before } = await playedAgainst([null, 'easy']);
    session.undo();
    await answered();
    expect(session.host.match.record).toEqual(before.record);
    await choose(session, 'play');
    while (!seen(session).waiting) await choose(session, 'finish');
    expect(seen(session).view.undoLock).toEqual({ key: 'undo.draw' });
  });

  test('is refused once another person has seen it', async () => {
    expect(seen((await playedAgainst(undefined)).session).view.undoLock).toEqual({ key: 'undo.reveal' });
  });
});
