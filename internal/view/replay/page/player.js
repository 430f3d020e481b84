/* global bindKeys, byId, counterAt, focusPlayer, groupAt, groupPicker, inputPane, linkTo, openingPlace, outputPane, placeOfFrame, placeOfLine, placeOfLink, placeOfStep, replay, routeOf, showFindings, typedNumber */
/* exported play */
"use strict";

/**
 * How a state was reached. Only a single step is animated.
 * @template S
 * @typedef {{from: S, forward: boolean, duration: number}} Motion
 */

/**
 * A step's state: its family's stage, and the facts that the problem adds.
 * @template S
 * @typedef {{stage: S, facts?: Record<string, string>}} Staged
 */

/**
 * Runs the page.
 * @template S
 * @param {(state: S, motion?: Motion<S>) => void} draw Also called when the stage changes its size.
 */
function play(draw) {
  const stepMillis = 900;
  const { frames } = replay;
  const slider = /** @type {HTMLInputElement} */ (byId("slider"));
  const speed = /** @type {HTMLSelectElement} */ (byId("speed"));
  const lineField = /** @type {HTMLInputElement} */ (byId("line"));
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  /** @type {Place} */
  let current = { frame: -1 };
  let drawnSize = "";
  let playTimer = 0;
  let linkTimer = 0;

  const interval = () => stepMillis / Number(speed.value);
  const stageSize = () => `${byId("stage").clientWidth} by ${byId("stage").clientHeight}`;
  const route = () => routeOf(current.only);
  const position = () => route().indexOf(current.frame);
  /** @param {Place} place */
  const stateAt = (place) => /** @type {S} */ (frames[place.frame].state);

  const markInput = inputPane((frame) => jump(placeOfFrame(frame, current.only)));
  const markOutput = outputPane((line) => jump(placeOfLine(line)));
  const showGroup = groupPicker((group) => seek(group ? placeOfStep(group, null) : placeOfStep(null, frames[current.frame].step)));

  byId("puzzle").textContent = replay.puzzle;
  byId("name").textContent = replay.name;
  byId("summary").textContent = replay.summary;
  if (replay.comparison) showFindings(replay.comparison, jump);
  if (frames.length === 0) {
    byId("says").textContent = "This input has no steps.";
    return;
  }
  byId("longest").textContent = `${frames.reduce((a, b) => b.says.length > a.says.length ? b : a).says}.`;

  /** @param {Place} place */
  function show(place) {
    const from = current;
    const distance = routeOf(place.only).indexOf(place.frame) - position();
    const moves = from.frame >= 0 && from.only === place.only && Math.abs(distance) === 1 && !reducedMotion.matches;
    current = place;
    describe();
    redraw(moves ? { from: stateAt(from), forward: distance > 0, duration: 0.65 * interval() } : undefined);
    updateLink();
  }

  /** Brings the sentence and the controls up to date. */
  function describe() {
    const [at, last] = [position(), route().length - 1];
    byId("says").textContent = `${frames[current.frame].says}.`;
    byId("notice").textContent = current.notice ?? "";
    byId("counter").textContent = counterAt(current);
    slider.max = String(last);
    slider.value = String(at);
    slider.setAttribute("aria-valuetext", counterAt(current));
    showGroup(groupAt(current) ?? "");
    for (const id of ["first", "back"]) byId(id).setAttribute("aria-disabled", String(at === 0));
    for (const id of ["next", "last"]) byId(id).setAttribute("aria-disabled", String(at === last));
  }

  /** @param {Motion<S>} [motion] */
  function redraw(motion) {
    for (const animation of document.getAnimations()) animation.cancel();
    draw(stateAt(current), motion);
    drawnSize = stageSize();
    markInput(current);
    markOutput(current);
  }

  // Browsers limit how often the address may change, so changes in quick
  // succession wait for the one timer.
  function updateLink() {
    if (linkTimer || location.hash === linkTo(current)) return;
    const link = linkTo(current);
    history.replaceState(null, "", link);
    linkTimer = setTimeout(() => {
      linkTimer = 0;
      if (linkTo(current) !== link) updateLink();
    }, 350);
  }

  function followLink() {
    seek(location.hash ? placeOfLink(location.hash) : openingPlace());
  }

  /** @param {boolean} playing */
  function setPlaying(playing) {
    clearTimeout(playTimer);
    playTimer = playing ? setTimeout(advance, interval()) : 0;
    byId("play").classList.toggle("playing", playing);
    byId("play").setAttribute("aria-label", playing ? "Pause" : "Play");
    byId("says").setAttribute("aria-live", playing ? "off" : "polite");
  }

  function advance() {
    show({ frame: route()[position() + 1] ?? route()[0], only: current.only });
    setPlaying(position() < route().length - 1);
  }

  /** @param {Place} place */
  function seek(place) {
    setPlaying(false);
    show(place);
  }

  /**
   * Seeks a place that was clicked, and leaves the keys to go on from there.
   * @param {Place} place
   */
  function jump(place) {
    focusPlayer();
    seek(place);
  }

  /** @param {number} at A position on the route. */
  function stepTo(at) {
    seek({ frame: route()[at] ?? current.frame, only: current.only });
  }

  const actions = {
    first: () => stepTo(0),
    back: () => stepTo(position() - 1),
    play: () => playTimer ? setPlaying(false) : advance(),
    next: () => stepTo(position() + 1),
    last: () => stepTo(route().length - 1),
  };
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
  bindKeys({ Home: actions.first, ArrowLeft: actions.back, " ": actions.play, ArrowRight: actions.next, End: actions.last });
  slider.addEventListener("input", () => stepTo(Number(slider.value)));
  speed.addEventListener("change", () => setPlaying(playTimer !== 0));
  lineField.addEventListener("change", () => {
    const line = typedNumber(lineField);
    lineField.value = "";
    if (line) seek(placeOfLine(line));
  });
  addEventListener("hashchange", followLink);
  // A phone also resizes whenever its address bar slides away, which must not scroll the panes back.
  addEventListener("resize", () => {
    if (stageSize() !== drawnSize) redraw();
  });
  followLink();
}
