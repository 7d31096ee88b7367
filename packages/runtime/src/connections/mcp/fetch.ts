/** A `fetch` whose answers break off past `limit` bytes, since the MCP client reads each one whole. */
export function fetchAtMost(limit: number): typeof fetch {
  return async (url, init) => {
    const response = await fetch(url, init);
    if (!response.body) return response;
    let size = 0;
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller): void {
        size += chunk.length;
        if (size > limit) throw new Error(`its answer is larger than ${limit} bytes`);
        controller.enqueue(chunk);
      },
    });
    return new Response(response.body.pipeThrough(counter), response);
  };
}
