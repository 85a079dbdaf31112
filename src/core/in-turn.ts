type InTurn = <Value>(job: () => Promise<Value>) => Promise<Value>;

/** A queue whose jobs run one after another. One that fails rejects its own promise and holds up no other. */
export function oneAtATime(): InTurn {
  let last: Promise<unknown> = Promise.resolve();
  return (job) => {
    const done = last.then(job);
    last = done.catch(() => {});
    return done;
  };
}

/** Each call resolves after a pass of the job that began after it. Calls that come during a pass share the next. */
export function sharingPasses(job: () => Promise<void>): () => Promise<void> {
  const inTurn = oneAtATime();
  let next: Promise<void> | undefined;
  return () =>
    (next ??= inTurn(() => {
      next = undefined;
      return job();
    }));
}
