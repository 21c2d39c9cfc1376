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
      let part = await senselab.call(method, request);
      while (part.next) part = await senselab.call(method, { ...request, from: part.next });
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

    /** Opens Annotate on a file's text, and times a new word at its start until the word is shown. */
    async typeInAnnotate(url, words) {
      location.hash = "annotate";
      await until(() => find(".annotate-form"));
      const text = await (await fetch(url)).text();
      const took = [];
      for (const word of words) {
        await new Promise((resolve) => setTimeout(resolve, 200));
        const began = performance.now();
        Object.assign(find("main textarea"), { value: `${word} ${text}` }).dispatchEvent(new Event("input"));
        await until(() => find(".annotate-form")?.textContent === word);
        took.push(since(began));
      }
      return took;
    },

    /** Plays the run from its start, and counts frames for three seconds. */
    async watchPlayback() {
      await until(() => find('[aria-label="Back to the start"]'));
      find('[aria-label="Back to the start"]').click();
      await until(() => find('[aria-label="Play"]'));
      find('[aria-label="Play"]').click();
      await nextFrame();
      const began = performance.now();
      let frames = 0;
      for (; since(began) < 3; frames++) await nextFrame();
      return { rate: frames / since(began), longest: longestTask };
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
