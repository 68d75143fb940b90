import { useEffect, type ReactElement, type ReactNode } from 'react';
import type { Setting } from '../../engine/rules/ruleset';
import { NOBODY } from '../../engine/state/board';
import { loadKit } from '../../games/kits';
import type { Battle } from '../../host/wire';
import { address, reopenScreen } from '../address';
import { exportsOf } from '../common/Export';
import { notifyOfFailure } from '../common/Notices';
import { TWO_PEOPLE } from '../computer/seats';
import { PlayScreen } from '../play/PlayScreen';
import { Session } from '../play/session';
import type { Venue } from '../play/venue';
import { tableOf } from '../table/table';
import { Banner } from './Banner';
import { Chat } from './Chat';
import { Hint, MenuSection, Status } from './Company';
import { useConnection, type Connection } from './connection';
import { DiceCheck, Rematch } from './Ending';
import { fetchRecord } from './finish';
import { RemoteSeat } from './remote-seat';
import { t } from './words';

function Connected({ children }: { children: ReactNode }): ReactNode {
  const { connection, lost } = useConnection();
  useEffect(() => connection.follow(), [connection]);
  useEffect(() => lost && reopenScreen(), [lost]);
  return children;
}

function venueOf(connection: Connection, setting: Setting, battle: Battle, commitment: string): Venue {
  const { pass, seat: held } = connection;
  const seat = new RemoteSeat(connection, setting, battle.start!);
  const save = (): void => void fetchRecord(pass).then(({ record }) => exportsOf(record).seen.run(), notifyOfFailure);
  return {
    setting,
    hands: 'hidden',
    players: connection.heard.summary.players,
    computers: TWO_PEOPLE,
    seat: () => seat,
    follow: () => seat.follow(),
    replayAddress(from) {
      const { view, summary } = connection.heard;
      // Until the end, a record has only the line that was played, numbered afresh.
      const move = summary.status === 'over' ? from?.move : from && view!.moves.findIndex(({ id }) => id === from.move);
      return address('seen', held?.id ?? `${pass.match}.${pass.key}`, { ...from, move });
    },
    Export: () => <button onClick={save}>{t('export')}</button>,
    far: {
      side: held?.side ?? NOBODY,
      Tools: () => held && <Chat side={held.side} />,
      Over: () => <Banner seat={seat} />,
      Status,
      Hint,
      Menu: () => <MenuSection watch={battle.watch ?? pass.key} />,
      Ending: () => <DiceCheck commitment={commitment} />,
      Rematch,
    },
  };
}

/** The ordinary table, with its one seat on a server. */
export async function tableScreen(
  connection: Connection,
  setting: Setting,
  battle: Battle,
  commitment: string,
): Promise<ReactElement> {
  const venue = venueOf(connection, setting, battle, commitment);
  const [session, kit] = await Promise.all([Session.at(venue), loadKit(setting.ruleset.id)]);
  const record = { players: [...venue.players], wording: battle.wording };
  const table = tableOf(setting, kit, () => session.store.getState().view.state.board.pieces, record);
  return (
    <Connected>
      <PlayScreen session={session} table={table} />
    </Connected>
  );
}
