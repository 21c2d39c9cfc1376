/** Packs and the wasm module are stored gzipped, so they are small whatever the server does. */
export function inflate(gzipped: Response, type = "application/octet-stream"): Response {
  const body = gzipped.body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(body, { headers: { "Content-Type": type } });
}
