// The search field and its list of matches.
class Search {
  static #mostShown = 30;

  #field;
  #list;
  #matches = [];
  #active = 0;

  constructor(field, list, app, choose) {
    this.#field = field;
    this.#list = list;
    const pick = (node) => {
      if (!node) return;
      field.value = "";
      this.#show([]);
      choose(node);
    };
    for (const type of ["input", "focus"]) field.addEventListener(type, () => this.#show(app.search(field.value)));
    field.addEventListener("blur", () => this.#setOpen(false));
    field.addEventListener("keydown", (event) => {
      if (event.isComposing) return;
      if (event.key === "Enter") pick(this.#matches[this.#active]);
      else if (event.key === "ArrowDown") this.#activate(this.#active + 1);
      else if (event.key === "ArrowUp") this.#activate(this.#active - 1);
      else if (event.key === "Escape") field.blur();
      else return;
      event.preventDefault();
    });
    // Keeps the focus in the field, whose blur would close the list under the click.
    list.addEventListener("mousedown", (event) => event.preventDefault());
    list.addEventListener("click", (event) => {
      pick(this.#matches[[...list.children].indexOf(event.target.closest("li"))]);
    });
  }

  #show(matches) {
    this.#matches = matches.slice(0, Search.#mostShown);
    const options = this.#matches.map((node, index) => {
      const title = node.title && node.title !== node.name && `, titled “${node.title}”`;
      const kind = element("small", {}, node.place ? `Screen in ${node.place.name}` : node.kind, title);
      return element("li", { id: `match-${index}`, role: "option" }, node.name, kind);
    });
    const hidden = matches.length - options.length;
    const remark = matches.length === 0 ? "Nothing matches." : hidden > 0 && `${hidden} more. Keep typing.`;
    this.#list.replaceChildren(...options, ...(remark ? [element("li", { class: "quiet" }, remark)] : []));
    this.#setOpen(this.#field.value.trim() !== "");
    this.#activate(0);
  }

  #setOpen(isOpen) {
    this.#list.hidden = !isOpen;
    this.#field.setAttribute("aria-expanded", isOpen);
  }

  #activate(index) {
    const count = this.#matches.length;
    if (count === 0) return this.#field.removeAttribute("aria-activedescendant");
    this.#active = (index + count) % count;
    [...this.#list.children].forEach((option, own) => option.setAttribute("aria-selected", own === this.#active));
    this.#list.children[this.#active].scrollIntoView({ block: "nearest" });
    this.#field.setAttribute("aria-activedescendant", `match-${this.#active}`);
  }
}
