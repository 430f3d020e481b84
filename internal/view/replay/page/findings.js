/* global byId, element, linkTo, nameOf, placeOfFrame, placeOfLine, replay */
/* exported showFindings */
"use strict";

/**
 * Puts the verdict above the replay, and what explains it below.
 * @param {Comparison} comparison
 * @param {(place: Place) => void} go
 */
function showFindings({ verdict, passed, says = [], sections = [], line }, go) {
  const links = element("nav", "");
  if (replay.divergence >= 0) {
    const place = placeOfFrame(replay.divergence);
    links.append(link(`The mistake first shows at ${nameOf(place)}`, linkTo(place), () => go(place)));
  }
  if (line && replay.output.some((row) => row.line === line)) {
    links.append(link(`First difference: output line ${line}`, `#line=${line}`, () => go(placeOfLine(line))));
  }
  for (const section of sections) {
    const card = byId("findings").appendChild(findingCard(section));
    links.append(link(`${section.title} ↓`, "#", () => card.focus()));
  }
  byId("verdict").append(element("h2", "", verdict), ...paragraphs(says), links);
  byId("verdict").classList.toggle("passed", passed);
  byId("verdict").hidden = false;
  byId("findings").hidden = sections.length === 0;
}

/**
 * @param {string} text
 * @param {string} address
 * @param {() => void} follow Replaces the visit to the address.
 */
function link(text, address, follow) {
  const anchor = element("a", "", text);
  anchor.setAttribute("href", address);
  anchor.addEventListener("click", (event) => {
    event.preventDefault();
    follow();
  });
  return anchor;
}

/** @param {string[]} texts */
function paragraphs(texts) {
  return texts.map((text) => element("p", "", text));
}

/** @param {Section} section */
function findingCard({ title, says = [], listings = [] }) {
  const figures = listings.map(listingFigure);
  const card = element("section", "card finding", element("h2", "", title), ...paragraphs(says), element("div", "listings", ...figures));
  card.tabIndex = -1;
  return card;
}

/** @param {Listing} listing */
function listingFigure({ caption, lines, kind, marks = [] }) {
  /** @type {Record<string, Record<string, string | undefined> | undefined>} */
  const classes = { quote: { ">": "suspect" }, diff: { "+": "added", "-": "removed", "@": "gap" } };
  const rows = (lines ?? []).map((text, i) => element("span", classes[kind ?? ""]?.[text[0]] ?? "", ...marked(text, marks.filter(([row]) => row === i))));
  const text = element("pre", `scrolls ${kind ?? ""}`, ...rows);
  text.tabIndex = 0;
  return element("figure", "", ...caption ? [element("figcaption", "", caption)] : [], text);
}

/**
 * @param {string} text
 * @param {NonNullable<Listing["marks"]>} marks
 */
function marked(text, marks) {
  const parts = marks.flatMap(([, from, to], i) => [text.slice(marks[i - 1]?.[2] ?? 0, from), element("mark", "", text.slice(from, to))]);
  return [...parts, text.slice(marks.at(-1)?.[2] ?? 0)];
}
