import { useState, type ReactElement } from 'react';
import { text } from '../../engine/text/text';
import { ruleBookFor } from '../rules/link';
import { Dialog } from '../common/Dialog';
import { Segments } from '../common/Segments';
import { Tool } from '../common/Tool';
import { prefer, usePreferences, useSpeed } from '../table/preferences';
import { SpecialRules } from '../table/SpecialRules';
import { useTable } from '../table/table';
import { t } from '../words';
import { GiveUp } from './GiveUp';
import { useSession } from './session';
import { StandingOrders } from './StandingOrders';

export function Menu({ onClose }: { onClose: () => void }): ReactElement {
  const { session, viewer, view } = useSession();
  const { setting, look, say } = useTable();
  const { ruleset, scenario, options } = setting;
  const { blocks, facePlayer, tips } = usePreferences();
  const speeds = [
    [0, t('speed.off')],
    [0.6, t('speed.slow')],
    [1, t('speed.usual')],
    [2, t('speed.fast')],
  ] as const;
  const { people } = session;
  const { far } = session.venue;
  const chosen = Object.keys(options).filter((option) => options[option]);
  return (
    <Dialog title={t('menu')} onClose={onClose}>
      <div className="row">
        <a className="button" href={session.replayAddress}>
          {t('watchReplay')}
        </a>
        <a className="button" href={ruleBookFor(setting)}>
          {t('ruleBook')}
        </a>
        <session.venue.Export viewer={viewer} />
      </div>
      <GiveUp onDone={onClose} />
      {far && <far.Menu />}
      <Segments label={t('speed')} value={useSpeed()} options={speeds} onChange={(speed) => prefer({ speed })} />
      {Object.values(look.pieces).some(({ dress }) => dress) && (
        <Segments
          label={t('pieces')}
          value={blocks}
          options={[
            [false, t('pieces.figures')],
            [true, t('pieces.blocks')],
          ]}
          onChange={(chosen) => prefer({ blocks: chosen })}
        />
      )}
      {session.person === undefined && (
        <label className="check">
          <input type="checkbox" checked={facePlayer} onChange={() => prefer({ facePlayer: !facePlayer })} />
          {t('facePlayer')}
        </label>
      )}
      <label className="check">
        <input type="checkbox" checked={tips} onChange={() => prefer({ tips: !tips, tipsRead: [] })} />
        {t('tips')}
      </label>
      {ruleset.routines.length > 0 && people.length > 0 && (
        <section>
          <h3>{t('standing')}</h3>
          <p className="faint">
            {t('standing.about')} {(session.hotSeat || far) && look.hands.length > 0 && t('standing.secret')}
          </p>
          {people.map((side) => (
            <StandingOrders key={side} side={side} />
          ))}
        </section>
      )}
      <section>
        <h3>{t('briefing')}</h3>
        <p className="briefing">{scenario.briefing}</p>
        {session.computers.map(
          (level, side) =>
            level && (
              <p key={side} className="faint">
                {t('seat', { player: t(`computer.${level}`), side: say({ side }) })}
              </p>
            ),
        )}
        {chosen.map((option) => (
          <p key={option} className="faint">
            {t('option.on', { option: say(text(`option.${option}`)) })}
          </p>
        ))}
      </section>
      <SpecialRules board={view.state.board} />
    </Dialog>
  );
}

export function MatchMenu(): ReactElement {
  const { session } = useSession();
  const [open, setOpen] = useState(false);
  return (
    <>
      {session.venue.whatIf && (
        <a className="button quiet" href={session.replayAddress}>
          {t('backToReplay')}
        </a>
      )}
      <Tool glyph="menu" label={t('menu')} onClick={() => setOpen(true)} />
      {open && <Menu onClose={() => setOpen(false)} />}
    </>
  );
}
