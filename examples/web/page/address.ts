// Safari refuses more than 100 changes of the address in 30 seconds, and a film makes far more. So
// a few are made at once, and after those only the latest, a moment later.

const mostAtOnce = 20;
let allowed = mostAtOnce;
let waiting: { address: string; isNewEntry: boolean } | undefined;
let known = location.hash; // as the page last wrote or followed it

function flush() {
  // A link or Back changes the address some time before "hashchange" tells of it.
  if (!waiting || allowed === 0 || location.hash !== known) return;
  --allowed;
  const isNew = waiting.isNewEntry && waiting.address !== location.hash;
  history[isNew ? "pushState" : "replaceState"](null, "", waiting.address);
  waiting = undefined;
  known = location.hash;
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

addEventListener("hashchange", () => {
  waiting = undefined;
  known = location.hash;
});
setInterval(allowOneMore, 400);
// A press may pause the film or leave the screen, so the address catches up first.
addEventListener("pointerup", allowOneMore, true);
