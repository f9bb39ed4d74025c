// The search field and its list of matches. An entry has a name, a title, `others` to be found by, and `terms`.
class Search {
  static #mostShown = 30;

  #field;
  #list;
  #matches = [];
  #active = 0;

  // Case, accents, spaces and punctuation do not count, unless they are all that was typed.
  static #find(entries, query) {
    const plain = (text) => (text ?? "").normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();
    const letters = (text) => plain(text).replace(/[^\p{L}\p{N}]/gu, "");
    const fold = letters(query) ? letters : plain;
    const wanted = fold(query);
    if (!wanted) return [];
    const holds = (text) => fold(text).includes(wanted);
    const ranks = [[], [], [], [], []];
    for (const entry of entries) {
      const names = [fold(entry.name), fold(entry.title)];
      const term = entry.terms.find(({ text }) => holds(text));
      const tests = [names.includes(wanted), names.some((name) => name.startsWith(wanted)), names.some(holds), Boolean(term)];
      const rank = [...tests, entry.others.some(holds)].indexOf(true);
      ranks[rank]?.push({ entry, remark: rank === 3 && term.remark });
    }
    return ranks.flat();
  }

  constructor(field, list, entries, choose) {
    this.#field = field;
    this.#list = list;
    const pick = (match) => {
      if (!match) return;
      field.value = "";
      this.#show([]);
      choose(match.entry);
    };
    for (const type of ["input", "focus"]) field.addEventListener(type, () => this.#show(Search.#find(entries, field.value)));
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
    const options = this.#matches.map(({ entry, remark }, index) => {
      const title = entry.title && entry.title !== entry.name && `, titled “${entry.title}”`;
      const kind = [entry.place ? `Screen in ${entry.place.name}` : entry.kind, title];
      return element("li", { id: `match-${index}`, role: "option" }, entry.name, element("small", {}, remark || kind));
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
