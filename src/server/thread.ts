import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter';
import { readProposal } from './proposal';
import { Referee } from './referee';

export interface Rules {
  rule: (...job: Parameters<Referee['rule']>) => ReturnType<Referee['rule']>;
  readProposal: typeof readProposal;
}

/** The rules, with copies of matches that no others share. */
export function newRules(): Rules {
  const referee = new Referee();
  return { rule: (job) => referee.rule(job), readProposal };
}

/** The whole life of a thread that runs the rules. */
export function workAsReferee(): void {
  expose(newRules(), nodeEndpoint(parentPort!));
}
