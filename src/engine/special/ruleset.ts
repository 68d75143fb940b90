import { NOWHERE } from '../../hex/grid';
import { NO_CHANCE } from '../chance/chance';
import { Play } from '../rules/runner';
import type { Ruleset, Setting, State } from '../rules/ruleset';
import { sideNamed } from '../scenario/scenario';
import { newPiece } from '../state/board';
import { text } from '../text/text';
import type { Look } from '../view/look';
import { RULES } from './rule-ids';
import { secretPieces } from './secrets';
import { settingNow } from './setting-now';
import { UNTOUCHED, WAITING } from './state';
import { putInForce, SPECIAL_DIE, specialSteps } from './steps';
import { fitAllUnits } from './upkeep';
import { isBlankPiece, standsFromStart } from './vocabulary';
import { changesText } from './words';

/** A game sets up only what everyone knows. Secret pieces are then put in their places, and standing rules in force. */
function setUp(game: Ruleset, setting: Setting): State {
  const source = setting.source ?? setting;
  const { scenario } = source;
  const state = game.setup(settingNow(source));
  const { pieces } = state.board;
  const secrets = secretPieces(scenario);
  const whole = secrets.size > 0 ? game.setup(source).board.pieces : [];
  for (const [id, listed] of scenario.pieces.entries()) {
    const blank = { id, side: sideNamed(scenario, listed.side), type: '', strength: 0, hex: NOWHERE };
    if (secrets.has(id)) pieces[id] = newPiece({ ...(isBlankPiece(listed) ? blank : whole[id]!), hidden: true });
    else if (listed.hex === undefined && listed.group !== undefined) pieces[id]!.zone = WAITING;
  }
  if (!scenario.triggers?.length || !game.special) return state;
  state.board.special = UNTOUCHED;
  const play = new Play(source, state, NO_CHANCE);
  for (const [index, trigger] of scenario.triggers.entries())
    if (standsFromStart(trigger)) putInForce(play, index, trigger);
  fitAllUnits(play);
  return state;
}

function withDie(look: Look): Look {
  const faces = [1, 2, 3, 4, 5, 6].map((face) => ({ label: text(`die-${SPECIAL_DIE}.${face}`) }));
  return { ...look, dice: { ...look.dice, [SPECIAL_DIE]: faces } };
}

/** A game with what special rules add to any. */
export function withSpecialRules(game: Ruleset): Ruleset {
  return {
    ...game,
    steps: { ...game.steps, ...specialSteps } as Ruleset['steps'],
    setup: (setting) => setUp(game, setting),
    look: (setting) => (setting.scenario.triggers ? withDie(game.look(setting)) : game.look(setting)),
    pieceFacts(setting, piece) {
      const facts = game.pieceFacts(setting, piece);
      if (!piece.own) return facts;
      return [...facts, { label: text('special.own'), value: changesText(setting, piece.own), rule: RULES.unit }];
    },
  };
}
