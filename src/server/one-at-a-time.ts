/** Makes the pieces of work that share a name wait for one another. */
export class OneAtATime {
  private readonly last = new Map<string, Promise<unknown>>();

  run<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
    const result = (this.last.get(name) ?? Promise.resolve()).then(work);
    const leave = (): boolean => this.last.get(name) === done && this.last.delete(name);
    const done = result.then(leave, leave);
    this.last.set(name, done);
    return result;
  }
}
