/* global element */
/* exported diceTable, windowAround */
"use strict";

/**
 * In the world, x runs east, y south and z up, and one em is one cell.
 * @typedef {"top" | "bottom" | "north" | "south" | "east" | "west"} Side
 * @typedef {Record<Side, number | string>} Faces
 * @typedef {[x: number, y: number]} Vector
 */

/**
 * @typedef {object} Viewpoint
 * @property {number} tilt Degrees from straight above.
 * @property {number} turn Degrees by which the board is turned to show the die's east side.
 * @property {number} edge Of the die, in cells.
 * @property {number} margin The cells of height that the die and the marks add to the board's.
 */

/** The most digits that have to fit on one line of a cell. */
const digitsPerLine = 5;

/**
 * Returns text that shrinks to fit its cell while it stays legible, and then takes a second line.
 * @param {string | number} value
 */
function label(value) {
  const text = String(value);
  const span = element("span", "", text.slice(-digitsPerLine));
  if (text.length > digitsPerLine) span.prepend(text.slice(0, -digitsPerLine), element("wbr", ""));
  span.style.setProperty("--digits", String(Math.max(1, text.length)));
  return span;
}

/**
 * Sets up a board in 3D with a die on it, and the unfolded die beside it.
 * @param {Viewpoint} viewpoint
 * @param {Record<Side, string>} names What the unfolded die calls each side; "" if it is not defined.
 * @param {HTMLElement} stage Where the board goes.
 * @param {HTMLElement} aside Where the unfolded die goes.
 */
function diceTable({ tilt, turn, edge, margin }, names, stage, aside) {
  const radians = Math.PI / 180;
  const legible = 11.3; // Pixels, as they appear after the tilt.
  const leastFont = legible / Math.cos(tilt * radians);
  let cellSize = 0;
  const easing = "cubic-bezier(.45, 0, .7, 1)";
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
  world.style.transform = `rotateX(${tilt}deg) rotateZ(${turn}deg)`;
  camera.style.cssText = `--edge: ${edge}; --least: ${leastFont}px`;
  stage.append(camera);
  aside.append(net);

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

  /**
   * Turns each number as its face travels, so that it is upright at both ends.
   * @param {number[]} axis Of a quarter turn.
   * @param {KeyframeAnimationOptions} timing
   */
  function carryLabels([x, y, z], timing) {
    const back = new DOMMatrix().rotateAxisAngle(x, y, z, -90);
    for (const face of faces) {
      const start = back.multiply(face.matrix);
      const was = faces.find((f) => f.matrix.inverse().multiply(start).m33 > 0.5) ?? face;
      const spin = was.matrix.inverse().multiply(start);
      face.solid.firstElementChild?.animate({ rotate: [`${-Math.atan2(spin.m12, spin.m11)}rad`, "0rad"] }, timing);
      face.solid.animate({ filter: [`brightness(${was.light})`, `brightness(${face.light})`] }, timing);
    }
  }

  /**
   * Gives the die a quarter turn about its middle, into the way it has been set.
   * @param {number[]} axis
   * @param {number} lift How far it rises on the way, to clear the floor.
   * @param {number} duration
   */
  function turnAbout(axis, lift, duration) {
    const transform = [[-90, 0], [-45, lift], [0, 0]].map(([degrees, rise]) =>
      `translateZ(${edge / 2 + rise}em) rotate3d(${axis}, ${degrees}deg) translateZ(${-edge / 2}em)`);
    cube.animate({ transform }, { duration, easing });
    carryLabels(axis, { duration, easing });
  }

  /**
   * Returns the pixels that a cell has when a board fills the stage.
   * @param {number} cols
   * @param {number} rows
   */
  function sizeFor(cols, rows) {
    const [sin, cos] = [Math.sin(turn * radians), Math.cos(turn * radians)];
    const wide = 1.04 * (cols * cos + rows * sin) + 1.3;
    const high = (cols * sin + rows * cos) * Math.cos(tilt * radians) + margin;
    return Math.min(stage.clientWidth / wide, stage.clientHeight / high, 130);
  }

  /**
   * Reports whether a number is legible on a side of the die.
   * @param {Side} side
   * @param {number} digits
   */
  function canRead(side, digits) {
    const font = cellSize * edge * Math.min(0.6, 1.35 / digits);
    const edgeOn = turn < 20 && (side === "east" || side === "west");
    return side === "top" || !edgeOn && font * Math.sin(tilt * radians) >= legible;
  }

  return {
    /**
     * Returns as much of a board as leaves its numbers legible.
     * @param {number} cols
     * @param {number} rows
     * @param {number} digits In the longest number on a cell or on the die.
     * @param {number} [room] How much of a cell such a number may take.
     * @returns {Vector}
     */
    fit(cols, rows, digits, room = edge) {
      const needed = Math.max(30, (0.61 * leastFont * Math.min(digits, digitsPerLine) + 3) / room);
      while (sizeFor(cols, rows) < needed && cols * rows > 1) {
        const narrower = cols > 1 && (rows === 1 || sizeFor(cols - 1, rows) > sizeFor(cols, rows - 1));
        if (narrower && 2 * cols > rows || cols > 2 * rows) cols--;
        else rows--;
      }
      return [cols, rows];
    },

    /**
     * Clears the board and fits it to the stage.
     * @param {number} cols
     * @param {number} rows
     */
    reset(cols, rows) {
      cellSize = sizeFor(cols, rows);
      camera.style.fontSize = `${cellSize}px`;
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
     * @param {Side[]} marked
     */
    setDie([x, y], values, marked) {
      cube.style.left = `${x + 0.5}em`;
      cube.style.top = `${y + 0.5}em`;
      for (const { side, solid, flat } of faces) {
        solid.classList.toggle("bare", !canRead(side, String(values[side]).length));
        solid.replaceChildren(label(values[side]));
        flat.replaceChildren(element("small", "", names[side]), label(values[side]));
        flat.classList.toggle("changed", marked.includes(side));
        solid.dataset.value = flat.dataset.value = String(values[side]);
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
      const timing = { duration, easing };
      const rolling = cube.animate({ transform: [lean(toward, -90, edge - 1), lean(toward, 0, 0)] }, timing);
      board.animate({ transform: [`translate(${scroll[0]}em, ${scroll[1]}em)`, "none"] }, timing);
      if (bottom !== undefined) {
        const { solid } = faces[1];
        const landed = [...solid.children];
        solid.replaceChildren(label(bottom));
        rolling.onfinish = () => solid.replaceChildren(...landed);
      }
      carryLabels([-toward[1], toward[0], 0], timing);
      return rolling;
    },

    /**
     * Tips the die without moving it, as a hand would.
     * @param {Vector} toward
     * @param {number} duration
     */
    tipInPlace([x, y], duration) {
      turnAbout([-y, x, 0], 0.2, duration);
    },

    /**
     * @param {number} quarterTurns 1 for clockwise, and -1 for the other way.
     * @param {number} duration
     */
    spin(quarterTurns, duration) {
      turnAbout([0, 0, quarterTurns], 0, duration);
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

/**
 * Returns the first of some places in a row, chosen to have one near their middle.
 * @param {number} at
 * @param {number} size How many to choose.
 * @param {number} count How many there are.
 */
function windowAround(at, size, count) {
  return Math.max(0, Math.min(at - Math.floor(size / 2), count - size));
}
