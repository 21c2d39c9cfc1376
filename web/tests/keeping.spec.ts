import { gunzipSync, gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { box, downloaded, expect, expectAccessible, test } from "./support";
import { bankSentences, ClusterPage } from "./support/cluster";

const batSentences = "The bat flew out of the cave at dusk.\nHe swung the bat and hit the ball.\nBats eat moths.";

async function choose(page: Page, item: string) {
  await page.getByRole("button", { name: "Save & share" }).click();
  await page.getByRole("button", { name: item }).click();
}

async function withText(page: Page, text = bankSentences, word = "bank") {
  const cluster = await ClusterPage.open(page);
  await cluster.paste(text, word);
  return cluster;
}

const linkField = (page: Page) => page.getByRole("textbox", { name: "Link" });

async function shareLink(page: Page) {
  await choose(page, "Share a link");
  await expect(linkField(page)).toHaveValue(/\?work=/);
  return linkField(page).inputValue();
}

const contentsOf = (link: string) => gunzipSync(Buffer.from(link.split("work=")[1], "base64url")).toString();

const saveProject = (page: Page) => downloaded(page, () => choose(page, "Save a project"));

async function openProject(page: Page, buffer: Buffer) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), choose(page, "Open a project")]);
  await chooser.setFiles({ name: "project.senselab", mimeType: "application/octet-stream", buffer });
}

test("work survives a reload, and two tabs keep their own", async ({ page, context }) => {
  const first = await withText(page);
  const second = new ClusterPage(await context.newPage());
  await second.page.goto("./");
  await expect(second.text).toHaveValue(bankSentences);
  await second.paste(batSentences, "bat");
  await page.reload();
  await expect(first.text).toHaveValue(bankSentences);
  await second.page.reload();
  await expect(second.text).toHaveValue(batSentences);

  await choose(page, "Earlier work");
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(1);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Open", exact: true }).click();
  await expect(first.text).toHaveValue(batSentences);

  await choose(page, "Clear all work");
  await page.getByRole("button", { name: "Clear everything" }).click();
  for (const tab of [first, second]) await expect(tab.view).toHaveAttribute("data-word", "sharp");
  await choose(page, "Earlier work");
  await expect(page.getByText("Nothing else is kept here")).toBeVisible();
});

test("text that is pasted over stays under Earlier work, and an edit adds no entry", async ({ page }) => {
  const cluster = await withText(page);
  await cluster.paste(`${bankSentences}\nThe bank is shut.`, "bank");
  await cluster.paste(batSentences, "bat");
  await page.reload();
  await choose(page, "Earlier work");
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([/The fisherman/]);
  await cluster.press("Open");
  await expect(cluster.text).toHaveValue(/The bank is shut/);
});

test("a link and a project give the identical result in a fresh profile", async ({ page, browser }) => {
  const author = await withText(page, `${bankSentences}\n=1+1 <img src=x onerror=alert(1)> el café del bank, money.`);
  await author.chooseMethod("Paper");
  await author.set("Seed", 7);
  await author.finished("bank");
  const expected = await author.download("Export", "JSON");
  const project = await saveProject(page);
  const link = await shareLink(page);
  await expectAccessible(page);

  for (const arrive of [
    (fresh: Page) => fresh.goto(link),
    (fresh: Page) => fresh.goto(page.url()).then(() => openProject(fresh, project)),
  ]) {
    const reader = new ClusterPage(await browser.newPage({ reducedMotion: "reduce" }));
    await arrive(reader.page);
    await reader.finished("bank");
    expect(await reader.download("Export", "JSON")).toBe(expected);
    await expect(reader.page.locator("main img")).toHaveCount(0);
    await reader.page.close();
  }
});

test("a link never destroys the reader's text, and a link to an example never carries it", async ({ page }) => {
  const cluster = await withText(page);
  await cluster.press("Examples");
  await cluster.press(/^common/);
  await cluster.finished("common");
  const link = await shareLink(page);
  expect(contentsOf(link)).not.toContain("fisherman");
  await page.keyboard.press("Escape");

  await page.goto(link);
  await cluster.press("Back to my work");
  await cluster.press(/Back to my sentences/);
  await expect(cluster.text).toHaveValue(bankSentences);
});

test("test sentences follow the student to another example, but not into its link", async ({ page }) => {
  await page.goto("./#train");
  await page.getByText("Test sentences (optional)").click();
  await box(page, "Test sentences").fill("The fisherman watered a common plant.");
  await expect(page.locator(".train-scores")).toContainText("tested on 1 sentence");
  await page.getByRole("button", { name: "Examples" }).click();
  await page.getByRole("button", { name: /^common/ }).click();
  expect(contentsOf(await shareLink(page))).not.toContain("fisherman");

  await page.reload();
  await expect(box(page, "Test sentences")).toHaveValue(/fisherman/);
  await box(page, "Test sentences").fill("The fisherman caught a common carp.");
  await expect(page.locator(".train-scores")).toContainText("tested on 1 sentence");
  expect(contentsOf(await shareLink(page))).toContain("carp");
});

test("a link says so when the text does not fit, and can hide controls", async ({ page }) => {
  const numbers = Array.from({ length: 1500 }, (_, i) => `The bank lent ${(i * 2654435761) % 1e9} dollars.`);
  await withText(page, numbers.join("\n"));
  expect(contentsOf(await shareLink(page))).not.toContain("dollars");
  await expect(page.getByText("does not fit in a link")).toBeVisible();

  await page.getByText("Make it an exercise").click();
  await page.getByLabel("Hide: Other views").check();
  await expect.poll(async () => contentsOf(await linkField(page).inputValue())).toContain("navigation");
  await page.goto(await linkField(page).inputValue());
  await page.reload();
  await expect(page.getByRole("button", { name: "Save & share" })).toBeVisible();
  await expect(page.getByRole("navigation", { name: "Views" })).toHaveCount(0);
  await page.getByRole("button", { name: "Exercise", exact: true }).click();
  await page.getByRole("button", { name: "Leave the exercise" }).click();
  await expect(page.getByRole("navigation", { name: "Views" })).toBeVisible();
});

test("a damaged link or project gets a message and changes nothing", async ({ page }) => {
  const cluster = await withText(page);
  const project = await saveProject(page);
  const link = await shareLink(page);
  await page.keyboard.press("Escape");
  const expectRefusal = async (message: string) => {
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(cluster.text).toHaveValue(bankSentences);
    await cluster.press("Dismiss");
  };
  const at = link.length - 40;
  for (const damaged of [
    link.slice(0, at),
    `${link.slice(0, at)}${link[at] === "A" ? "B" : "A"}${link.slice(at + 1)}`,
  ]) {
    await page.goto(damaged);
    await expectRefusal("This link is damaged");
  }
  for (const damaged of [project.subarray(0, -9), Buffer.from(batSentences), gzipSync("[]")]) {
    await openProject(page, damaged);
    await expectRefusal("is not a SenseLab project");
  }
  await openProject(page, gzipSync('{"format": "senselab-project", "version": 99}'));
  await expectRefusal("newer SenseLab");
});

test("a project in format 1 opens whole", async ({ page }) => {
  const file = "file:0123456789abcdef";
  const state = {
    "cluster.showsOwn": true,
    "cluster.own": { source: { file, options: {} }, word: "bank", pos: "n", method: "paper", k: 2, seed: 5 },
  };
  const files = { [file]: Buffer.from(`${bankSentences} Café.`).toString("latin1") };
  const cluster = await ClusterPage.open(page);
  await openProject(
    page,
    gzipSync(JSON.stringify({ format: "senselab-project", version: 1, view: "cluster", state, files })),
  );
  await cluster.finished("bank");
  await expect(cluster.text).toHaveValue(`${bankSentences} Café.`);
  expect(JSON.parse(await cluster.download("Export", "JSON"))).toMatchObject({
    method: "paper",
    settings: { seed: 5 },
  });
});

test("a figure saves as SVG with its colours, and as PNG", async ({ page }) => {
  const cluster = await ClusterPage.open(page);
  const svg = await cluster.download("Save the figure", "SVG drawing");
  expect(svg).toContain('fill="rgb(0, 114, 178)"');
  expect(svg).not.toContain("var(");
  expect(await cluster.download("Save the figure", "PNG picture")).toMatch(/^.PNG/);
});

test("a link from a view without the student's text says that it holds none", async ({ page }) => {
  await withText(page, bankSentences);
  await page.goto("./#learn");
  await shareLink(page);
  await expect(page.getByText("which has no text of yours")).toBeVisible();
});

test("Earlier work lists a saved model by its first line alone", async ({ page }) => {
  const cluster = await ClusterPage.open(page);
  const picker = cluster.setup.locator("input[type=file]");
  const model = Buffer.concat([Buffer.from("SenseLab model\n\0SLPACK"), Buffer.alloc(100)]);
  await picker.setInputFiles({ name: "model", mimeType: "application/octet-stream", buffer: model });
  await expect(cluster.setup.getByRole("alert")).toBeVisible();
  await picker.setInputFiles({ name: "bank.txt", mimeType: "text/plain", buffer: Buffer.from(bankSentences) });
  await cluster.finished("bank");
  await choose(page, "Earlier work");
  await expect(page.getByRole("dialog")).toContainText("SenseLab model");
  await expect(page.getByRole("dialog")).not.toContainText("SLPACK");
});
