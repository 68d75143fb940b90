import { useEffect, useMemo, useRef, type ReactElement } from 'react';
import { describeTrigger, LIMITS, typeName } from '../../../engine';
import { Tool } from '../../common/Tool';
import { TableContext, tableOf } from '../../table/table';
import { Words } from '../../table/Words';
import { freshName, groupsIn, NAMES_RULE, withMentionsRenamed } from '../draft/groups';
import { withPruned, withValue } from '../../../formats/paths';
import { withTerm } from '../draft/special';
import { STARTERS, withStarter, type StarterKind } from '../draft/starters';
import { SidePicker } from '../ForcesPanel';
import { ruleName } from '../names';
import { useWorkshop } from '../store';
import { ToolButton } from '../ToolButton';
import { t } from '../words';
import { Findings } from './Findings';
import { Group, NameEntry } from './Group';
import { RuleForm } from './RuleForm';
import { termName, toolFor } from './terms';
import shared from '../shared.module.css';
import styles from './Special.module.css';

function RuleCard({ index }: { index: number }): ReactElement {
  const { store, draft, view, trigger: opened } = useWorkshop();
  const card = useRef<HTMLElement>(null);
  const triggers = draft.triggers!;
  const [trigger, path, open, name] = [triggers[index]!, ['triggers', index], index === opened, ruleName(draft, index)];
  useEffect(() => {
    if (open) card.current!.scrollIntoView({ block: 'start' });
  }, [open]);
  const turnTo = (next: number | undefined, changed = draft): void => {
    store.set({ trigger: next, tool: { kind: 'select' } });
    store.edit(changed);
  };
  const raise = (): void =>
    turnTo(index - 1, withValue(draft, ['triggers'], triggers.toSpliced(index - 1, 2, trigger, triggers[index - 1]!)));
  return (
    <article ref={card} className={styles.rule} aria-label={name} data-open={open}>
      {open && (
        <header className={shared.titleBar}>
          <span>
            <NameEntry
              label={t('name.id')}
              name={trigger.id}
              blank={name}
              rename={(to) => {
                const told = trigger.id && to ? withMentionsRenamed(draft, NAMES_RULE, trigger.id, to) : draft;
                return { scenario: withTerm(told, [...path, 'id'], to) };
              }}
            />
          </span>
          <Tool glyph="up" label={t('rule.earlier')} disabled={index === 0} onClick={raise} />
          <Tool
            glyph="bin"
            label={t('form.remove', { name })}
            onClick={() => turnTo(undefined, withPruned(draft, path, undefined))}
          />
          <Tool glyph="close" label={t('close')} onClick={() => turnTo(undefined)} />
        </header>
      )}
      <button className={styles.words} aria-expanded={open} onClick={() => turnTo(open ? undefined : index)}>
        {!open && <small>{name}</small>}
        <Words text={describeTrigger(view.setting, trigger).text} />
        <Findings about={[path]} />
      </button>
      {open && <RuleForm index={index} />}
    </article>
  );
}

function Starters(): ReactElement {
  const { store, ruleset, draft, view, side } = useWorkshop();
  const count = draft.triggers?.length ?? 0;
  const start = (kind: StarterKind): void => {
    const [started, { picks }] = [withStarter(view, kind, side), STARTERS[kind]];
    const path = picks && ['triggers', count, ...picks];
    store.edit(started);
    store.set({ trigger: count, tool: path ? { kind: 'name', path, label: termName(path) } : toolFor(started, count) });
  };
  const kinds = (Object.keys(STARTERS) as StarterKind[]).filter((kind) => kind !== 'hand' || ruleset.special!.cards);
  return (
    <section aria-label={t('rule.add')}>
      <h2>{t('rule.add')}</h2>
      {count === 0 && <p className="faint">{t('rule.about')}</p>}
      <SidePicker />
      <div className={shared.pair}>
        {kinds.map((kind) => (
          <button key={kind} disabled={count >= LIMITS.triggers} onClick={() => start(kind)}>
            {t(`starter.${kind}`)}
          </button>
        ))}
      </div>
    </section>
  );
}

function Groups(): ReactElement {
  const { draft, view, side, tool } = useWorkshop();
  return (
    <section aria-label={t('groups')}>
      <h2>{t('groups')}</h2>
      <p className="faint">{t('groups.about')}</p>
      {groupsIn(draft).map((group) => (
        <details key={group} open={(tool.kind === 'enlist' && tool.group === group && !tool.waits) || undefined}>
          <summary>{typeName(group)}</summary>
          <Group group={group} side={draft.sides[side]!.id} />
        </details>
      ))}
      <ToolButton tool={{ kind: 'enlist', group: freshName(view.setting, 'wing'), waits: false }}>
        {t('group.new')}
      </ToolButton>
    </section>
  );
}

/** The draft's special rules, each in plain words, and one of them open to edit. */
export function SpecialPanel(): ReactElement {
  const { draft, view } = useWorkshop();
  const table = useMemo(() => tableOf(view.setting, {}, () => view.board.pieces), [view]);
  return (
    <TableContext value={table}>
      {draft.triggers && draft.triggers.length > 0 && (
        <section aria-label={t('special')}>
          <h2>{t('special')}</h2>
          {draft.triggers.map((_, index) => (
            <RuleCard key={index} index={index} />
          ))}
        </section>
      )}
      <Starters />
      <Groups />
    </TableContext>
  );
}
