/** Turns CR LF and CR into LF, also where a chunk ends between the two. */
export async function* withLineFeeds(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let afterReturn = false;
  for await (const chunk of chunks) {
    yield chunk.slice(afterReturn && chunk[0] === "\n" ? 1 : 0).replace(/\r\n?/g, "\n");
    if (chunk) afterReturn = chunk.endsWith("\r");
  }
}
