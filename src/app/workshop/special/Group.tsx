import { useState, type ReactElement } from 'react';
import { sideNamed, typeName } from '../../../engine';
import { asId } from '../../../formats/names';
import { Select } from '../../common/Picker';
import { Tool } from '../../common/Tool';
import { Portrait } from '../../table/Details';
import { typesFor, withoutPieces } from '../draft/forces';
import { isTaken, withEnlisted, withGroupRenamed, withRecruit } from '../draft/groups';
import type { Attempt } from '../draft/overrides';
import { pieceShape } from '../draft/shapes';
import { Entry } from '../Entry';
import { Form } from '../Form';
import { wordsOf } from '../../../formats/field-names';
import { placeName } from '../names';
import { useWorkshop } from '../store';
import { ToolButton } from '../ToolButton';
import { t } from '../words';
import { Findings } from './Findings';
import styles from './Special.module.css';

interface NameProps {
  label: string;
  name: string | undefined;
  blank?: string;
  rename: (to: string | undefined) => Attempt;
}

/** The name of a group or a rule, which no other thing may have. */
export function NameEntry({ label, name, blank, rename }: NameProps): ReactElement {
  const { view } = useWorkshop();
  const refusal = (message: string): Attempt => ({ refused: { path: [], message } });
  return (
    <Entry
      label={label}
      shape={{ type: 'string' }}
      value={name && typeName(name)}
      blank={blank}
      patient
      change={(_, typed) => {
        const id = typed === undefined ? undefined : asId(typed as string).slice(0, 80);
        if (id === undefined) return blank === undefined ? refusal(t('slot.needed')) : rename(id);
        return id !== name && isTaken(view.setting, id)
          ? refusal(t('names.taken', { name: typeName(id) }))
          : rename(id);
      }}
    />
  );
}

/** A group's pieces, on the map and off it. `side` is whose it will be if it has none yet. */
export function Group({ group, side: fallback }: { group: string; side: string }): ReactElement {
  const { store, ruleset, draft, view } = useWorkshop();
  const [open, setOpen] = useState<number>();
  const members = [...draft.pieces.keys()].filter((index) => draft.pieces[index]!.group === group);
  const side = draft.pieces[members[0] ?? -1]?.side ?? fallback;
  const waits = members.length === 0 || members.some((index) => draft.pieces[index]!.hex === undefined);
  const types = typesFor(view, sideNamed(draft, side));
  return (
    <div className={styles.group} role="group" aria-label={typeName(group)}>
      <div className={styles.sentence}>
        {t('group.called')}{' '}
        <NameEntry
          label={t('group.name')}
          name={group}
          rename={(to) => ({ scenario: withGroupRenamed(draft, group, to!) })}
        />
      </div>
      {members.map((index) => {
        const [{ type, hex }, name] = [draft.pieces[index]!, placeName(ruleset, draft, ['pieces', index])];
        const remove = (): void => {
          setOpen(undefined);
          store.edit(hex ? withEnlisted(draft, index, group, false) : withoutPieces(draft, (_, at) => at === index));
        };
        return (
          <div key={index} className={styles.member}>
            <button aria-expanded={index === open} onClick={() => setOpen(index === open ? undefined : index)}>
              <Portrait look={view.look} type={type} side={sideNamed(draft, draft.pieces[index]!.side)} />
              {hex ? t('names.at', { name, hex }) : name}
            </button>
            <Tool glyph="close" label={t('form.remove', { name })} onClick={remove} />
            {index === open && <Form path={['pieces', index]} shape={pieceShape(ruleset)} except={['group']} />}
          </div>
        );
      })}
      <Findings about={members.map((index) => ['pieces', index])} />
      <div className="row">
        <Select
          label={t('group.add')}
          value=""
          options={[
            ['', t('group.add')],
            ...types.map((type) => [type, wordsOf(ruleset, draft)(`piece.${type}`)] as const),
          ]}
          onChange={(type) => store.edit(withRecruit(view, group, side, type))}
        />
        <ToolButton tool={{ kind: 'enlist', group, waits }}>{t(waits ? 'group.take' : 'group.mark')}</ToolButton>
      </div>
    </div>
  );
}
