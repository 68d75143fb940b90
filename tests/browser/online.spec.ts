import { readFileSync } from 'node:fs';
import { loadScenario } from '../../dist/lib/index.js';
import { decide } from './ancients-player';
import { expect, test, type Friend } from './friends';

/** Short battles. All but Starfall's are changed, and so travel as a designer's own. */
const BATTLES = {
  ancients: ['skirmish', (it) => ({ ...it, sides: it.sides.map((side) => ({ ...side, banners: 1 })) })],
  starfall: ['ambush-at-the-core', (it) => it],
  napoleonic: ['hussars-and-dragoons', (it) => ({ ...it, rounds: 2 })],
  medieval: ['greenwood-ford', (it) => ({ ...it, rounds: 1 })],
  counters: ['fog-on-the-sarn', (it) => ({ ...it, rules: { ...it.rules, rounds: 1 } })],
} as const;

async function invite(friend: Friend) {
  await friend.press(friend.segment('Play', 'A friend, by link'));
  await friend.page.getByLabel('Your name').fill('Host');
  await friend.press(friend.button('Make the invitation'));
  return friend.linkCalled('Invitation');
}

async function inviteToSkirmish(friend: Friend) {
  await friend.open('/');
  await friend.press(friend.page.locator('[data-part=scenario]').first());
  return invite(friend);
}

const matchesOf = ({ page }: Friend) => page.getByRole('region', { name: 'Matches by link' });

/** Whoever has a choice to make, or nobody once the battle is over. */
async function nextToDecide(friends: Friend[]) {
  for (;;) {
    for (const friend of friends) {
      if (await friend.dialog('Battle over').isVisible()) return undefined;
      if ((await friend.banner.count()) === 0 && (await friend.choices.count()) > 0) return friend;
    }
  }
}

for (const [ruleset, [id, shortened]] of Object.entries(BATTLES)) {
  test(`two profiles finish a match of ${ruleset} through a dropped connection and a restart`, async ({
    friend,
    server,
  }) => {
    const friends = [await friend(), await friend()];
    const [host, guest] = friends;
    const buffer = Buffer.from(JSON.stringify(shortened((await loadScenario(id)).scenario)));
    await host.open('/');
    await host.page
      .locator('input[type=file]')
      .first()
      .setInputFiles({ name: 'own.json', mimeType: 'application/json', buffer });
    await guest.join(await invite(host), 'Guest');
    await host.settled();
    for (const each of friends) await each.openChoices();

    let made = 0;
    const move = async (mover: Friend) => {
      made++;
      if (ruleset === 'ancients') await decide(mover, false, false);
      // Every third choice is the last, which ends a phase.
      else await mover.press(made % 3 === 0 ? mover.choices.last() : mover.choices.first());
    };
    for (let mover; (mover = await nextToDecide(friends));) {
      if (made === 1) {
        await mover.setOffline(true);
        await move(mover);
        await expect(mover.banner).toHaveText('Not connected. Your move is kept, and will be sent.');
        await expect(mover.prompt).toContainText('Waiting to be sent:');
        await mover.page.reload();
        await expect(mover.page.getByRole('heading', { name: 'Not connected' })).toBeVisible();
        await mover.setOffline(false);
        await mover.settled();
        await mover.openChoices();
      } else if (made === 2) {
        await mover.loseAnAnswer();
        await move(mover);
      } else if (made === 3) {
        await server.kill();
        await move(mover);
        for (const each of friends) await expect(each.banner).toContainText('Not connected');
        await server.start();
      } else await move(mover);
    }
    expect(made).toBeGreaterThan(3);

    for (const each of friends)
      await expect(each.dialog('Battle over')).toContainText('Your browser has checked the dice');
    // Without the server, it is still an ordinary replay, and has each decision once.
    await guest.setOffline(true);
    await guest.press(guest.dialog('Battle over').getByRole('link', { name: 'Watch the replay' }));
    await expect(guest.page.locator('[data-screen=studio]')).toBeVisible();
    await guest.press(guest.page.getByRole('link', { name: 'All battles' }));
    const download = guest.page.waitForEvent('download');
    await guest.press(
      guest.page.getByRole('region', { name: 'Saved matches' }).getByRole('button', { name: 'Export the match' }),
    );
    const record = JSON.parse(readFileSync(await (await download).path(), 'utf8'));
    expect(record.players).toEqual(['Host', 'Guest']);
    expect(record.moves).toHaveLength(made + 1);
  });
}

test('an invitation claims nothing until Join, and then friends chat, are watched, undo by consent and play again', async ({
  friend,
}) => {
  const [host, guest, stranger] = [await friend(), await friend(), await friend()];
  const link = await inviteToSkirmish(host);
  await expect(host.page.getByRole('note')).toContainText('--host');
  await expect(host.page.getByRole('img', { name: 'QR code of the invitation' })).toBeVisible();
  await stranger.follow(link);
  await expect(stranger.page.getByText('Host invites you to play Carthage.')).toBeVisible();
  await guest.join(`${link}).`, '<b>Guest</b>');
  await stranger.press(stranger.button('Join'));
  await expect(stranger.page.getByRole('alert')).toContainText('already taken up');

  await expect(host.remark).toContainText('Your move · <b>Guest</b> is here');
  await expect(guest.hand).toContainText('Hand of Carthage');
  await expect(host.button('Hint')).toBeHidden();
  for (const each of [host, guest]) {
    await each.press(each.button('Match and settings'));
    await each.page.getByLabel('Allow hints').check();
  }
  await stranger.follow(await guest.linkCalled(/to watch/));
  for (const each of [host, guest]) await each.press(each.button('Close'));
  await expect(host.button('Hint')).toBeVisible();
  await expect(stranger.hand.getByRole('img', { name: 'A face-down card' })).toHaveCount(4);
  await expect(host.remark).toContainText('1 watching');

  await guest.press(guest.button('Chat'));
  await guest.page.getByLabel('Message').fill('<i>good luck</i>');
  await guest.page.keyboard.press('Enter');
  await host.press(host.button('Chat'));
  await expect(host.page.getByRole('log', { name: 'Chat' })).toContainText('<i>good luck</i>');
  for (const each of [host, guest]) await each.press(each.button('Close'));

  // The card has been shown, so only consent takes it back.
  await host.openChoices();
  await decide(host, false);
  await expect(stranger.log).toContainText('played');
  await host.press(host.button('Undo'));
  await host.press(host.button('Ask to take my move back'));
  await guest.press(guest.button('Answer…'));
  await expect(guest.dialog('Take a move back?')).toContainText('No dice were rolled since.');
  await guest.press(guest.button('Allow it'));
  await expect(stranger.log).not.toContainText('played');

  // An offer takes no keys from someone who is typing, and is listed on the first screen.
  await host.press(host.button('Chat'));
  await host.page.getByLabel('Message').fill('well');
  await guest.fromMenu('Offer a draw');
  await expect(host.banner).toContainText('offers a draw');
  await host.page.keyboard.type(' played');
  await expect(host.page.getByLabel('Message')).toHaveValue('well played');
  await host.open('/');
  await expect(matchesOf(host)).toContainText('Draw offered');
  await host.press(matchesOf(host).getByRole('link', { name: 'Open' }));
  await host.press(host.button('Answer…'));
  await expect(guest.banner).toContainText('You have offered a draw.');
  await host.press(host.button('Accept the draw'));
  await expect(stranger.dialog('Battle over')).toContainText('Your browser has checked the dice');
  await host.press(host.button('Rematch, sides swapped'));
  await guest.press(guest.button('Accept the rematch'));
  await expect(host.hand).toContainText('Hand of Carthage');
  await expect(guest.remark).toContainText('Your move · Host is here');
});

test('a returning player finds "Your move" and a recap, and a seat moves by its link or a backup', async ({
  friend,
}) => {
  const [host, guest, other] = [await friend(), await friend(), await friend()];
  await guest.join(await inviteToSkirmish(host), 'Guest');
  await guest.press(guest.button('Match and settings'));
  await guest.press(guest.button('Play on another device'));
  const seat = await guest.linkCalled(/^Private/);
  await guest.press(guest.button('Answer them all for me'));
  await guest.open('/');
  const list = guest.page.getByRole('region', { name: 'Matches by link' });
  await expect(list).toContainText('Waiting for Host');

  await expect(host.remark).toContainText('Guest is away');
  await host.openChoices();
  while (!(await host.prompt.textContent())!.includes('is to play')) {
    await decide(host, false);
    await expect(host.banner).toHaveCount(0);
  }
  await guest.page.reload();
  await expect(list).toContainText('Your move');
  const download = guest.page.waitForEvent('download');
  await guest.press(guest.button('Back up everything'));
  await guest.press(list.getByRole('link', { name: 'Open' }));
  await expect(guest.banner).toContainText('While you were away');
  await expect(guest.remark).toContainText('Your move');
  await expect(guest.banner).toHaveCount(0);
  await expect(guest.log).toContainText('Turn 2');

  await other.follow(seat);
  await expect(other.hand).toContainText('Hand of Carthage');
  expect(other.page.url()).not.toContain('key=');
  const restored = await friend();
  await restored.open('/');
  await restored.page.getByLabel('Restore a backup').setInputFiles(await (await download).path());
  await expect(restored.page.getByRole('region', { name: 'Matches by link' })).toContainText('Your move');
});

test('the first screen sends a move that was made offline, and withdraws an invitation that is deleted', async ({
  friend,
}) => {
  const [host, guest] = [await friend(), await friend()];
  const unwanted = await inviteToSkirmish(host);
  await host.open('/');
  await expect(matchesOf(host)).toContainText('Invitation open');
  await host.press(matchesOf(host).getByRole('button', { name: 'Delete' }));
  await host.press(host.page.getByRole('dialog').getByRole('button', { name: 'Delete' }));
  await expect(matchesOf(host)).toBeHidden();
  await guest.follow(unwanted);
  await expect(guest.page.getByText('This invitation was withdrawn.')).toBeVisible();

  await guest.join(await inviteToSkirmish(host), 'Guest');
  await host.settled();
  await host.openChoices();
  await host.setOffline(true);
  await decide(host, false);
  await expect(host.prompt).toContainText('Waiting to be sent:');
  await host.open('/');
  await host.page.reload();
  await expect(matchesOf(host)).toContainText('Not yet sent');
  await host.setOffline(false);
  await host.page.reload();
  await expect(guest.log).toContainText('played');
});
