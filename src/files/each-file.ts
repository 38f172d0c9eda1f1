/** Far below the number of files that a process may have open. */
const AT_ONCE = 32;

/** Maps files a few at a time, in order. Waiting for each alone costs more than looking at a small one. */
export async function eachFile<T>(files: string[], look: (file: string) => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  for (let from = 0; from < files.length; from += AT_ONCE)
    results.push(...(await Promise.all(files.slice(from, from + AT_ONCE).map((file) => look(file)))));
  return results;
}
