import type { Page } from "@playwright/test";
import { box, downloaded, expect, expectAccessible, test } from "./support";

const row = (page: Page, name: string) => page.getByRole("row", { name, exact: true });

test("the example is scored, and can be edited", async ({ page }) => {
  await page.goto("./#score");
  await expect(row(page, "all 10 9 6.30 0.700 0.630 0.663 0.811 0.730")).toBeVisible();
  await expect(row(page, "bank 2 company company/0.8 river/0.2 0.80 0.80")).toBeVisible();
  await expect(row(page, "hard 10 difficult none 0.00 0.00")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: "See and edit its files" }).click();
  await box(page, "Answers").press("ControlOrMeta+End");
  await page.keyboard.type("\nhard.a 10 difficult");
  await expect(row(page, "all 10 10 7.30 0.730 0.730 0.730 0.830 0.830")).toBeVisible();
});

test("a user's files are scored, kept and exported, and a bad line is named", async ({ page }) => {
  await page.goto("./#score");
  await box(page, "Key").fill("=seal.n 1 wax\n=seal.n 2 pup\nrun.v 1 fast");
  await expect(page.getByText("Now give the answers")).toBeVisible();
  await box(page, "Answers").fill("=seal 1 wax\n=seal 2 wax/-1");
  await expect(page.getByRole("alert")).toContainText("Line 2");
  await expect(box(page, "Answers")).toHaveAttribute("aria-invalid", "true");
  await box(page, "Answers").fill("=seal 1 wax\n=seal 2 wax/3 pup/1\nwalk 9 slow");
  await expect(page.getByText("that the key lacks were ignored")).toBeVisible();

  await page.reload();
  await expect(row(page, "all 3 2 1.25 0.625 0.417 0.500")).toBeVisible();
  await page.getByLabel("Order of the words").selectOption("hardest");
  await page.getByRole("button", { name: "Save the table" }).last().click();
  const lines = String(await downloaded(page, () => page.getByRole("button", { name: /^CSV/ }).click()))
    .trim()
    .split("\n");
  expect(lines.slice(1)).toEqual(["run,verb,1,0,0.00,0.000,0.000,0.000", "'=seal,noun,2,2,1.25,0.625,0.625,0.625"]);
});
