import type { ReactElement } from 'react';
import { NOBODY } from '../../engine/state/board';
import type { Choice, Decision } from '../../engine/rules/decision';
import { isBlankTrigger } from '../../engine/special/vocabulary';
import { text } from '../../engine/text/text';
import { ruleBookFor } from '../rules/link';
import { Glyph } from '../common/Tool';
import { SkipButton, HintButton, PauseButton } from '../computer/ComputerAids';
import { inColourOf, useTable } from '../table/table';
import { SideTag, Words } from '../table/Words';
import { t } from '../words';
import { playsCard } from './arming';
import { mayLook } from './Hand';
import { choicesAfter, facingsAfter, nextTargets, ruleOnOffer } from './picking';
import { useSession } from './session';
import { VolleyButtons } from './Volley';
import question from '../table/Question.module.css';
import styles from './PromptBar.module.css';

/** The choices that are answered by a button here, and not on the board or a card. */
function Answers({ decision }: { decision: Decision }): ReactElement | null {
  const { session, picks, armed, aimed, doubted } = useSession();
  const { say } = useTable();
  const button = (choice: Choice, main: boolean): ReactElement => (
    <button key={JSON.stringify(choice.action)} className={main ? 'main' : ''} onClick={() => session.press(choice)}>
      {say(choice.label)}
    </button>
  );
  const back = (label: string): ReactElement => <button onClick={() => session.cancel()}>{label}</button>;

  if (aimed) return null;
  if (doubted) {
    return (
      <>
        {back(t('prompt.goBack'))}
        <button className="main" onClick={() => session.choose(doubted)}>
          {t('prompt.anyway', { choice: say(doubted.label) })}
        </button>
      </>
    );
  }
  if (armed) {
    return (
      <>
        {back(t('cancel'))}
        <button className="main" onClick={() => session.press(armed)}>
          {armed.preview?.dice && armed.picks.length > 0
            ? t('prompt.roll', { count: armed.preview.dice.count })
            : say(armed.label)}
        </button>
      </>
    );
  }
  const arrows = facingsAfter(decision.choices, picks);
  const worded = arrows.length > 0 ? decision.choices.filter((choice) => !arrows.includes(choice)) : decision.choices;
  const reached = picks.length > 0 ? choicesAfter(worded, picks).filter((it) => it.picks.length === picks.length) : [];
  const options = nextTargets(worded, picks).filter((target) => 'option' in target);
  // A plain yes or no gets all its buttons, even if yes is a click on the board too.
  const plain =
    worded.length === 2 || (nextTargets(worded, []).length === 1 && worded.every((it) => it.picks.length < 2));
  const routine = decision.choices.some((it) => it.standing);
  const either = plain && routine && picks.length === 0;
  const always = worded.filter((it) => it.picks.length === 0 || (either && it.picks.every((pick) => 'hex' in pick)));
  // While there is something to click on the board, moving on is not the thing to stress.
  const stressed = always.length === decision.choices.length || routine;
  // A button that began a choice leaves nothing on the board to click again, so it needs a way back.
  const begun = picks.length === 1 && 'option' in picks[0]!;
  return (
    <>
      {begun && back(t('cancel'))}
      {arrows.filter((choice) => choice.assumed).map((choice) => button(choice, true))}
      {reached.map((choice) => button(choice, choice.main === true))}
      {options.map((target) => (
        <button key={target.option} data-part="option" onClick={() => session.pick(target)}>
          {say(text(target.option, target.values))}
        </button>
      ))}
      {!begun && always.map((choice) => button(choice, choice.main === true && (stressed || choice.combat === true)))}
    </>
  );
}

/** The second line: why a click was refused, a doubt, or what to do next. */
function Remark(): ReactElement {
  const { session, refusal, doubted, armed, aimed, picks, decision, hinted, withheld, viewer, view } = useSession();
  const { far } = session.venue;
  const { setting, say } = useTable();
  const warning = refusal?.text ?? doubted?.caution;
  const onBoard = decision && nextTargets(decision.choices, picks).some((target) => !('option' in target));
  const named = picks.map((pick) =>
    'option' in pick && onBoard ? text(pick.option, pick.values) : 'piece' in pick && pick,
  );
  const selected = named.findLast(Boolean);
  const facing = decision && facingsAfter(decision.choices, picks).length > 0;
  return (
    <p className={styles.remark} data-part="remark" data-warning={Boolean(warning) || undefined} role="status">
      {warning ? (
        <Words text={warning} />
      ) : aimed ? (
        t('volley.about')
      ) : armed && hinted ? (
        t('hint.given', { choice: say(armed.label) })
      ) : armed ? (
        t(playsCard(armed) ? 'prompt.cardAgain' : 'prompt.clickAgain')
      ) : decision && ruleOnOffer(decision) ? (
        t('prompt.useRule')
      ) : facing ? (
        t(decision.choices.some(({ assumed }) => assumed) ? 'prompt.facingAssumed' : 'prompt.facing')
      ) : decision?.prompt.reaction && viewer === NOBODY && !far ? (
        t(withheld ? 'hint.lookFirst' : 'prompt.reaction')
      ) : selected ? (
        <>
          <Words text={selected} />
          {t('prompt.selected')}
        </>
      ) : far ? (
        <far.Status />
      ) : (
        decision && session.resumed && t('prompt.resumed')
      )}{' '}
      {far && decision && warning && warning === view.undoLock && view.moves.some(({ side }) => side === far.side) && (
        <button className="link" onClick={() => session.askUndo()}>
          {t('undo.ask')}
        </button>
      )}
      {refusal && 'rule' in refusal && <a href={ruleBookFor(setting, { rule: refusal.rule })}>{refusal.rule}</a>}
    </p>
  );
}

/** X6.1: in a game without hands, a secret rule is the only thing to take a private look at. */
function SecretsButton(): ReactElement | null {
  const state = useSession();
  const { session, decision, looking } = state;
  const { known, look } = useTable();
  const own = known.scenario.sides[decision?.side ?? NOBODY]?.id;
  const kept = known.scenario.triggers?.some((trigger) => isBlankTrigger(trigger) && trigger.secret === own);
  if (look.hands.length > 0 || !(looking || (kept && mayLook(state)))) return null;
  return (
    <button className="quiet" onClick={() => session.look(!looking)}>
      <Glyph name="eye" />
      <span>{t(looking ? 'secrets.hide' : 'secrets.look')}</span>
    </button>
  );
}

export function PromptBar({ listing, onList }: { listing: boolean; onList: () => void }): ReactElement {
  const { session, view, decision, awaited, waiting, paused } = useSession();
  const table = useTable();
  const lock = view.undoLock;
  const { whatIf, far } = session.venue;
  return (
    <div className={styles.promptBar} data-part="prompt-bar" style={decision && inColourOf(table, decision.side)}>
      <div className={styles.prompt}>
        <p aria-live="polite" className={question.question} data-part="question">
          {whatIf && (
            <span className={question.whatIf} data-part="what-if">
              {whatIf}
            </span>
          )}
          {decision ? (
            <>
              <SideTag side={decision.side} />{' '}
              {waiting ? (
                t(far ? 'prompt.theirs' : paused ? 'computer.paused' : 'computer.playing')
              ) : (
                <Words text={decision.prompt.text} />
              )}
            </>
          ) : (
            t('prompt.over')
          )}
        </p>
        <Remark />
      </div>
      <div className={styles.answers} data-part="answers">
        {awaited === undefined && <VolleyButtons />}
        {decision && awaited === undefined && <Answers decision={decision} />}
        <PauseButton />
        <SkipButton />
        {!decision && (
          <a className="button main" href={session.replayAddress}>
            {t('watchReplay')}
          </a>
        )}
      </div>
      <div className={styles.aids} data-part="aids" hidden={far?.side === NOBODY}>
        <SecretsButton />
        {far ? <far.Hint /> : session.people.length > 0 && <HintButton />}
        <button
          className="quiet"
          data-locked={lock ? true : undefined}
          title={lock && table.say(lock)}
          data-repeats
          onClick={() => session.undo()}
        >
          <Glyph name="undo" />
          <span>{t('undo')}</span>
        </button>
        <button className="quiet" aria-expanded={listing} onClick={onList}>
          <Glyph name="list" />
          <span>{t('choices')}</span>
        </button>
      </div>
    </div>
  );
}
