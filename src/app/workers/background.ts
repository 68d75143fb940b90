import { wrap, type Remote } from 'comlink';
import { t } from '../words';

/** A worker that is started by the first question. Any failure ends it, and the next question starts another. */
export class Background<Api> {
  private running?: { worker: Worker; ready: Promise<{ api: Remote<Api> }> };
  private readonly waiting = new Set<(error: unknown) => void>();

  constructor(
    private readonly open: () => Worker,
    private readonly prepare?: (api: Remote<Api>) => unknown,
  ) {}

  ask<Answer>(question: (api: Remote<Api>) => Promise<Answer>): Promise<Answer> {
    return new Promise((resolve, reject) => {
      const { ready } = (this.running ??= this.start());
      this.waiting.add(reject);
      void ready
        .then(({ api }) => question(api))
        .then(resolve, (error: unknown) => this.waiting.has(reject) && this.stop(error))
        .finally(() => this.waiting.delete(reject));
    });
  }

  /** Ends the worker, and rejects whatever it has not answered. */
  stop(cause: unknown = new Error(t('noWorker'))): void {
    // Comlink keeps a worker for as long as its listeners can reach the proxy.
    if (this.running) this.running.worker.onerror = null;
    this.running?.worker.terminate();
    this.running = undefined;
    for (const reject of this.waiting) reject(cause);
    this.waiting.clear();
  }

  private start(): NonNullable<typeof this.running> {
    const worker = this.open();
    const api = wrap<Api>(worker);
    worker.onerror = () => this.stop();
    const prepared = Promise.resolve().then(() => this.prepare?.(api));
    return { worker, ready: prepared.then(() => ({ api })) };
  }
}
