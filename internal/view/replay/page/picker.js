/* global byId, groups, replay, typedNumber */
/* exported groupPicker */
"use strict";

/**
 * Offers a list of the cases or dice or, for too many to scroll through, a field for a number.
 * @param {(group: string) => void} choose Called with "" for all of them.
 * @returns {(group: string) => void} Shows a choice.
 */
function groupPicker(choose) {
  const longestList = 500;
  const picker = groups.size > longestList ? groupField() : groupList();
  picker.id = "group";
  byId("picker").append(picker);
  byId("picker").hidden = groups.size === 0;
  byId("picker-name").textContent = replay.group;
  picker.addEventListener("change", () => {
    const group = typedNumber(picker).replace(/^all$/i, "");
    if (group || replay.interleaved) choose(group);
  });
  return (group) => {
    const typing = picker instanceof HTMLInputElement && picker === document.activeElement;
    if (!typing) picker.value = group;
  };
}

function groupField() {
  return Object.assign(document.createElement("input"), { type: "text", inputMode: "numeric", placeholder: replay.interleaved ? "all" : "" });
}

function groupList() {
  const list = document.createElement("select");
  if (replay.interleaved) list.add(new Option("all", ""));
  for (const group of [...groups.keys()].sort((a, b) => Number(a) - Number(b))) list.add(new Option(group));
  return list;
}
