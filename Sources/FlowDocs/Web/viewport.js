// Pans and zooms one drawing inside a stage, by pointer, wheel, pinch or call.
class Viewport {
  static #margin = 24;
  static #largestScale = 4;
  static #dragThreshold = 5;

  #stage;
  #drawing;
  #size = { width: 1, height: 1 };
  #x = 0;
  #y = 0;
  #scale = 1;
  #pointers = new Map();
  #travel = 0;

  // `takes` says whether a turn of the wheel or a touch is meant for the drawing.
  constructor(stage, takes = () => true) {
    this.#stage = stage;
    stage.addEventListener("pointerdown", (event) => (event.pointerType !== "touch" || takes(event)) && this.#press(event));
    addEventListener("pointermove", (event) => this.#drag(event));
    for (const type of ["pointerup", "pointercancel"]) {
      addEventListener(type, (event) => this.#pointers.delete(event.pointerId));
    }
    stage.addEventListener("wheel", (event) => takes(event) && this.#wheel(event), { passive: false });
    // The click that ends a drag selects nothing.
    stage.addEventListener("click", (event) => this.#travel > Viewport.#dragThreshold && event.stopPropagation(), true);
  }

  // What each key does.
  commands(step) {
    return new Map([
      ["+", () => this.zoom(1.25)],
      ["=", () => this.zoom(1.25)],
      ["-", () => this.zoom(0.8)],
      ["0", () => this.fit()],
      ["ArrowLeft", () => this.pan(step, 0)],
      ["ArrowRight", () => this.pan(-step, 0)],
      ["ArrowUp", () => this.pan(0, step)],
      ["ArrowDown", () => this.pan(0, -step)],
    ]);
  }

  show(drawing, { width, height } = drawing.viewBox.baseVal) {
    this.#size = { width, height };
    this.#drawing = drawing;
    drawing.setAttribute("width", width);
    drawing.setAttribute("height", height);
    this.#stage.replaceChildren(drawing);
  }

  // Shows everything, unless that takes a scale below `smallest`.
  fit(smallest = 0, largest = Infinity) {
    const { clientWidth, clientHeight } = this.#stage;
    this.#scale = Math.min(largest, Math.max(this.#fittingScale(), smallest));
    this.#x = Math.max(0, (clientWidth - this.#size.width * this.#scale) / 2);
    this.#y = Math.max(0, (clientHeight - this.#size.height * this.#scale) / 2);
    this.#apply();
  }

  pan(dx, dy) {
    this.#x += dx;
    this.#y += dy;
    this.#apply();
  }

  zoom(factor, x = this.#stage.clientWidth / 2, y = this.#stage.clientHeight / 2) {
    const scale = Math.min(Viewport.#largestScale, Math.max(this.#fittingScale() / 2, this.#scale * factor));
    this.#x = x - ((x - this.#x) * scale) / this.#scale;
    this.#y = y - ((y - this.#y) * scale) / this.#scale;
    this.#scale = scale;
    this.#apply();
  }

  // Centres an element along each axis on which part of it is out of sight.
  reveal(element) {
    const box = element.getBoundingClientRect();
    const stage = this.#stage.getBoundingClientRect();
    const shift = (low, high) => {
      if (box[low] >= stage[low] && box[high] <= stage[high]) return 0;
      const isTooLarge = box[high] - box[low] > stage[high] - stage[low];
      return isTooLarge ? stage[low] - box[low] : (stage[low] + stage[high] - box[low] - box[high]) / 2;
    };
    this.pan(shift("left", "right"), shift("top", "bottom"));
  }

  #fittingScale() {
    const room = (length) => Math.max(1, length - Viewport.#margin);
    const { clientWidth, clientHeight } = this.#stage;
    return Math.min(1.25, room(clientWidth) / this.#size.width, room(clientHeight) / this.#size.height);
  }

  #apply() {
    if (this.#drawing) this.#drawing.style.transform = `translate(${this.#x}px, ${this.#y}px) scale(${this.#scale})`;
  }

  #press(event) {
    if (event.button !== 0) return;
    if (this.#pointers.size === 0) this.#travel = 0;
    this.#pointers.set(event.pointerId, event);
  }

  #drag(event) {
    const before = this.#pointers.get(event.pointerId);
    if (!before) return;
    this.#pointers.set(event.pointerId, event);
    const [dx, dy] = [event.clientX - before.clientX, event.clientY - before.clientY];
    this.#travel += Math.hypot(dx, dy);
    this.pan(dx / this.#pointers.size, dy / this.#pointers.size);
    const other = [...this.#pointers.values()].find((pointer) => pointer !== event);
    if (!other) return;
    const spread = (pointer) => Math.hypot(pointer.clientX - other.clientX, pointer.clientY - other.clientY) || 1;
    const [x, y] = [(event.clientX + other.clientX) / 2, (event.clientY + other.clientY) / 2];
    this.#zoomAtClient(spread(event) / spread(before), x, y);
  }

  #wheel(event) {
    event.preventDefault();
    // A pinch on a trackpad comes as small wheel steps with the control key.
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 16);
    this.#zoomAtClient(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.002)), event.clientX, event.clientY);
  }

  #zoomAtClient(factor, x, y) {
    const stage = this.#stage.getBoundingClientRect();
    this.zoom(factor, x - stage.left, y - stage.top);
  }
}
