/* global byId, element */
/* exported diceTable, label */
"use strict";

/**
 * In the world, x runs east, y south and z up, and one em is one cell.
 * @typedef {"top" | "bottom" | "north" | "south" | "east" | "west"} Side
 * @typedef {Record<Side, number | "">} Faces
 * @typedef {[x: number, y: number]} Vector
 */

/**
 * Returns text that shrinks to fit its cell.
 * @param {string | number} value
 */
function label(value) {
  const span = element("span", "", String(value));
  span.style.setProperty("--digits", String(Math.max(1, String(value).length)));
  return span;
}

/**
 * Sets up a board in 3D with a die on it, and the unfolded die beside it.
 * @param {number} turn Degrees by which the board is turned to show the die's east side.
 * @param {Record<Side, string>} names What the unfolded die calls each side; "" if it is not defined.
 */
function diceTable(turn, names) {
  const tilt = 46;
  const edge = 0.82;
  /** @type {Record<Side, {facing: string, light: number}>} */
  const sides = {
    top: { facing: "rotateX(0deg)", light: 1.06 },
    bottom: { facing: "rotateX(180deg)", light: 0.7 },
    north: { facing: "rotateZ(180deg) rotateX(-90deg)", light: 0.9 },
    south: { facing: "rotateX(-90deg)", light: 0.92 },
    east: { facing: "rotateZ(-90deg) rotateX(-90deg)", light: 0.8 },
    west: { facing: "rotateZ(90deg) rotateX(-90deg)", light: 0.9 },
  };
  const cube = element("div", "cube");
  const ground = element("div", "");
  const board = element("div", "board", ground, cube);
  const world = element("div", "world", board);
  const camera = element("div", "camera", world);
  const net = element("div", "net");
  const facts = element("dl", "facts");
  world.style.transform = `rotateX(${tilt}deg) rotateZ(${turn}deg)`;
  cube.style.setProperty("--edge", `${edge}em`);
  byId("stage").append(camera);
  byId("aside").append(net, facts);

  const faces = /** @type {Side[]} */ (Object.keys(sides)).map((side) => {
    const { facing, light } = sides[side];
    const solid = cube.appendChild(element("div", "face"));
    const flat = net.appendChild(element("div", names[side] ? "" : "unused"));
    solid.style.transform = `translateZ(${edge / 2}em) ${facing} translateZ(${edge / 2}em)`;
    solid.style.filter = `brightness(${light})`;
    solid.dataset.side = flat.dataset.side = flat.style.gridArea = side;
    return { side, solid, flat, light, matrix: new DOMMatrix(facing) };
  });

  /**
   * Returns the transform of a die that leans over one of its bottom edges.
   * @param {Vector} toward
   * @param {number} degrees Negative to lean back over the trailing edge.
   * @param {number} slide Cells by which it is also moved along.
   */
  function lean([x, y], degrees, slide, pivot = degrees > 0 ? edge / 2 : -edge / 2) {
    return `translate(${x * (pivot + slide)}em, ${y * (pivot + slide)}em) rotate3d(${-y}, ${x}, 0, ${degrees}deg) translate(${-x * pivot}em, ${-y * pivot}em)`;
  }

  return {
    facts,

    /**
     * Clears the board and fits it to the stage.
     * @param {number} cols
     * @param {number} rows
     */
    reset(cols, rows) {
      const [sin, cos] = [Math.sin(turn * Math.PI / 180), Math.cos(turn * Math.PI / 180)];
      const wide = 1.04 * (cols * cos + rows * sin) + 1.3;
      const high = (cols * sin + rows * cos) * Math.cos(tilt * Math.PI / 180) + 2.2;
      camera.style.fontSize = `min(100cqw / ${wide}, 100cqh / ${high}, 130px)`;
      board.style.cssText = `width: ${cols}em; height: ${rows}em; left: ${-cols / 2}em; top: ${-rows / 2}em`;
      ground.replaceChildren();
    },

    /**
     * Puts a tile or a mark on the ground.
     * @param {string} className
     * @param {Vector} at
     * @param {string | number} text
     */
    put(className, [x, y], text) {
      const tile = ground.appendChild(element("div", className, label(text)));
      tile.style.cssText = `left: ${x}em; top: ${y}em`;
      return tile;
    },

    /**
     * @param {Vector} at
     * @param {Faces} values
     * @param {Side} [changed]
     */
    setDie([x, y], values, changed) {
      cube.style.left = `${x + 0.5}em`;
      cube.style.top = `${y + 0.5}em`;
      for (const { side, solid, flat } of faces) {
        solid.replaceChildren(label(values[side]));
        flat.replaceChildren(element("small", "", names[side]), label(values[side]));
        flat.classList.toggle("changed", side === changed);
      }
    },

    /**
     * Tips the die into the place where it has been set.
     * @param {Vector} toward
     * @param {Vector} scroll How far the window has moved over the board.
     * @param {number} duration
     * @param {number} [bottom] What the bottom face shows until it lands.
     */
    tip(toward, scroll, duration, bottom) {
      const timing = { duration, easing: "cubic-bezier(.45, 0, .7, 1)" };
      const rolling = cube.animate({ transform: [lean(toward, -90, edge - 1), lean(toward, 0, 0)] }, timing);
      board.animate({ transform: [`translate(${scroll[0]}em, ${scroll[1]}em)`, "none"] }, timing);
      const back = new DOMMatrix().rotateAxisAngle(-toward[1], toward[0], 0, -90);
      for (const face of faces) {
        // Turn each number as its face travels, so that it is upright at both ends.
        const start = back.multiply(face.matrix);
        const was = faces.find((f) => f.matrix.inverse().multiply(start).m33 > 0.5) ?? face;
        const spin = was.matrix.inverse().multiply(start);
        if (face.side === "bottom" && bottom !== undefined) {
          const landed = [...face.solid.children];
          face.solid.replaceChildren(label(bottom));
          rolling.onfinish = () => face.solid.replaceChildren(...landed);
        }
        face.solid.firstElementChild?.animate({ rotate: [`${-Math.atan2(spin.m12, spin.m11)}rad`, "0rad"] }, timing);
        face.solid.animate({ filter: [`brightness(${was.light})`, `brightness(${face.light})`] }, timing);
      }
      return rolling;
    },

    /**
     * Starts to tip the die, and lets it fall back.
     * @param {Vector} toward
     * @param {number} duration
     */
    balk(toward, duration) {
      const upright = lean(toward, 0, 0, edge / 2);
      cube.animate({ transform: [upright, lean(toward, 20, 0), upright] }, { duration, easing: "ease-in-out" });
    },
  };
}
