// Draws the top of a stack as a phone. Each control that leads somewhere is a link, made by `address`.
class Phone {
  #app;
  #address;

  constructor(app, address) {
    this.#app = app;
    this.#address = address;
  }

  // `before` is the stack that showed until now, which tells how the new screen comes in.
  panel(stack, before) {
    const node = stack.top?.node;
    const links = this.#app.deepLinks
      .filter((link) => link.way.length > 0)
      .map((link) => element("li", {}, element("a", { href: this.#address(stack.jump(link.way)) }, element("code", {}, link.pattern))));
    return [
      element("p", { class: "place" }, element("strong", {}, node?.name ?? "Launch"), node?.page && element("a", { href: node.page }, "Page"),
        element("a", { id: "restart", href: this.#address(new Stack(this.#app)) }, "Restart")),
      this.#phone(stack, before),
      links.length > 0 && element("section", {}, element("h2", {}, "Open a deep link"), element("ul", {}, links)),
    ];
  }

  #phone(stack, before) {
    const { sketch } = stack.phone;
    const { tabs, chosen } = stack.tabs;
    const exit = stack.exit && element("a", { id: "leave", href: this.#address(stack.leave("pop")) }, stack.exit === "Back" ? "‹ Back" : "Close");
    const tab = ({ name, node, stack }) => element("a", { href: this.#address(stack), "aria-current": node === chosen && "page" }, name);
    const item = (own) => own && this.#item(own, stack);
    const hasGrown = before && stack.steps.length > before.steps.length;
    const motion = !hasGrown ? "" : { Close: "rises", Back: "pushes" }[stack.exit];
    const title = sketch.title ?? (sketch.items.length === 0 || stack.phone.isFrame ? (stack.top?.node.name ?? "Launch") : "");
    const screen = element("div", { class: `screen ${motion || ""}` },
      element("header", {}, element("span", {}, sketch.leading?.text ? item(sketch.leading) : exit), element("h1", {}, title), element("span", {}, item(sketch.trailing))),
      element("div", { class: "items" }, sketch.items.map(item)),
      tabs && element("nav", { "aria-label": "Tabs" }, tabs.map(tab)));
    return element("div", { id: "phone", class: stack.isSheet && "sheet", tabindex: "-1", role: "group", "aria-label": "The app" }, screen);
  }

  #item({ kind, text, details, hasImage, row, back }, stack) {
    const link = stack.phone.links[row];
    const target = link && this.#app.nodes[link.to];
    const next = link ? stack.follow(link) : back && stack.leave(back);
    const words = (own, tag) => element(tag, { class: !own && "data" }, own);
    const isPlain = ["image", "more", "alternative", "segments"].includes(kind) || (kind === "field" && !text);
    const label = element("span", { class: "label" }, kind === "alternative" && "or", !isPlain && words(text, "span"), details.map((detail) => words(detail, "small")));
    const remark = target && (!text || kind === "event" || link.guessed) && target.name + (link.guessed ? " (guessed)" : "");
    return element(next ? "a" : "div", { class: `item ${kind}`, href: next && this.#address(next) },
      hasImage && element("span", { class: "image" }), label, remark && element("small", {}, remark));
  }
}
