/** Runs jobs one at a time, so that each sees what the last one wrote. */
export class Queue {
  private last: Promise<unknown> = Promise.resolve();
  private readonly asked = new Set<() => Promise<void>>();

  run<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.last.then(job);
    this.last = result.catch(() => undefined);
    return result;
  }

  /** For a job that brings something up to date: a burst of changes runs it once, and never too early. */
  soon(job: () => Promise<void>): void {
    if (this.asked.has(job)) return;
    this.asked.add(job);
    const started = () => (this.asked.delete(job), job());
    // No one waits for it, and the next change tries again.
    this.run(started).catch((thrown) => console.warn("Woundledger:", thrown));
  }
}
