/** One cache for each copy of the site, since several may share an origin, as on GitHub Pages. */
export function openCache(): Promise<Cache> {
  return caches.open(`senselab ${new URL(".", location.href).pathname}`);
}
