// The built server under load, on loopback. This goes by the clock, so it needs two idle cores. It reads Linux's /proc.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { same } from '../../src/engine/state/json';
import { DATABASES, inDatabase, newPlace, ServerProcess } from '../server/places';
import { RULESETS } from './battles';
import { report, rounded, type Figure } from './figures';
import { live, Table, WAYS } from './server-load';

const [MATCHES, DORMANT, KILLS] = [200, 10_000, 100];
/** In seconds. */
const [WARM_UP, MEASURED, LONGEST] = [30, 30, 1800];
/** Such as `HEXFIELD_BENCH=SQLite,live`: the databases and rows to run, if not all. */
const wanted = (name: string) => process.env.HEXFIELD_BENCH?.split(',').includes(name) ?? true;

const SCENARIOS = RULESETS.flatMap(({ scenarios }) => Object.keys(scenarios));
const running = new Set<ServerProcess>();

/** One server on SQLite, and two on PostgreSQL, with the players of each match on different ones. */
async function withServers(place, work) {
  const servers = Array.from({ length: place.url ? 2 : 1 }, () => new ServerProcess(place));
  try {
    for (const server of servers) await (running.add(server), server.start());
    return await work(servers);
  } finally {
    for (const server of servers) await server.stop('SIGTERM');
  }
}

function usage(servers) {
  const read = (file) => servers.map(({ child }) => readFileSync(`/proc/${child.pid}/${file}`, 'utf8'));
  const ticks = read('stat').flatMap((text) => text.split(') ')[1].split(' ').slice(11, 13));
  const peaks = read('status').map((text) => Number(/VmHWM:\s*(\d+)/.exec(text)[1]) / 1024);
  return { milliseconds: ticks.reduce((sum, each) => sum + each * 10, 0), megabytes: Math.max(...peaks) };
}

function underLoad(place, way) {
  return withServers(place, async (servers) => {
    const load = await live((index) => Table.open(servers, SCENARIOS[index % SCENARIOS.length], way), MATCHES);
    try {
      await load.over(WARM_UP);
      const before = usage(servers);
      const times = (await load.over(MEASURED)).sort((a, b) => a - b);
      const { milliseconds, megabytes } = usage(servers);
      const [half, most] = [0.5, 0.99].map((share) => times[Math.floor(share * times.length)]);
      const cost = `${rounded((milliseconds - before.milliseconds) / times.length)} ms of processor each`;
      return {
        most,
        megabytes,
        note: `median ${rounded(half)}; ${rounded(times.length / MEASURED)} a second; ${cost}`,
      };
    } finally {
      await load.stop();
    }
  });
}

/** Copies the matches that have been played, ten changes of each, until so many are stored. */
function addDormant(place) {
  return inDatabase(place, async (db) => {
    const ids = (await db.selectFrom('matches').select('id').limit(MATCHES).execute()).map(({ id }) => id);
    for (let copy = 0; copy < DORMANT / MATCHES; copy++) {
      const ending = sql.lit(`-${copy}`);
      await sql`insert into matches select id || ${ending}, terms, inviter, wake from matches
        where id in (${sql.join(ids)})`.execute(db);
      await sql`insert into changes select "match" || ${ending}, version, request, progress, moves, chat from changes
        where version <= 10 and "match" in (${sql.join(ids)})`.execute(db);
    }
    // Dormant matches were written long ago, so the disk is not still busy with them.
    if (place.url) for (const chore of ['vacuum analyze', 'checkpoint']) await sql.raw(chore).execute(db);
  });
}

function latency(measure: string, { most, megabytes, note }): Figure[] {
  return [
    { measure: `${measure}: 99% of updates within`, value: most, unit: 'ms', atMost: 100, note },
    { measure: `${measure}: peak memory of a server`, value: megabytes, unit: 'MB', atMost: 500 },
  ];
}

/** Twenty matches act as fast as they can, sending each request again until it is answered. */
async function killed(servers): Promise<Figure[]> {
  const tables = [];
  let [stopped, answers, resent] = [false, 0, 0];
  const insist = async (send) => {
    for (let tries = 0; ; tries++) {
      try {
        const answer = await send();
        resent += Math.sign(tries);
        return answer;
      } catch (error) {
        // A refusal has no code. A lost or doubled action would bring one, of a stale revision.
        if (!error.code) throw error;
        await sleep(50);
      }
    }
  };
  const players = Array.from({ length: 20 }, async (_, index) => {
    const { scenarios } = RULESETS[index % RULESETS.length];
    while (!stopped) {
      const table = await Table.open(servers, Object.keys(scenarios)[0], WAYS.page, insist);
      tables.push(table);
      while (!stopped && table.latest.decider !== null) {
        const side = table.latest.decider;
        if (table.views[side] !== table.latest) await insist(() => table.look(side));
        await insist(table.next().send);
        answers++;
      }
    }
  });
  const killing = async () => {
    for (let kill = 0; kill < KILLS; kill++) {
      for (const enough = answers + 40; answers < enough;) await sleep(10);
      await sleep(Math.random() * 200);
      const server = servers[kill % servers.length];
      await server.stop('SIGKILL');
      await server.start();
    }
    stopped = true;
  };
  await Promise.all([killing(), ...players]);

  let wrong = 0;
  for (const { seats, acknowledged, latest } of tables) {
    if (latest.decider !== null) await seats[0].ask('resign');
    const stored = (await seats[0].get('/record')).moves.slice(1, latest.decider === null ? undefined : -1);
    wrong += Math.abs(stored.length - acknowledged.length);
    wrong += acknowledged.filter((action, index) => stored[index] && !same(action, stored[index].action)).length;
  }
  const note = `of ${rounded(answers)} acknowledged, with ${rounded(resent)} requests sent again`;
  return [{ measure: `${KILLS} kills: actions lost or doubled`, value: wrong, atMost: 0, note }];
}

async function inNewPlace(url, work) {
  const place = await newPlace(url);
  await work(place).finally(place.remove);
}

async function bench({ name, url }) {
  console.log(`  ${name}`);
  if (wanted('live')) {
    await inNewPlace(url, async (place) => {
      const alone = await underLoad(place, WAYS.page);
      report(latency(`${MATCHES} matches`, alone));
      if (!wanted('dormant')) return;
      await addDormant(place);
      const { most, megabytes, note } = await underLoad(place, WAYS.page);
      const measure = `with ${rounded(DORMANT)} dormant`;
      report([
        { measure, value: most / alone.most, unit: '× as long', atMost: 1.1, note: `${rounded(most)} ms; ${note}` },
        { measure, value: megabytes / alone.megabytes, unit: '× the memory', atMost: 1.1 },
      ]);
    });
  }
  if (wanted('bots')) {
    await inNewPlace(url, async (place) =>
      report(latency(`${MATCHES} matches of bots`, await underLoad(place, WAYS.bot))),
    );
  }
  if (wanted('kills')) await inNewPlace(url, async (place) => report(await withServers(place, killed)));
}

process.once('exit', () => running.forEach(({ child }) => child?.kill('SIGKILL')));
setTimeout(() => (console.error('The bench has taken too long.'), process.exit(1)), LONGEST * 1000).unref();

const again = process.argv.includes('--postgres-only');
for (const database of DATABASES) if (wanted(database.name) && (database.url || !again)) await bench(database);
// With no PostgreSQL named, it runs again with one of its own. The script says so if none is installed.
if (DATABASES.length === 1 && wanted('PostgreSQL') && !again) {
  const command = [process.execPath, process.argv[1], '--postgres-only'];
  process.exitCode = spawnSync('tests/server/with-postgres.sh', command, { stdio: 'inherit' }).status ?? 1;
}
