import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium, type BrowserContextOptions, type Locator, type Page } from "playwright-core";

export const setting = (name: string) => process.env[name] ?? assert.fail(`${name} is not set`);

export type Options = Record<string, string>;

/** What the command prints for the same options as an address has. */
export function hanoi(command: string, { disks = "", ...rest }: Options, input = "") {
  const options = Object.entries(rest).map(([key, value]) => `--${key}=${value}`);
  const words = [...command.split(" "), disks, ...options];
  const { stdout, stderr } = spawnSync(setting("HANOI"), words, { input, encoding: "utf8" });
  assert.notEqual(stdout, "", stderr);
  return stdout.trim();
}

export const recordsOf = <Record>(lines: string) =>
  lines.split("\n").map((line) => JSON.parse(line) as Record);

export const grouped = (digits: string) => BigInt(digits).toLocaleString("en");

/** A position's letters, read from where the disks are drawn. */
export const drawnIn = (tower: Locator) =>
  tower.evaluate((root) => {
    const boxOf = (element: Element) => element.getBoundingClientRect();
    const pegs = [...root.querySelectorAll(".peg")];
    const disks = [...root.querySelectorAll(".disk")].map(boxOf).sort((a, b) => b.width - a.width);
    const tops = new Map(pegs.map((peg) => [peg, boxOf(peg).top]));
    const letters = disks.map(({ x, width, top, bottom }) => {
      const peg = pegs.find((each) => boxOf(each).right > x + width / 2);
      if (!peg || Math.abs((tops.get(peg) ?? 0) - bottom) > 1) return "?";
      tops.set(peg, top);
      return peg.textContent;
    });
    return letters.join("");
  });

/** The screen that is showing, as a person uses it. */
export class Visit {
  readonly screen: Locator;

  constructor(readonly page: Page) {
    this.screen = page.locator("section:not([hidden])");
  }

  /** Loads the page afresh. */
  async open(screen: string, options: Options | string = {}) {
    const query = typeof options === "string" ? options : String(new URLSearchParams(options));
    await this.page.goto("about:blank");
    await this.page.goto(`${pathToFileURL(setting("PAGE")).href}#${screen}?${query}`);
    await this.page.locator("section:not([hidden]), #notice:not(:empty)").waitFor();
  }

  part = (name: string) => this.screen.locator(`.${name}`);
  text = (name: string) => this.part(name).innerText();
  field = (label: string) => this.screen.getByLabel(label, { exact: true }).first();
  click = (name: string) => this.screen.getByRole("button", { name, exact: true }).click();
  peg = (letter: string) => this.screen.getByRole("button", { name: `Peg ${letter}:` });
  tab = (name: string) => this.page.locator("nav").getByRole("link", { name });
  reply = () => this.screen.locator("textarea");
  board = () => drawnIn(this.part("board"));
  problem = () => this.text("cause");
  entries = () => this.page.evaluate(() => history.length);
  address = () => this.page.evaluate(() => location.hash);

  async reload() {
    await this.page.reload();
    await this.screen.waitFor();
  }

  /** Waits until the page has followed the address. */
  async follow(act: () => Promise<unknown>) {
    const followed = await this.page.evaluateHandle(() => ({
      done: new Promise((resolve) => addEventListener("hashchange", resolve)),
    }));
    await act();
    await followed.evaluate(({ done }) => done.then(() => true));
  }

  async enter(field: Locator, text: string) {
    await field.fill(text);
    await field.press("Enter");
  }

  /** Pastes over the selection, by the clipboard. */
  async paste(text: string) {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.page.keyboard.press("Control+v");
  }

  async drag(from: Locator, to: Locator) {
    await from.hover();
    await this.page.mouse.down();
    await to.hover();
    await this.page.mouse.up();
  }
}

export const phone = { hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } };

/** A test in a browser of its own. It also fails on any request, and on any error in the page. */
export function inBrowser(
  name: string,
  body: (visit: Visit) => Promise<void>,
  device: BrowserContextOptions = {},
) {
  void test(name, async () => {
    const browser = await chromium.launch({
      executablePath: setting("CHROMIUM"),
      args: ["--disable-gpu", "--disable-quic"],
    });
    try {
      const page = await browser.newPage({ reducedMotion: "reduce", ...device });
      const faults: string[] = [];
      page.on("pageerror", ({ message }) => faults.push(message));
      page.on("console", (message) => faults.push(message.text()));
      page.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
      await body(new Visit(page));
      assert.deepEqual(faults, []);
    } finally {
      await browser.close();
    }
  });
}
