export type Bytes = Uint8Array<ArrayBuffer>;

const SLICE = 1 << 16;

const { port1: nowhere, port2: farEnd } = new MessageChannel();
farEnd.close();

/**
 * Frees bytes now. A worker makes so little other garbage that its collector would leave them for minutes.
 * ArrayBuffer.transfer is not enough: Chromium still holds a buffer that has been through a stream.
 */
export function release(bytes: Bytes) {
  nowhere.postMessage(null, [bytes.buffer]);
}

/** Fills a buffer from a stream that must have exactly that many bytes. */
export async function readAll(
  stream: ReadableStream<Bytes>,
  size: number,
  onChunk?: (loaded: number) => void,
): Promise<Bytes> {
  const bytes = new Uint8Array(size);
  const reader = stream.getReader();
  let loaded = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    bytes.set(chunk.value, loaded);
    loaded += chunk.value.length;
    release(chunk.value);
    onChunk?.(loaded);
  }
  if (loaded < size) throw new Error("The data is cut short.");
  return bytes;
}

/** Packs and engines are stored gzipped, so that they are small whatever the server does. Frees its input. */
export async function inflate(gzipped: Bytes): Promise<Bytes> {
  const statedSize = new DataView(gzipped.buffer).getUint32(gzipped.length - 4, true);
  let at = 0;
  const slices = new ReadableStream<BufferSource>({
    pull(controller) {
      if (at >= gzipped.length) return controller.close();
      controller.enqueue(gzipped.subarray(at, at + SLICE));
      at += SLICE;
    },
  });
  const plain = await readAll(slices.pipeThrough(new DecompressionStream("gzip")), statedSize);
  release(gzipped);
  return plain;
}
