
const LEAST_CELL = 15;
const [LARGEST_OF_BOARD, LARGEST_OF_VARIABLE] = [60, 22];
const RULER = 13;
const PANS = [[-1, 0, "▲"], [1, 0, "▼"], [0, -1, "◀"], [0, 1, "▶"]];

// A grid in whatever room its figure is given. One that does not fit is cropped: a note says which
// part is shown, and it pans by its four buttons or by dragging. The view moves only when it must,
// to keep the action in sight.
//
// `show` takes { title, foot, counts, inner, origin, characters, cell, action, note }. `counts` are
// the rows and the columns, and `inner` those that have a number, which starts at `origin`.
// `cell(row, column)` makes an element. `action` lists cells; it is enough that one is in sight.
class GridView {
  constructor(largest) {
    this.largest = largest;
    this.corner = [0, 0];
    this.title = make("figcaption", "");
    this.note = make("div", "crop");
    this.foot = make("div", "list");
    this.grid = make("div", "grid");
    this.buttons = PANS.map(([down, right, arrow], index) => {
      const button = make("button", `pan pan-${index}`, arrow);
      button.setAttribute("aria-label", words.pan[index]);
      const half = (axis) => Math.ceil(this.spans[axis] / 2);
      button.addEventListener("click", () => this.panTo(this.corner, [down * half(0), right * half(1)]));
      return button;
    });
    this.room = make("div", "room", make("div", "frame", this.grid, ...this.buttons));
    this.element = make("figure", "", this.title, this.note, this.room, this.foot);
    this.grid.addEventListener("pointerdown", (event) => this.drag(event));
  }

  show(picture) {
    this.picture = picture;
    this.title.textContent = picture.title;
    this.foot.textContent = picture.foot ?? "";
    this.foot.hidden = picture.foot === undefined;
    this.measure();
    const isInSight = (cell) => cell.every((place, axis) => this.isInSight(place, axis));
    const { action } = picture;
    if (action.length && !action.some(isInSight)) {
      this.corner = action[0].map((place, axis) =>
        this.isInSight(place, axis) ? this.corner[axis] : place - (this.spans[axis] >> 1),
      );
    }
    this.panTo(this.corner, [0, 0]);
  }

  // Cells shrink to fit, down to what can be read. Then the grid is cropped, and its buttons need room.
  measure() {
    const { counts, characters } = this.picture;
    const least = [LEAST_CELL, Math.max(LEAST_CELL, characters * 6.5 + 4)];
    const rulers = [RULER, String(counts[0]).length * 6 + 5];
    this.room.style.maxHeight = "";
    const fit = (isCropped) => {
      this.element.classList.toggle("cropped", isCropped);
      const room = [this.room.clientHeight, this.room.clientWidth];
      const free = room.map((size, axis) => size - rulers[axis] - (isCropped ? 2 * this.buttons[0].offsetHeight : 0));
      this.spans = counts.map((count, axis) => clamp(Math.floor(free[axis] / least[axis]), 1, count));
      const most = free.map((size, axis) => Math.floor(size / this.spans[axis]));
      const side = clamp(Math.min(...most), LEAST_CELL, this.largest);
      this.sizes = [side, Math.max(side, least[1])];
      return counts.some((count, axis) => this.spans[axis] < count);
    };
    if (fit(false)) fit(true);
    const [height, width] = this.sizes;
    this.grid.style.gridTemplate = `${rulers[0]}px repeat(${this.spans[0]}, ${height}px) / ${rulers[1]}px repeat(${this.spans[1]}, ${width}px)`;
    this.room.style.maxHeight = `${this.room.firstChild.offsetHeight}px`;
    this.grid.style.fontSize = `${clamp(Math.min(height * 0.55, (width - 4) / characters / 0.62), 10, 17)}px`;
  }

  // A cell on the edge of a cropped view is out of sight, since its neighbour is.
  isInSight(place, axis) {
    const [first, span, count] = [this.corner[axis], this.spans[axis], this.picture.counts[axis]];
    const margin = span > 4 ? 1 : 0;
    return place >= first + (first > 0 ? margin : 0) && place < first + span - (first + span < count ? margin : 0);
  }

  panTo(corner, by) {
    const { counts } = this.picture;
    this.corner = corner.map((first, axis) => clamp(first + by[axis], 0, counts[axis] - this.spans[axis]));
    PANS.forEach(([down, right], index) => {
      const axis = down ? 0 : 1;
      const edge = down + right < 0 ? 0 : counts[axis] - this.spans[axis];
      this.buttons[index].setAttribute("aria-disabled", this.corner[axis] === edge);
    });
    this.paint();
  }

  paint() {
    const { inner, origin, cell, note } = this.picture;
    const shown = this.corner.map((first, axis) => range(first, this.spans[axis]));
    const hasNumber = (place, axis) => place >= inner[axis][0] && place <= inner[axis][1];
    const number = (place, axis) => place - inner[axis][0] + origin;
    const ruler = (place, axis) => {
      // Long numbers would run together.
      const isCrowded = axis === 1 && String(shown[1].at(-1)).length * 6 + 3 > this.sizes[1] && place % 2;
      return make("span", "ruler", hasNumber(place, axis) && !isCrowded ? number(place, axis) : "");
    };
    this.grid.replaceChildren(
      make("span", ""),
      ...shown[1].map((column) => ruler(column, 1)),
      ...shown[0].flatMap((row) => [ruler(row, 0), ...shown[1].map((column) => cell(row, column))]),
    );
    const cuts = [words.rows, words.columns].map((text, axis) => {
      const numbers = shown[axis].filter((place) => hasNumber(place, axis)).map((place) => number(place, axis));
      const count = inner[axis][1] - inner[axis][0] + 1;
      return numbers.length && numbers.length < count && fill(text, { first: numbers[0], last: numbers.at(-1), count });
    });
    this.note.textContent = [cuts.filter(Boolean).join(", "), note].filter(Boolean).join(" ");
  }

  drag(start) {
    if (!this.element.classList.contains("cropped")) return;
    const corner = this.corner;
    this.grid.setPointerCapture(start.pointerId);
    this.grid.onpointermove = (event) => {
      const moved = [start.clientY - event.clientY, start.clientX - event.clientX];
      this.panTo(corner, moved.map((distance, axis) => Math.round(distance / this.sizes[axis])));
    };
    this.grid.onlostpointercapture = () => (this.grid.onpointermove = null);
  }
}

// Each keeps its place from one step to the next.
const gridViews = new Map();
function gridView(name, largest = LARGEST_OF_BOARD) {
  if (!gridViews.has(name)) gridViews.set(name, new GridView(largest));
  return gridViews.get(name);
}

// Leaves the children alone if they are the same, so that a button among them keeps the focus.
function holdOnly(parent, children) {
  const isSame = parent.children.length === children.length && children.every((one, n) => parent.children[n] === one);
  if (!isSame) parent.replaceChildren(...children);
}
