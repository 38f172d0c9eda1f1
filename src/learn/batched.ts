type Call<Input, Output> = { input: Input; resolve: (output: Output) => void; reject: (error: unknown) => void };

/**
 * Answers the calls of one turn with one call of `run`, and never has two runs under way. Postings that are read
 * together then share each pass over a network's weights, which would otherwise push each other out of the cache.
 */
export function batched<Input, Output>(run: (inputs: Input[]) => Promise<Output[]>): (input: Input) => Promise<Output> {
  const waiting: Call<Input, Output>[] = [];
  let busy = false;
  async function settle(calls: Call<Input, Output>[]): Promise<void> {
    try {
      const outputs = await run(calls.map(({ input }) => input));
      for (let i = 0; i < calls.length; i++) calls[i].resolve(outputs[i]);
    } catch (error) {
      if (calls.length === 1) return calls[0].reject(error);
      // A posting must not fail for its neighbour's fault.
      for (const call of calls) await settle([call]);
    }
  }
  async function answer(): Promise<void> {
    while (waiting.length > 0) await settle(waiting.splice(0));
    busy = false;
  }
  return (input) =>
    new Promise((resolve, reject) => {
      waiting.push({ input, resolve, reject });
      // A tick that a microtask asks for comes after all the other microtasks.
      if (!busy) queueMicrotask(() => process.nextTick(answer));
      busy = true;
    });
}

/** As `batched`, for work that is done one input at a time: that of one turn in a row, and never two at once. */
export const oneByOne = <Input, Output>(run: (input: Input) => Promise<Output>): ((input: Input) => Promise<Output>) =>
  batched(async (inputs) => {
    const outputs: Output[] = [];
    for (const input of inputs) outputs.push(await run(input));
    return outputs;
  });
