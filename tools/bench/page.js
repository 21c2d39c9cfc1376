// The benchmark's side of the page. Go calls the functions of `bench` through inPage.
{
  const since = (began) => (performance.now() - began) / 1000;
  const nextFrame = () => new Promise(requestAnimationFrame);
  const find = (selector) => document.querySelector(selector);
  const withText = (selector, text) => [...document.querySelectorAll(selector)].find((e) => e.textContent.includes(text));

  async function until(condition) {
    const began = performance.now();
    while (!condition()) {
      if (since(began) > 180) throw new Error(`waited in vain for ${condition}`);
      await nextFrame();
    }
  }

  let longestTask = 0;
  new PerformanceObserver((tasks) => {
    for (const task of tasks.getEntries()) longestTask = Math.max(longestTask, task.duration / 1000);
  }).observe({ type: "longtask" });

  /** Gives a file to a file input, and times the way to the word's clusters. */
  async function choose(selector, url, word) {
    await bench.firstResult();
    const chosen = new DataTransfer();
    chosen.items.add(new File([await (await fetch(url)).blob()], "chosen"));
    const began = performance.now();
    longestTask = 0;
    Object.assign(find(selector), { files: chosen.files }).dispatchEvent(new Event("change", { bubbles: true }));
    await until(() => find(`.cluster[data-state="ready"][data-word="${word}"]`));
    return since(began);
  }

  globalThis.bench = {
    firstResult: () =>
      new Promise((resolve) => {
        new PerformanceObserver((marks) => {
          for (const mark of marks.getEntriesByName("first-result")) resolve(mark.startTime / 1000);
        }).observe({ type: "mark", buffered: true });
      }),

    keep: async (path) => senselab.keepFile(new Uint8Array(await (await fetch(path)).arrayBuffer())),

    async timeCall(method, request) {
      const began = performance.now();
      await senselab.call(method, request);
      return since(began);
    },

    /** Runs the starts of a stored problem, dealt out to some workers, once each has read the file. */
    async fitStarts(file, starts, workers) {
      const inEach = (work) => Promise.all(Array.from({ length: workers }, (_, worker) => work(worker)));
      await inEach((worker) => senselab.call("em.fit", { file, from: 0, to: 0 }, { worker }));
      const share = (worker) => Math.round((starts * worker) / workers);
      const began = performance.now();
      const parts = await inEach((worker) =>
        senselab.call("em.fit", { file, from: share(worker), to: share(worker + 1) }, { worker }),
      );
      return { seconds: since(began), runs: parts.flatMap((part) => part.runs) };
    },

    dropOnCluster: (url, word) => choose(".cluster-setup input[type=file]", url, word),

    /** Steps the window through sizes that the engine no longer remembers. */
    async changeSetting(times) {
      withText(".cluster-setup details", "Settings").open = true;
      await until(() => withText(".cluster-setup label", "Words on each side"));
      const took = [];
      for (let run = 0; run < times; run++) {
        const field = withText(".cluster-setup label", "Words on each side").control;
        const began = performance.now();
        field.value = String(5 + (run % 20));
        for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
        await new Promise((resolve) => setTimeout(resolve));
        await nextFrame();
        await until(() => find('.cluster[data-state="ready"]'));
        took.push(since(began));
      }
      return took;
    },

    /** Counts frames for as long as the run plays, up to five seconds. */
    async watchPlayback() {
      const began = performance.now();
      let frames = 0;
      await until(() => frames++ > 0 && (find('.cluster[data-finished="true"]') || since(began) > 5));
      return { rate: (frames - 1) / since(began), longest: longestTask };
    },

    /** Catches the project on its way to the downloads folder, and returns it as a data URL. */
    async saveProject() {
      const saved = new Promise((resolve) => {
        HTMLAnchorElement.prototype.click = function () {
          resolve(fetch(this.href));
        };
      });
      withText("button", "Save a project").click();
      const reader = new FileReader();
      reader.readAsDataURL(await (await saved).blob());
      await until(() => reader.result);
      return reader.result;
    },

    openProject: (url, word) => choose("header input[type=file]", url, word),
  };
}
