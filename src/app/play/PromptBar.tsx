import type { ReactElement } from 'react';
import { NOBODY } from '../../engine/state/board';
import type { Choice, Decision } from '../../engine/rules/decision';
import { isBlankTrigger } from '../../engine/special/vocabulary';
import { text, type Values } from '../../engine/text/text';
import { ruleBookFor } from '../rules/link';
import { Glyph } from '../common/Tool';
import { SkipButton, HintButton, PauseButton } from '../computer/ComputerAids';
import { inColourOf, useTable } from '../table/table';
import { SideTag, Words } from '../table/Words';
import { t, type MessageKey } from '../words';
import { playsCard } from './arming';
import { mayLook } from './Hand';
import { choicesAfter, facingsAfter, mannersOf, nextTargets, ruleOnOffer } from './picking';
import type { Offered } from './plan/offered';
import { GroupButton, SeriesButtons } from './PlanButtons';
import { useSession } from './session';
import { AlwaysLink } from './StandingOrders';
import { VolleyButtons } from './Volley';
import question from '../table/Question.module.css';
import styles from './PromptBar.module.css';

type OnPoint = (choice: Choice | undefined) => void;

/** The choices that are answered by a button here, and not on the board or a card. */
function Answers({ decision, onPoint }: { decision: Decision; onPoint: OnPoint }): ReactElement | null {
  const { session, picks, armed, aimed, doubted } = useSession();
  const { say } = useTable();
  const button = (choice: Choice, main: boolean): ReactElement => (
    <button
      key={JSON.stringify(choice.action)}
      className={main ? 'main' : ''}
      onClick={() => session.picker.press(choice)}
    >
      {say(choice.label)}
    </button>
  );
  const back = (label: string): ReactElement => <button onClick={() => session.picker.cancel()}>{label}</button>;

  if (aimed) return null;
  if (doubted) {
    return (
      <>
        {back(t('prompt.goBack'))}
        <button className="main" onClick={() => session.picker.choose(doubted)}>
          {t('prompt.anyway', { choice: say(doubted.label) })}
        </button>
      </>
    );
  }
  if (armed) {
    return (
      <>
        {back(t('cancel'))}
        {mannersOf(decision.choices, armed).map((choice) => {
          const [manner] = choice.picks as [{ option: string; values?: Values }];
          const odds = choice.tags?.find(({ kind }) => kind === 'odds');
          return (
            <button
              key={manner.option}
              data-part="manner"
              onPointerEnter={({ pointerType }) => onPoint(pointerType === 'touch' ? undefined : choice)}
              onPointerLeave={() => onPoint(undefined)}
              onFocus={() => onPoint(choice)}
              onBlur={() => onPoint(undefined)}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => session.picker.press(choice)}
            >
              {say(text(manner.option, manner.values))} {odds && <small>{say(odds.text)}</small>}
            </button>
          );
        })}
        <button className="main" onClick={() => session.picker.press(armed)}>
          {armed.preview?.dice && armed.picks.length > 0
            ? t('prompt.roll', { count: armed.preview.dice.count })
            : say(armed.label)}
        </button>
      </>
    );
  }
  const arrows = facingsAfter(decision.choices, picks);
  const unworded = (choice: Choice): boolean => choice.listed ?? arrows.includes(choice);
  const worded = decision.choices.some(unworded) ? decision.choices.filter((it) => !unworded(it)) : decision.choices;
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
        <button key={target.option} data-part="option" onClick={() => session.picker.pick(target)}>
          {say(text(target.option, target.values))}
        </button>
      ))}
      {always.map(
        (choice) =>
          choice.throughout && (
            <button key={choice.throughout.key} className="quiet" onClick={() => session.picker.repeat(choice)}>
              {say(choice.throughout)}
            </button>
          ),
      )}
      {!begun && always.map((choice) => button(choice, choice.main === true && (stressed || choice.combat === true)))}
    </>
  );
}

function howToGoAhead(armed: Offered): MessageKey {
  if (playsCard(armed)) return 'prompt.cardAgain';
  if (armed.assumed) return 'prompt.usualWay';
  return armed.early && armed.combat ? 'prompt.attackEarly' : 'prompt.clickAgain';
}

/** The second line: why a click was refused, a doubt, or what to do next. */
function Remark(): ReactElement {
  const state = useSession();
  const { session, refusal, doubted, armed, aimed, picks, decision, hinted, withheld, viewer, view } = state;
  const { far } = session.venue;
  const { setting, say } = useTable();
  const warning = refusal?.text ?? doubted?.caution;
  const onBoard = decision && nextTargets(decision.choices, picks).some((target) => !('option' in target));
  const named = picks.map((pick) =>
    'option' in pick && onBoard ? text(pick.option, pick.values) : 'piece' in pick && pick,
  );
  const selected = named.findLast(Boolean);
  const ordering = decision?.choices.some(({ leads }) => leads);
  const facing = decision && facingsAfter(decision.choices, picks).length > 0;
  return (
    <p className={styles.remark} data-part="remark" data-warning={Boolean(warning) || undefined} role="status">
      {warning ? (
        <Words text={warning} />
      ) : aimed ? (
        t('volley.about')
      ) : armed && hinted ? (
        <span className={styles.hint}>
          {hinted === true
            ? t('hint.given', { choice: say(armed.label) })
            : t('hint.explained', { choice: say(armed.label), other: say(hinted.other), reason: say(hinted.reason) })}
        </span>
      ) : armed ? (
        t(howToGoAhead(armed))
      ) : decision && ruleOnOffer(decision) ? (
        t('prompt.useRule')
      ) : facing ? (
        t(decision.choices.some(({ assumed }) => assumed) ? 'prompt.facingAssumed' : 'prompt.facing')
      ) : decision?.prompt.reaction && viewer === NOBODY && !far ? (
        t(withheld ? 'hint.lookFirst' : 'prompt.reaction')
      ) : selected ? (
        <>
          <Words text={selected} />
          {t(state.grouped ? 'prompt.grouped' : ordering ? 'prompt.ordered' : 'prompt.selected')}
        </>
      ) : session.better ? (
        <span className={styles.hint}>{t('prompt.better', { move: session.better })}</span>
      ) : state.plan.drafting ? (
        t('series.about')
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
      {!warning && !armed && <AlwaysLink />}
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

export function PromptBar({
  listing,
  onList,
  onPoint,
}: {
  listing: boolean;
  onList: () => void;
  onPoint: OnPoint;
}): ReactElement {
  const { session, decision, awaited, waiting, paused } = useSession();
  const table = useTable();
  const lock = session.undoLock;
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
        {awaited === undefined && (
          <>
            <VolleyButtons />
            <GroupButton />
            <SeriesButtons />
          </>
        )}
        {decision && awaited === undefined && <Answers decision={decision} onPoint={onPoint} />}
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
