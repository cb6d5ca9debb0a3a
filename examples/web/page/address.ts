// Safari refuses more than 100 changes of the address in 30 seconds, and a film makes far more. So
// a few are made at once, and after those only the latest, a moment later.

const mostAtOnce = 20;
let allowed = mostAtOnce;
let waiting: { address: string; isNewEntry: boolean } | undefined;

function flush() {
  if (!waiting || allowed === 0) return;
  --allowed;
  const isNew = waiting.isNewEntry && waiting.address !== location.hash;
  history[isNew ? "pushState" : "replaceState"](null, "", waiting.address);
  waiting = undefined;
}

function allowOneMore() {
  allowed = Math.min(allowed + 1, mostAtOnce);
  flush();
}

/** With `isNewEntry`, the Back button leads to the address before. */
export function setAddress(address: string, isNewEntry: boolean) {
  waiting = { address, isNewEntry: isNewEntry || (waiting?.isNewEntry ?? false) };
  flush();
}

addEventListener("hashchange", () => (waiting = undefined));
setInterval(allowOneMore, 400);
// A press may pause the film or leave the screen, so the address catches up first.
addEventListener("pointerup", allowOneMore, true);
