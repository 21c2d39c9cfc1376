import { expect, expectAccessible, test } from "./support";

/** For each lesson, something that only the engine can have put on the page. */
const fromTheEngine = {
  senses: /sloping land|financial institution/,
  steps: /h = 0[.,]\d\d/,
  starts: /−\d{3}[.,]\d/,
  relations: /\d+ \/ 53/,
  baseline: /✓ \d+/,
  knowledge: /\+\d[.,]\d\d/,
};

test("each lesson runs the engine, ends on a question and is accessible", async ({ page }) => {
  await page.goto("./#learn");
  for (const [id, result] of Object.entries(fromTheEngine)) {
    await expect(page.locator(".lesson")).toContainText(result);
    await expect(page.locator(".lesson-question")).toContainText("?");
    await expectAccessible(page);
    await page.getByRole("button", { name: id === "knowledge" ? "Try your own" : "Next:" }).click();
  }
  await expect(page).toHaveURL(/#cluster$/);
});

test.describe("in Spanish, on a phone", () => {
  test.use({ locale: "es", viewport: { width: 360, height: 740 } });

  test("each lesson fits the screen", async ({ page }) => {
    for (const [id, result] of Object.entries(fromTheEngine)) {
      await page.goto(`./#learn/${id}`);
      await expect(page.locator(".lesson")).toContainText(result);
      await expect(page.getByRole("heading", { name: "Pruébalo" })).toBeVisible();
      expect(await page.evaluate(() => document.documentElement.scrollWidth), id).toBe(360);
      const clipped = await page
        .locator(".formula.block, .table-frame")
        .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth + 1).map((one) => one.textContent));
      expect(clipped, id).toEqual([]);
    }
  });
});

test("the worked iteration separates money from the river, with typeset formulas", async ({ page }) => {
  await page.goto("./#learn/steps");
  await expect(page.locator("math mfrac")).toHaveCount(3);
  for (let i = 0; i < 6; i++) await page.getByRole("button", { name: "Next iteration" }).click();
  await expect(page.getByRole("row", { name: /no money for a loan/ })).toContainText(/h = 1\.00.*h = 0\.00/);
  await expect(page.getByRole("row", { name: /River water/ })).toContainText(/h = 0\.00.*h = 1\.00/);
});

test("relations leave fewer sentences without evidence", async ({ page }) => {
  await page.goto("./#learn/relations");
  const without = async () => Number((await page.getByText(/^\d+ \/ 53$/).innerText()).split(" ")[0]);
  const before = await without();
  await page.getByLabel("antonym").check();
  await expect.poll(without).toBeLessThan(before);
  const withAntonyms = await without();
  await page.getByLabel("antonym").uncheck();
  await page.getByLabel("similar to").check();
  await expect.poll(without).toBeLessThan(withAntonyms);
});

test("Maximum Entropy ignores the words that the last lesson says it does", async ({ page }) => {
  await page.goto("./#learn/knowledge");
  const features = page.getByRole("table", { name: /^Features for/ });
  let previous = "no features yet";
  for (const [index, telling] of ["ferns", "refinery", "close"].entries()) {
    await page.getByRole("combobox", { name: "Sentence" }).selectOption({ index });
    await expect(features).not.toHaveText(previous);
    await expect(features).not.toContainText(telling);
    previous = (await features.textContent()) ?? "";
  }
});
