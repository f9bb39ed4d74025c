// The screens that someone has tapped their way through, bottom first. It never changes: each move gives a new one.
// A step is a node and the kind of move that showed it, where "cover" is a modal that fills the screen.
class Stack {
  static #modals = ["present", "cover"];
  static #kinds = ["root", "push", "tab", "detail", "embed", "show", ...Stack.#modals];

  #app;

  constructor(app, steps = []) {
    this.#app = app;
    this.steps = steps;
  }

  // From the address's `at` fields. What the app no longer has is left out.
  static read(app, fields) {
    const steps = fields.map((field) => {
      const cut = field.indexOf(":");
      return { kind: field.slice(0, cut), node: app.byID.get(field.slice(cut + 1)) };
    });
    return new Stack(app, steps.filter(({ kind, node }) => node?.phone && Stack.#kinds.includes(kind))).#settled();
  }

  get fields() {
    return this.steps.length > 0 ? this.steps.map(({ kind, node }) => `${kind}:${node.id}`) : [""];
  }

  get top() {
    return this.steps.at(-1);
  }

  get phone() {
    return this.top?.node.phone ?? this.#app.launch;
  }

  get isSheet() {
    return this.steps.findLast(({ kind }) => kind === "root" || Stack.#modals.includes(kind))?.kind === "present";
  }

  // "Back", "Close", or nothing where the screen is the first of its window or tab.
  get exit() {
    const kind = this.#frameStart()?.kind;
    return Stack.#modals.includes(kind) ? "Close" : kind && !["root", "tab"].includes(kind) && "Back";
  }

  // The links of the tab bar that shows, and the one that is chosen.
  get tabs() {
    const position = this.steps.findLastIndex(({ kind }) => ["root", "tab", ...Stack.#modals].includes(kind));
    if (this.steps[position]?.kind !== "tab") return {};
    const bar = this.steps[position - 1]?.node.phone ?? this.#app.launch;
    const items = bar.sketch.items.filter((item) => bar.links[item.row]?.kind === "tab");
    const tabs = items.map((item) => {
      const node = this.#app.nodes[bar.links[item.row].to];
      const stack = this.#with([...this.steps.slice(0, position), { kind: "tab", node }]).#settled();
      return { name: (item.kind !== "event" && item.text) || node.name, node, stack };
    });
    return { tabs, chosen: this.steps[position].node };
  }

  follow({ to, kind, isFullScreen }) {
    const node = this.#app.nodes[to];
    if (kind === "root") return this.#with([{ kind, node }]).#settled();
    if (kind === "select") {
      const bars = this.steps.map((_, index) => this.#with(this.steps.slice(0, index + 1)).tabs.tabs ?? []);
      return bars.flat().findLast((tab) => tab.node === node)?.stack ?? this.follow({ to, kind: "root" });
    }
    return this.#with([...this.steps, { kind: isFullScreen && kind === "present" ? "cover" : kind, node }]).#settled();
  }

  // To the end of a way from launch, with the screens of that way beneath.
  jump(way) {
    const steps = way.map(({ to, kind }) => ({ kind: kind === "select" ? "push" : kind, node: this.#app.nodes[to] }));
    return this.#with(steps.slice(Math.max(0, steps.findLastIndex(({ kind }) => kind === "root")))).#settled();
  }

  // After a pop, a popToRoot, a dismiss or a finish.
  leave(how) {
    const last = (test) => this.steps.findLastIndex(test);
    const modal = last(({ kind }) => Stack.#modals.includes(kind));
    const landing = last((step) => step !== this.top && this.phone.landings.includes(this.#app.nodes.indexOf(step.node)));
    const kept = {
      popToRoot: last(({ kind }) => ["root", "tab", ...Stack.#modals].includes(kind)) + 1,
      dismiss: modal,
      finish: landing >= 0 ? landing + 1 : modal,
    }[how];
    const count = kept > 0 ? kept : this.exit ? this.steps.indexOf(this.#frameStart()) : this.steps.length;
    return this.#with(this.steps.slice(0, count)).#settled();
  }

  #with(steps) {
    return new Stack(this.#app, steps);
  }

  // The step that showed the top screen, or the frames around it.
  #frameStart() {
    let position = this.steps.length - 1;
    while (position > 0 && this.steps[position - 1].node.phone.isFrame && this.#choice(position - 1)) position -= 1;
    return position === 0 && this.steps[0].kind !== "tab" ? { kind: "root" } : this.steps[position];
  }

  // The link that a frame follows by itself: its first tab, or the only one that it has.
  #choice(position) {
    const { links, isFrame } = this.steps[position]?.node.phone ?? this.#app.launch;
    const first = links.filter((link) => ["root", "embed"].includes(link.kind));
    const only = position < 0 && links.length === 1 ? links[0] : first.length === 1 && first[0];
    return isFrame && (links.find((link) => link.kind === "tab") ?? only);
  }

  #settled() {
    const steps = [...this.steps];
    for (let link; (link = this.#with(steps).#choice(steps.length - 1)); ) {
      const node = this.#app.nodes[link.to];
      if (steps.slice(this.steps.length).some((step) => step.node === node)) break;
      steps.push({ kind: link.kind === "tab" ? "tab" : steps.length > 0 ? "embed" : "root", node });
    }
    return this.#with(steps);
  }
}
