// The address holds the screen and its options: #play?disks=4&pegs=4.

import loadEngine, { type Engine } from "hanoi-engine";
import wasmBinary from "hanoi-wasm";
import { setAddress } from "./address";
import { checkScreen } from "./check";
import { find } from "./dom";
import { Form } from "./form";
import { keep, recall } from "./kept";
import { playScreen } from "./play";
import { sheetScreen } from "./sheet";
import { strategyScreen } from "./strategy";

const screens = {
  strategy: strategyScreen,
  play: playScreen,
  check: checkScreen,
  sheet: sheetScreen,
};
const notice = find(document, "#notice", HTMLElement);

function start(engine: Engine) {
  // The settings are folded only where room is short.
  if (matchMedia("(width >= 54rem)").matches) {
    for (const fold of document.querySelectorAll<HTMLDetailsElement>(".roomy")) fold.open = true;
  }

  const tabs = Object.entries(screens).map(([name, screen]) => {
    const root = find(document, `[data-screen=${name}]`, HTMLElement);
    const link = find(document, `nav [href="#${name}"]`, HTMLAnchorElement);
    // A tab leads back to what its screen showed last, also after a reload.
    const aim = (address: string) => keep(`tab ${name}`, (link.hash = address));
    aim(recall(`tab ${name}`) ?? name);
    const publish = (query: URLSearchParams, isNewEntry: boolean) => {
      aim(`${name}?${String(query)}`);
      setAddress(link.hash, isNewEntry);
    };
    const form = new Form(root, (remember) => screen(root, engine, remember), publish);
    return { name, root, link, aim, form };
  });

  function follow() {
    const [, wanted = "", query = ""] = /^#([^?]*)\??(.*)/.exec(location.hash) ?? [];
    const chosen = tabs.find(({ name }) => name === (wanted || "strategy"));
    notice.textContent = chosen
      ? ""
      : `The link names the screen "${wanted}"; expected ${Object.keys(screens).join(", ")}.`;
    for (const tab of tabs) {
      tab.root.hidden = tab !== chosen;
      tab.link.setAttribute("aria-current", tab === chosen ? "page" : "false");
    }
    if (!chosen) return;
    document.title = `${chosen.link.text} · Tower of Hanoi`;
    chosen.aim(location.hash || chosen.name);
    chosen.form.open(new URLSearchParams(query));
  }

  addEventListener("hashchange", follow);
  addEventListener("click", ({ target }) => {
    if (target instanceof HTMLAnchorElement) setTimeout(() => scrollTo(0, 0));
  });
  follow();
}

loadEngine({ wasmBinary }).then(start, (cause: unknown) => {
  notice.textContent = `This browser cannot run the page's WebAssembly: ${String(cause)}`;
});
