/* global byId */
/* exported bindKeys, focusPlayer */
"use strict";

/** Hands the keyboard back to the player, which on a phone may be off the screen. */
function focusPlayer() {
  byId("player").focus({ preventScroll: true });
  byId("player").scrollIntoView({ block: "nearest" });
}

/**
 * Reports whether the element in focus has a use of its own for a key.
 * @param {KeyboardEvent} event
 */
function isTaken({ target, key }) {
  if (!(target instanceof HTMLElement)) return false;
  if (key === " ") return target.matches("button");
  return target.matches(".scrolls, input[type=text]");
}

/** @param {Record<string, (() => void) | undefined>} actions By the name of their key. */
function bindKeys(actions) {
  addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target instanceof HTMLInputElement) focusPlayer();
    const action = actions[event.key];
    if (!action || event.altKey || event.ctrlKey || event.metaKey || isTaken(event)) return;
    event.preventDefault();
    action();
  });
}
