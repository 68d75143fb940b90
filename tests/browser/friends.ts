import type { Browser, WebSocketRoute } from 'playwright/test';
import { expect, Game, Server, tapDeliberately, test as base } from './fixtures';

/** Someone with a browser profile of their own, whose connection can be cut. */
export class Friend extends Game {
  private cut = false;
  private readonly sockets = new Set<WebSocketRoute>();

  static async at(browser: Browser, site: string, errors: string[]) {
    const context = await browser.newContext();
    await context.addInitScript(tapDeliberately);
    context.on('weberror', (error) => errors.push(String(error.error().stack)));
    // The browser itself reports each request that fails or is refused.
    context.on('console', (message) => {
      if (message.type() === 'error' && !/^Failed to load resource|^WebSocket/.test(message.text()))
        errors.push(message.text());
    });
    const friend = new Friend(await context.newPage(), site);
    await context.route('**/api{,/**}', (route) => (friend.cut ? route.abort() : route.fallback()));
    await context.routeWebSocket(/socket$/, (socket) => {
      if (friend.cut) return socket.close();
      friend.sockets.add(socket.connectToServer()).add(socket);
      return undefined;
    });
    return friend;
  }

  async setOffline(cut: boolean) {
    this.cut = cut;
    for (const socket of this.sockets) await socket.close();
    this.sockets.clear();
  }

  /** The next request is carried out, but its answer is lost. */
  async loseAnAnswer() {
    await this.page.route('**/requests?*', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  }

  follow(link: string) {
    return this.open(new URL(link).hash.slice(1));
  }

  linkCalled(label: string | RegExp) {
    return this.page.getByRole('textbox', { name: label }).inputValue();
  }

  get banner() {
    return this.page.locator('[data-part=banner]');
  }

  async join(link: string, name: string) {
    await this.follow(link);
    await this.page.getByLabel('Your name').fill(name);
    await this.press(this.button('Join'));
    await this.settled();
  }

  async fromMenu(button: string) {
    await this.press(this.button('Match and settings'));
    await this.press(this.button(button));
  }
}

export const test = base.extend<{ server: Server; address: string; friend: () => Promise<Friend> }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  server: async ({}, run) => {
    const server = new Server();
    await run(server);
    await server.remove();
  },
  address: async ({ server }, run) => run(await server.start()),
  friend: async ({ browser, address, errors }, run) => {
    const friends: Friend[] = [];
    await run(async () => {
      friends.push(await Friend.at(browser, address, errors));
      return friends.at(-1)!;
    });
    for (const { page } of friends) await page.context().close();
  },
});

export { expect };
