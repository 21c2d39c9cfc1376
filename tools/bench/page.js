// The benchmark's side of the page. Go calls these through inPage.
globalThis.bench = {
  firstResult: () =>
    new Promise((resolve) => {
      new PerformanceObserver((marks) => {
        for (const mark of marks.getEntriesByName("first-result")) resolve(mark.startTime / 1000);
      }).observe({ type: "mark", buffered: true });
    }),

  async engineReady() {
    while (!globalThis.senselab) await new Promise((resolve) => setTimeout(resolve, 10));
    await senselab.call("tables.write", { table: { header: [], rows: [] }, format: "md" });
    return true;
  },

  keep: async (path) => senselab.keepFile(new Uint8Array(await (await fetch(path)).arrayBuffer())),

  /** Runs the starts of a stored problem, dealt out to some workers, once each has read the file. */
  async fitStarts(file, starts, workers) {
    const inEach = (work) => Promise.all(Array.from({ length: workers }, (_, worker) => work(worker)));
    await inEach((worker) => senselab.call("em.fit", { file, from: 0, to: 0 }, { worker }));
    const share = (worker) => Math.round((starts * worker) / workers);
    const began = performance.now();
    const parts = await inEach((worker) =>
      senselab.call("em.fit", { file, from: share(worker), to: share(worker + 1) }, { worker }),
    );
    return { seconds: (performance.now() - began) / 1000, runs: parts.flatMap((part) => part.runs) };
  },

  async timeCall(method, request) {
    const began = performance.now();
    const response = await senselab.call(method, request);
    const seconds = (performance.now() - began) / 1000;
    return { seconds, response: JSON.stringify(response, (_, value) => (ArrayBuffer.isView(value) ? null : value)) };
  },
};
