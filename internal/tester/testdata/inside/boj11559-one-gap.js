// fall field 16 22
const field = require("fs").readFileSync(0, "utf8").trim().split("\n").map((row) => [...row]);

function group(r, c, colour, found) {
  if (field[r]?.[c] !== colour || found.has(6 * r + c)) return found;
  found.add(6 * r + c);
  for (const [y, x] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) group(y, x, colour, found);
  return found;
}

function pop(cells) {
  for (const cell of cells) field[Math.floor(cell / 6)][cell % 6] = ".";
}

// One pass moves each piece by one row only.
function fall() {
  for (let r = 11; r > 0; r--) {
    for (let c = 0; c < 6; c++) {
      if (field[r][c] === ".") [field[r][c], field[r - 1][c]] = [field[r - 1][c], "."];
    }
  }
}

let chain = 0;
for (;;) {
  const cells = [...Array(72).keys()].filter((i) => {
    const colour = field[Math.floor(i / 6)][i % 6];
    return colour !== "." && group(Math.floor(i / 6), i % 6, colour, new Set()).size > 3;
  });
  if (cells.length === 0) break;
  pop(cells);
  fall();
  chain++;
}
console.log(chain);
