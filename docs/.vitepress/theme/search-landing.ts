// A search result leads to a heading. This goes on from there to the paragraph or the table row that has the words.

const LONGEST_WAIT_MS = 5_000;
/** VitePress scrolls to the heading just after it shows the page, and this must come later. */
const SETTLE_MS = 100;

function blocksUnder(heading: Element): Element[] {
  const blocks: Element[] = [];
  for (let next = heading.nextElementSibling; next && !/^H\d$/.test(next.tagName); next = next.nextElementSibling) {
    blocks.push(...(next.matches("p") ? [next] : next.querySelectorAll("li, tbody tr")));
  }
  return blocks;
}

function highlight(heading: Element, query: string): void {
  // Without its ending, "retries" also finds "retry".
  const stems = (query.toLowerCase().match(/\w{3,}/g) ?? []).map((word) => word.replace(/(?<=...)(ies|s|y)$/, ""));
  const score = (block: Element): number =>
    stems.filter((stem) => block.textContent.toLowerCase().includes(stem)).length;
  const best = [heading, ...blocksUnder(heading)].reduce((leader, block) =>
    score(block) > score(leader) ? block : leader,
  );
  document.querySelector(".search-hit")?.classList.remove("search-hit");
  if (best === heading) return;
  best.classList.add("search-hit");
  best.scrollIntoView({ block: "center" });
}

async function follow(result: HTMLAnchorElement): Promise<void> {
  const query = document.querySelector<HTMLInputElement>(".VPLocalSearchBox input")?.value ?? "";
  const { pathname, hash } = result;
  const leaving = pathname === location.pathname ? undefined : document.querySelector(".VPContent .vp-doc > div");
  const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, SETTLE_MS));

  for (let waited = 0; waited < LONGEST_WAIT_MS; waited += SETTLE_MS) {
    await pause();
    const heading = document.getElementById(decodeURIComponent(hash.slice(1)));
    if (location.pathname !== pathname || leaving?.isConnected || !heading) continue;
    await pause();
    return highlight(heading, query);
  }
}

export function landOnSearchHits(): void {
  function followIfResult(element: Element | null): void {
    if (element instanceof HTMLAnchorElement) void follow(element);
  }
  addEventListener(
    "click",
    ({ target }) => target instanceof Element && followIfResult(target.closest(".VPLocalSearchBox .result")),
    true,
  );
  addEventListener(
    "keydown",
    ({ key }) => key === "Enter" && followIfResult(document.querySelector(".VPLocalSearchBox .result.selected")),
    true,
  );
}
