import { useMemo, useState, type ReactElement } from 'react';
import { MARK_ICONS } from '../../battlefield/art/marks';
import { describeTrigger, isBlankTrigger, isWaiting, NOBODY, SIDES, specialMarks, statusOf, text } from '../../engine';
import type { Board, Piece, Setting, Trigger } from '../../engine';
import { boardFor, type Viewer } from '../../engine/view/view';
import { Dialog } from '../common/Dialog';
import { Tool } from '../common/Tool';
import { ruleBookFor } from '../rules/link';
import { t } from '../words';
import { inColourOf, knownTo, TableContext, tableOf, useTable } from './table';
import { Icon, Words } from './Words';
import styles from './SpecialRules.module.css';

const [SCROLL, SECRET] = [import.meta.icon('scroll-unfurled'), import.meta.icon('semi-closed-eye')];

function isOnlyStances({ then }: Trigger): boolean {
  return then.length > 0 && then.every(({ stance }) => stance);
}

function bindingPartOf(trigger: Trigger): Trigger {
  return { ...trigger, then: trigger.then.filter(({ stance }) => !stance) };
}

/** X7.1: stances bind no person, and tell the computer's plan, so they are folded away. */
function Stances(): ReactElement | null {
  const { known } = useTable();
  const plans = known.scenario
    .triggers!.map((it) => ({ ...it, then: it.then.filter(({ stance }) => stance) }))
    .filter(isOnlyStances);
  if (plans.length === 0) return null;
  return (
    <details className="faint">
      <summary>{t('special.stances')}</summary>
      {plans.map((plan, index) => (
        <p key={index}>
          <Words text={describeTrigger(known, plan).text} />
        </p>
      ))}
    </details>
  );
}

/** One rule in plain words, under the sign of its mark on the map. With a board, it says how the rule stands. */
export function SpecialRule({ index, board }: { index: number; board?: Board }): ReactElement {
  const table = useTable();
  const { known, setting } = table;
  const trigger = known.scenario.triggers![index]!;
  const {
    text: words,
    rule,
    effects,
  } = describeTrigger(known, isOnlyStances(trigger) ? trigger : bindingPartOf(trigger));
  const mark = specialMarks({ ...known, scenario: { ...known.scenario, triggers: [trigger] } }).findLast(
    (it) => it.kind !== 'stance',
  );
  const kind = mark?.kind ?? (trigger.then.some(({ unit }) => unit) && 'aura');
  const blank = isBlankTrigger(trigger);
  const status = board && !blank ? statusOf(known.scenario, index, board) : undefined;
  return (
    <li className={styles.rule} data-status={status} style={inColourOf(table, mark?.side ?? NOBODY)}>
      <Icon path={blank ? SECRET : kind ? MARK_ICONS[kind] : SCROLL} />
      <p>
        <Words text={words} /> {effects.length > 0 && trigger.say && <i>{trigger.say} </i>}
        <small className={styles.status}>
          {status && `${t(`special.${status}`)} · `}
          <a href={ruleBookFor(setting, { rule })} title={t('rule.inBook')}>
            {rule}
          </a>
        </small>
      </p>
    </li>
  );
}

/** X2.1, X6.1: each side's pieces that have yet to enter. Of a secret, the other side knows only how many. */
function Waiting({ board }: { board: Board }): ReactElement[] {
  const { say, known } = useTable();
  const nameOf = ({ id }: Piece): string => {
    const { name, type = '' } = known.scenario.pieces[id] ?? {};
    return type === '' ? t('special.unseen') : (name ?? say(text(`piece.${type}`)));
  };
  return SIDES.flatMap((side) => {
    const names = board.pieces.filter((piece) => piece.side === side && isWaiting(piece)).map(nameOf);
    const counted = [...new Set(names)].map((name) => {
      const count = names.filter((other) => other === name).length;
      return count > 1 ? t('special.several', { name, number: count }) : name;
    });
    if (names.length === 0) return [];
    return (
      <p key={side} data-part="waiting">
        <Words text={{ side }} /> {t('special.waiting', { list: counted.join(', ') })}
      </p>
    );
  });
}

/** The scenario's special rules as the viewer knows them, and who is still to enter. */
export function SpecialRules({ board, begun = true }: { board: Board; begun?: boolean }): ReactElement | null {
  const { triggers = [] } = useTable().known.scenario;
  if (triggers.length === 0) return null;
  return (
    <section className={`stack ${styles.rules}`} aria-label={t('special')}>
      <h3>{t('special')}</h3>
      <ul className="stack">
        {triggers.map(
          (trigger, index) =>
            !isOnlyStances(trigger) && <SpecialRule key={index} index={index} board={begun ? board : undefined} />,
        )}
      </ul>
      <Waiting board={board} />
      <Stances />
    </section>
  );
}

function Foretold({ setting, viewer }: { setting: Setting; viewer: Viewer }): ReactElement {
  const [table, board] = useMemo(() => {
    const seen = boardFor(viewer, setting.ruleset.setup(setting).board);
    return [{ ...tableOf(setting, {}, () => seen.pieces), known: knownTo(viewer, setting) }, seen];
  }, [setting, viewer]);
  return (
    <TableContext value={table}>
      <SpecialRules board={board} begun={false} />
    </TableContext>
  );
}

/** The same before a battle. Unless the reader's side is settled, every secret is kept. */
export function SpecialBriefing({
  setting,
  viewer = NOBODY,
}: {
  setting: Setting;
  viewer?: Viewer;
}): ReactElement | null {
  return setting.scenario.triggers?.length ? <Foretold setting={setting} viewer={viewer} /> : null;
}

/** Opens the rules from beside the board. */
export function SpecialRulesButton({ board }: { board: Board }): ReactElement | null {
  const { triggers } = useTable().known.scenario;
  const [open, setOpen] = useState(false);
  if (!triggers?.length) return null;
  return (
    <>
      <Tool glyph="scroll" label={t('special')} data-part="special" onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t('special')} className={styles.dialog} onClose={() => setOpen(false)}>
          <SpecialRules board={board} />
        </Dialog>
      )}
    </>
  );
}
