import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter';
import { readProposal } from './proposal';
import { rule } from './referee';

export const RULES = { rule, readProposal };
export type Rules = typeof RULES;

/** The whole life of a thread that runs the rules. */
export function workAsReferee(): void {
  expose(RULES, nodeEndpoint(parentPort!));
}
