// Replaces the body of its page by findings on the report in its frame.
onload = () => {
  const page = frames[0].document, all = (what, within = page) => [...within.querySelectorAll(what)];
  const first = page.querySelector("#nest1"), box = what => all(what, first)[0].getBoundingClientRect();
  const colours = new Set(all("rect", first).map(tile => frames[0].getComputedStyle(tile).fill));
  document.body.textContent = [
    `title: ${page.title}`,
    `scripts and other files: ${all("script, link, [src]").length}`,
    `broken links: ${all("a").filter(link => !page.querySelector(link.hash)).length}`,
    `ranking: ${all("#ranking tr:has(.good) code").map(name => name.innerText).join(" ")}`,
    `commonest reason: ${all("#reasons tr")[1].innerText.replace(/\s+/g, " ")}`,
    `side by side: ${box(".source").right <= box(".loops").left && box(".source").top == box(".loops").top}`,
    `picture: ${all("circle", first).length} dots, ${all("line", first).length} arrows, ${colours.size} colours`,
    `wider than the window: ${page.documentElement.scrollWidth > 1200}`,
    ...all(".source").map(source => source.innerText),
  ].join("\n");
};
