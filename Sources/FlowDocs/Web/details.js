// The explorer's side panel. Everything in it that leads somewhere is a link, made by `address`.
class Details {
  #app;
  #address;

  constructor(app, address) {
    this.#app = app;
    this.#address = address;
  }

  overview() {
    const app = this.#app;
    const keys = [
      ["/", "Search"],
      ["Tab, Enter", "Choose in the diagram"],
      ["← ↑ ↓ →", "Pan"],
      ["+ − 0", "Zoom, fit"],
      ["[ ]", "Step through a journey"],
      ["Esc", "Clear, then go up"],
    ];
    const links = app.deepLinks.map((link) => [this.#pattern(link), " ", this.#link(app.nodes[link.to])]);
    const hasCoordinators = app.nodes.some((node) => node.kind === "Coordinator");
    const choices = hasCoordinators ? "a coordinator to go into it, or a screen" : "a screen";
    return [
      element("h1", {}, app.name),
      element("p", { class: "quiet" }, app.abstract),
      element("p", {}, `Choose ${choices} to see its ways in and out.`),
      this.#section("Starts at", app.launchPoints.map((index) => this.#link(app.nodes[index]))),
      this.#section("Deep links", links),
      element("section", { class: "keys" }, element("h2", {}, "Keys"), this.#facts(keys)),
    ];
  }

  node(node, screenshot) {
    const journey = this.#app.journey(node);
    const kind = node.place ? ["Screen in ", this.#link(node.place)] : node.kind;
    const links = node.links.map((link) => [this.#pattern(link), element("small", {}, "deep link")]);
    const actions = [
      journey.length > 0 && element("a", { class: "button primary", href: this.#address(node, 0) }, "Walk from launch"),
      node.page && element("a", { class: "button", href: node.page }, "Page"),
      node.source && element("a", { class: "button", href: node.source }, "Source"),
    ];
    return [
      element("p", { class: "kind" }, kind),
      element("h1", {}, node.name),
      node.summary && element("p", {}, node.summary),
      element("p", { class: "actions" }, actions),
      journey.length === 0 && element("p", { class: "quiet" }, "No known way leads here from launch."),
      screenshot && element("img", { class: "screenshot", src: screenshot, alt: `Screenshot of ${node.name}` }),
      this.#facts(node.facts),
      this.#section("Ways in", [...node.waysIn.map((move) => this.#move(move, [move.sender ?? move.from], node)), ...links]),
      this.#section("Ways out", node.waysOut.map((move) => this.#move(move, move.to, node))),
      this.#section("Screens", node.screens.map((screen) => this.#link(screen))),
    ];
  }

  journey(target, index) {
    const steps = this.#app.journey(target);
    const button = (id, title, step) =>
      step in steps
        ? element("a", { id, class: "button", href: this.#address(target, step) }, title)
        : element("span", { class: "button", "aria-disabled": "true" }, title);
    const item = (node, step) => {
      const move = this.#app.moves[node.move];
      const how = move ? move.description : step === 0 ? "at launch" : "shown first";
      const kind = node.kind === "Coordinator" && " coordinator";
      const link = element("a", { href: this.#address(target, step) }, node.name, kind);
      return element("li", { "aria-current": step === index && "step" }, link, element("small", {}, how));
    };
    return [
      element("p", { class: "kind" }, `From launch, step ${index + 1} of ${steps.length}`),
      element("h1", {}, target.name),
      element("p", { class: "actions" }, button("previous", "Back", index - 1), button("next", "Next", index + 1),
        element("a", { class: "button", href: this.#address(target) }, "Done")),
      element("ol", { class: "journey" }, steps.map(item)),
    ];
  }

  #link(node, near) {
    if (!node) return [];
    const isElsewhere = near && node.place && node.place !== (near.owner ?? near);
    const place = isElsewhere ? ` in ${node.place.name}` : near && node.kind === "Coordinator" && " coordinator";
    return [element("a", { href: this.#address(node) }, node.name), place && element("span", { class: "quiet" }, place)];
  }

  #pattern(link) {
    return [element("code", {}, link.pattern), link.guessed && element("span", { class: "quiet" }, " (guessed)")];
  }

  #move(move, ends, near) {
    const links = ends.map((end, index) => [index > 0 && " or ", this.#link(end, near)]);
    const remarks = [move.description, move.trigger && `trigger “${move.trigger}”`, move.summary];
    return [links, remarks.filter(Boolean).map((remark) => element("small", {}, remark)), this.#calls(move.calls)];
  }

  #calls(calls) {
    const item = ({ text, file, source }) =>
      element("li", {}, element("code", {}, text), file && element("small", {}, source ? element("a", { href: source }, file) : file));
    return calls && element("details", { class: "calls" }, element("summary", {}, "Calls"), element("ol", {}, calls.map(item)));
  }

  #facts(facts) {
    const rows = facts.map(([name, value]) => [element("dt", {}, name), element("dd", {}, value)]);
    return rows.length > 0 && element("dl", {}, rows);
  }

  #section(title, items) {
    const list = element("ul", {}, items.map((item) => element("li", {}, item)));
    return items.length > 0 && element("section", {}, element("h2", {}, title), list);
  }
}
