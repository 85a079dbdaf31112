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
