import { addOutsideGame } from '../games';

/** In milliseconds. The shipped games are not kept waiting for a network that does not answer. */
const PATIENCE = 4000;

/** Adds the games that the site's own server was started with. Nothing else can bring code into the page. */
export async function addOutsideGames(site: string | URL): Promise<void> {
  const listed: { id: string; module: string }[] = await fetch(new URL('games.json', site), {
    signal: AbortSignal.timeout(PATIENCE),
  })
    .then((response) => response.json())
    .catch(() => []);
  for (const { id, module } of listed) {
    addOutsideGame(id, async () => {
      const [{ adopted }, game] = await Promise.all([
        import('../formats/outside-game'),
        import(/* @vite-ignore */ new URL(module, site).href),
      ]);
      return adopted(game.default);
    });
  }
}
