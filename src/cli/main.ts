#!/usr/bin/env node
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isMainThread } from 'node:worker_threads';
import { Command } from 'commander';
import { description, version } from '../../package.json';
import { addImport } from './import';
import { addCompare } from './compare';
import { workAsJob } from './jobs';
import { addList } from './list';
import { addOdds } from './odds';
import { addReplay } from './replay';
import { addSchema } from './schema';
import { addServe } from './serve';
import { addSimulate } from './simulate';
import { endQuietlyOnClosedPipe, fail, printable } from './terminal';
import { addValidate } from './validate';

// Once built, this file lies beside the site, and is the script of every worker thread too.
const script = fileURLToPath(import.meta.url);

async function run(): Promise<void> {
  endQuietlyOnClosedPipe();
  const program = new Command('hexfield')
    .description(description)
    .version(version)
    .configureOutput({ outputError: (message, write) => write(message.split('\n').map(printable).join('\n')) });
  addServe(program, join(dirname(script), '..', 'site'));
  addList(program);
  addValidate(program);
  addSimulate(program, script);
  addCompare(program, script);
  addReplay(program);
  addOdds(program);
  addImport(program);
  addSchema(program);
  // `serve` is the default, but a misspelt command should be named as one, not handed to it.
  const args = process.argv.slice(2);
  const bare = args.length === 0 || /^--(port|open|json)\b/.test(args[0]!);
  await program.parseAsync(bare ? ['serve', ...args] : args, { from: 'user' });
}

if (isMainThread) run().catch(fail);
else void workAsJob();
