import type { ReactElement } from 'react';
import type { Badge as BadgeLook, GameEvent, Meaning, RollEvent } from '../../engine';
import { meaningText, meansItself } from '../../engine/text/log';
import { t } from '../words';
import { useTable } from './table';
import { Icon, Words } from './Words';
import styles from './Dice.module.css';

const SHAPES = { circle: 'M1 8a7 7 0 1014 0A7 7 0 101 8', triangle: 'M8 1l7.500 13.500H.5z', square: 'M2 2h12v12H2z' };

export function Badge({ badge }: { badge: BadgeLook }): ReactElement {
  return (
    <svg className={styles.badge} data-part="badge" viewBox="0 0 16 16" aria-hidden>
      <path d={SHAPES[badge.shape]} fill={badge.colour} />
    </svg>
  );
}

/** One face of a die, with what it means in this roll written under it. */
export function Die({ die, face, meaning }: { die: string; face: number; meaning?: Meaning }): ReactElement {
  const { look, say } = useTable();
  const shown = look.dice[die]?.[face];
  const name = shown ? say(shown.label) : String(face + 1);
  const tone = meaning === undefined ? undefined : look.meanings[meaning]?.tone;
  return (
    <span className={styles.die} data-part="die" data-tone={tone}>
      <span className={styles.face} role="img" aria-label={name} title={name}>
        {shown?.badge ? <Badge badge={shown.badge} /> : shown?.icon ? <Icon path={shown.icon} /> : name}
      </span>
      {meaning !== undefined && !meansItself(face, meaning) && <small>{say(meaningText(meaning))}</small>}
    </span>
  );
}

export function Dice({ roll }: { roll: RollEvent }): ReactElement {
  return (
    <span className={styles.dice}>
      {roll.faces.map((face, index) => (
        <Die key={index} die={roll.die} face={face} meaning={roll.meanings[face]} />
      ))}
    </span>
  );
}

/** The last roll before `end`, and the one before it if both belong to one combat. */
function rollsBefore(events: readonly GameEvent[], end: number): { roll: RollEvent; at: number }[] {
  const rolls: { roll: RollEvent; at: number }[] = [];
  const last = events.findLastIndex(({ kind }, at) => kind === 'roll' && at < end);
  for (let at = last; at >= 0 && rolls.length < 2; at--) {
    const event = events[at]!;
    if (event.kind === 'combat' || event.kind === 'combatEnd' || event.kind === 'turn') break;
    if (event.kind === 'roll') rolls.unshift({ roll: event, at });
  }
  return rolls;
}

/** A combat that ended among the last `news` events keeps its dice on show, whatever was rolled after it. */
export function DiceTray({ events, news }: { events: readonly GameEvent[]; news: number }): ReactElement | null {
  const ended = events.findLastIndex(({ kind }) => kind === 'combatEnd');
  const began = events.findLastIndex(({ kind }) => kind === 'combat');
  const fought = ended >= events.length - news ? rollsBefore(events, ended).filter(({ at }) => at > began) : [];
  const rolls = [...fought, ...rollsBefore(events, events.length).filter(({ at }) => at > (fought.at(-1)?.at ?? -1))];
  if (rolls.length === 0) return null;
  return (
    <section className={styles.diceTray} data-part="dice-tray" aria-label={t('diceTray')}>
      {rolls.map(({ roll, at }) => (
        <div key={at} className="row">
          <p>
            <Words text={roll.purpose} />
          </p>
          <Dice roll={roll} />
        </div>
      ))}
    </section>
  );
}
