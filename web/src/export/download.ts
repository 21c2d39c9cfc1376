const REVOKE_AFTER_MS = 60_000;

/** Hands the user a file. */
export function download(name: string, content: Blob | string | Uint8Array, type = "text/plain"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), REVOKE_AFTER_MS);
}
